import type { Bytes } from "../bytes.ts";
import { demand } from "../errors.ts";
import { byteSize, type Frame, type Table } from "../frame.ts";
import { Value } from "../wire.ts";
import { placeCells, readCube } from "./cube.ts";
import { readCells } from "./octree.ts";
import { readLossyColors } from "./raht.ts";
import { Budget, MAX_POINTS, readAttributes, readTable } from "./tables.ts";

export function decodeFrame(payload: Bytes): Frame {
  const fields = Value.unpack(payload, "frame");
  const count = fields.get("count").int(0, MAX_POINTS);
  const budget = new Budget();
  const attributes = new Map<string, Table>();
  const octree = fields.get("octree");
  const raht = fields.get("raht");
  demand(!raht.present || (octree.present && octree.get("repeats").int() === 0), "lossy colours need distinct cells");

  let positions: Table;
  if (octree.present) {
    const cube = readCube(fields.get("cube"));
    budget.spend(3 * count * (byteSize(cube.ticks.dtype) + (raht.present ? 1 : 0)));
    const cells = readCells(octree, count, cube.bits);
    if (raht.present) attributes.set("colors", { dtype: "u1", width: 3, values: readLossyColors(raht, cells) });
    positions = placeCells(cells, cube);
  } else {
    positions = readTable(fields.get("positions"), count, budget, 3);
  }
  readAttributes(fields.get("attributes"), count, budget, attributes);
  return { count, positions, attributes };
}
