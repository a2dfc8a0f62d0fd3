import { demand } from "../errors.ts";
import type { Value } from "../wire.ts";
import { readPlaces } from "./numbers.ts";
import { takeBuffer } from "./pool.ts";
import { inflate } from "./zstd.ts";

const CHILD_COUNTS = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll("0", "").length);

/** The cell of each of `count` rows, as x, y, z. */
export function readCells(fields: Value, count: number, bits: number): Int32Array<ArrayBuffer> {
  const nodes = fields.get("nodes").int(bits, bits * count);
  const repeats = fields.get("repeats").int(0, count - 1);
  const occupancy = inflate(fields.get("occupancy").bin(), nodes);
  const levels = splitLevels(occupancy, bits, count - repeats);
  const repeated = readPlaces(fields.get("repeated"), repeats, count);
  demand(repeated[0] !== 0, "the first row repeats nothing");

  const cells = new Int32Array(takeBuffer(12 * count), 0, 3 * count).fill(0, 0, 3);
  for (let level = 0; level < bits; level++)
    descend(cells, levels[level], levels[level + 1]?.length ?? count - repeats);
  insertRepeats(cells, repeated, count);
  return cells;
}

function splitLevels(occupancy: Uint8Array, bits: number, leaves: number): Uint8Array[] {
  demand(!occupancy.includes(0), "the octree has an empty node");
  const levels: Uint8Array[] = [];
  let start = 0;
  let size = 1;
  while (levels.length < bits) {
    demand(start + size <= occupancy.length, "the octree is cut short");
    const level = occupancy.subarray(start, start + size);
    levels.push(level);
    start += size;
    size = countChildren(level);
  }
  demand(start === occupancy.length && size === leaves, "the octree does not hold the frame's points");
  return levels;
}

function countChildren(level: Uint8Array): number {
  let children = 0;
  for (let node = 0; node < level.length; node++) children += CHILD_COUNTS[level[node]];
  return children;
}

/** Replaces a level's cells with their children. Going backwards, no child lands on a parent yet to be read. */
function descend(cells: Int32Array, level: Uint8Array, children: number): void {
  let at = 3 * children;
  for (let node = level.length - 1; node >= 0; node--) {
    const x = cells[3 * node] << 1;
    const y = cells[3 * node + 1] << 1;
    const z = cells[3 * node + 2] << 1;
    let left = level[node];
    do {
      const child = 31 - Math.clz32(left);
      left ^= 1 << child;
      at -= 3;
      cells[at] = x | (child >> 2);
      cells[at + 1] = y | ((child >> 1) & 1);
      cells[at + 2] = z | (child & 1);
    } while (left);
  }
}

function insertRepeats(cells: Int32Array, repeated: Uint32Array, count: number): void {
  let end = count;
  for (let shift = repeated.length; shift > 0; shift--) {
    const row = repeated[shift - 1];
    cells.copyWithin(3 * row, 3 * (row - shift), 3 * (end - shift));
    end = row;
  }
}
