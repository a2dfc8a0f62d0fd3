/** Lossy colours: the inverse Haar transform over the octree, in float 32 so that all readers agree bit for bit. */
import type { Value } from "../wire.ts";
import { readNumbers, readPlaces } from "./numbers.ts";
import { keepBuffers, takeBuffer } from "./pool.ts";

const f32 = Math.fround;
// BT.709
const RED_CR = f32(1.5748);
const GREEN_CB = f32(0.1873);
const GREEN_CR = f32(0.4681);
const BLUE_CB = f32(1.8556);

/** `cells` are distinct and in Morton order. */
export function readLossyColors(fields: Value, cells: Int32Array): Uint8Array<ArrayBuffer> {
  const count = cells.length / 3;
  const step = f32(fields.get("step").float(Number.MIN_VALUE, 1024));
  const mean = fields.get("mean").list(3, 3);
  const details = new Float32Array(takeBuffer(12 * count), 0, 3 * (count - 1)).fill(0);
  for (const [index, channel] of fields.get("channels").list(3, 3).entries()) {
    const kept = channel.get("count").int(0, count - 1);
    const places = readPlaces(channel.get("places"), kept, count - 1);
    placeDetails(details, index, places, new Uint32Array(readNumbers(channel.get("levels"), kept, 4)), step);
  }
  const values = new Float32Array(takeBuffer(12 * count), 0, 3 * count);
  values.set(mean.map((value) => value.float(-256, 256)));
  const merges = listMerges(rowsBySplit(cells));
  undoMerges(merges, details, values);
  const colors = toRgb(values);
  keepBuffers([details.buffer, values.buffer, merges.buffer]);
  return colors;
}

function placeDetails(details: Float32Array, channel: number, places: Uint32Array, levels: Uint32Array, step: number) {
  for (let at = 0; at < places.length; at++) {
    details[3 * places[at] + channel] = f32((levels[at] >>> 1) + 1) * step * (1 - 2 * (levels[at] & 1));
  }
}

/** The rows from 1 on, in a stable counting sort by the highest Morton bit that differs from the row before. */
function rowsBySplit(cells: Int32Array): Int32Array {
  const count = cells.length / 3;
  const splits = new Uint8Array(count);
  const starts = new Int32Array(3 * 21 + 1);
  for (let row = 1, at = 3; row < count; row++, at += 3) {
    const x = cells[at] ^ cells[at - 3];
    const y = cells[at + 1] ^ cells[at - 2];
    const level = 31 - Math.clz32(x | y | (cells[at + 2] ^ cells[at - 1]));
    const split = 3 * level + 31 - Math.clz32(((x >> level) << 2) | ((y >> level) << 1) | 1);
    splits[row] = split;
    starts[split + 1]++;
  }
  for (let split = 1; split < starts.length; split++) starts[split] += starts[split - 1];
  const rows = new Int32Array(count - 1);
  for (let row = 1; row < count; row++) rows[starts[splits[row]]++] = row;
  return rows;
}

/** For each merge: first, row, end. */
function listMerges(rows: Int32Array): Int32Array<ArrayBuffer> {
  // At both ends of a run, how far away its other end is.
  const reach = new Int32Array(rows.length + 1);
  const merges = new Int32Array(takeBuffer(12 * rows.length), 0, 3 * rows.length);
  for (let merge = 0; merge < rows.length; merge++) {
    const row = rows[merge];
    const first = row - 1 - reach[row - 1];
    const last = row + reach[row];
    reach[first] = last - first;
    reach[last] = last - first;
    merges[3 * merge] = first;
    merges[3 * merge + 1] = row;
    merges[3 * merge + 2] = last + 1;
  }
  return merges;
}

function undoMerges(merges: Int32Array, details: Float32Array, values: Float32Array): void {
  for (let at = merges.length - 3; at >= 0; at -= 3) {
    const first = merges[at];
    const row = merges[at + 1];
    const end = merges[at + 2];
    const share = f32(f32(end - row) / f32(end - first));
    const loss = f32(1 / f32(Math.sqrt(f32(f32(row - first) * share))));
    for (let channel = 0; channel < 3; channel++) {
      const difference = f32(details[at + channel] * loss);
      const left = f32(values[3 * first + channel] - f32(difference * share));
      values[3 * first + channel] = left;
      values[3 * row + channel] = left + difference;
    }
  }
}

function toRgb(values: Float32Array): Uint8Array<ArrayBuffer> {
  const colors = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at += 3) {
    const y = f32(values[at] + 0.5);
    const cb = values[at + 1];
    const cr = values[at + 2];
    colors[at] = toByte(f32(y + f32(RED_CR * cr)));
    colors[at + 1] = toByte(f32(f32(y - f32(GREEN_CB * cb)) - f32(GREEN_CR * cr)));
    colors[at + 2] = toByte(f32(y + f32(BLUE_CB * cb)));
  }
  return colors;
}

/** Several times faster than a Uint8ClampedArray, which also rounds. */
function toByte(value: number): number {
  return value > 0 ? (value < 255 ? value | 0 : 255) : 0;
}
