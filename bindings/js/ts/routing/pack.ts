/** Cells and routes as flat lists of numbers, which cross into wasm far faster than objects. */

import { asCell, type Cell, type CellLike, refuse } from "../input.js";
import type { Level } from "./level.js";
import type { RoutesLike } from "./types.js";

// The glue copies any array-like into wasm memory, and a plain array is much the cheapest to make.
const asPacked = (numbers: number[]) => numbers as unknown as Float64Array;

function append(numbers: number[], place: string, cells: readonly CellLike[]): number[] {
  if (!Array.isArray(cells)) refuse(place, cells, "an array of cells");
  for (const cell of cells) {
    const { x, y } = asCell(place, cell);
    numbers.push(x, y);
  }
  return numbers;
}

/** @internal x, y, x, y, ... */
export function packCells(place: string, cells: readonly CellLike[]): Float64Array {
  return asPacked(append([], place, cells));
}

/** @internal Per route: its system's index, its length, and its cells. */
export function packRoutes(level: Level, routes: RoutesLike | null | undefined): Float64Array {
  const numbers: number[] = [];
  if (routes === undefined || routes === null) return asPacked(numbers);
  if (typeof routes !== "object" || Array.isArray(routes)) {
    refuse("routes", routes, "an object from system id to cells");
  }
  for (const [id, cells] of routes instanceof Map ? routes : Object.entries(routes)) {
    numbers.push(level.systemIndex(id), cells?.length);
    append(numbers, id, cells);
  }
  return asPacked(numbers);
}

/** @internal */
export function unpackPath(packed: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0; index < packed.length; index += 2) {
    cells.push({ x: packed[index] as number, y: packed[index + 1] as number });
  }
  return cells;
}
