/** Writes cells and routes into the wasm module's memory, and reads paths out of it. */

import type { Cell } from "../data.js";
import { RouteError } from "../errors.js";
import { ownFault } from "../faults.js";
import { asCell, type CellLike, refuse } from "../input.js";
import { core, memoryBuffer } from "../wasm.js";
import type { RoutesLike } from "./options.js";

/** One more than the largest board holds: a longer route is broken by then, whatever follows. */
const MOST_CELLS = 256 * 256 + 1;

let view = new Int32Array(0);

function buffer(pairs: number): Int32Array {
  if (view.length < 2 * pairs) {
    const address = core().cellBufferAddress(2 * pairs);
    view = new Int32Array(memoryBuffer(), address, 4 * pairs);
  }
  return view;
}

function isWhole(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}

function wholeCell(place: string, given: CellLike): Cell {
  const cell = asCell(place, given);
  if ((cell.x | 0) === cell.x && (cell.y | 0) === cell.y) return cell;
  const fault = ownFault(place, "not-a-whole-cell", { x: cell.x, y: cell.y });
  throw new RouteError(`invalid route: ${place}: ${fault.message}`, [fault]);
}

/** Returns the number of pairs in the buffer afterwards. */
function append(from: number, place: string, cells: readonly CellLike[]): number {
  if (!Array.isArray(cells)) refuse(place, cells, "an array of cells");
  const count = Math.min(cells.length, MOST_CELLS);
  const numbers = buffer(from + count + 1);
  for (let index = 0; index < count; index++) {
    const given = cells[index];
    // Each form has a store of its own, so that the usual one is compiled with no other in mind.
    const at = (from + index) << 1;
    if (given && isWhole(given.x) && isWhole(given.y)) {
      numbers[at] = given.x;
      numbers[at | 1] = given.y;
    } else if (given?.length === 2 && isWhole(given[0]) && isWhole(given[1])) {
      numbers[at] = given[0];
      numbers[at | 1] = given[1];
    } else {
      const { x, y } = wholeCell(`${place}[${index}]`, given);
      numbers[at] = x;
      numbers[at | 1] = y;
    }
  }
  return from + count;
}

/** @internal */
export function writeCells(place: string, cells: readonly CellLike[]): number {
  return append(0, place, cells);
}

/** @internal Per route: a pair of its system's index and its length, and then its cells. */
export function writeRoutes(
  level: { systemIndex(id: string): number },
  routes: RoutesLike | null | undefined,
): number {
  if (routes === undefined || routes === null) return 0;
  if (typeof routes !== "object" || Array.isArray(routes)) {
    refuse("routes", routes, "an object from system id to cells");
  }
  const byId: Record<string, CellLike[]> =
    routes instanceof Map ? Object.fromEntries(routes) : routes;
  let pairs = 0;
  for (const id in byId) {
    const header = pairs;
    const system = level.systemIndex(id);
    pairs = append(header + 1, id, byId[id] as CellLike[]);
    view[2 * header] = system;
    view[2 * header + 1] = pairs - header - 1;
  }
  return pairs;
}

/** @internal */
export function readPath(length: number): Cell[] {
  const numbers = buffer(length);
  const cells = new Array<Cell>(length);
  for (let index = 0; index < length; index++) {
    cells[index] = { x: numbers[2 * index] as number, y: numbers[2 * index + 1] as number };
  }
  return cells;
}
