/** Cells, paths and the naive solution. */

import type { Cell, Connections, GridCell, NaiveSolution } from "../data.js";
import { asCell, asNumber, type CellLike } from "../input.js";
import { optionsText } from "../json.js";
import { core } from "../wasm.js";
import { readPath, writeCells, writeRoutes } from "./cell-buffer.js";
import { Level } from "./level.js";
import type { RoutesLike, ScoringOption } from "./options.js";

/** Every cell of the level as `[y][x]`. */
export function createGrid(level: Level): GridCell[][] {
  return Level.handle(level).grid();
}

/** Whether `system` may lay pipe in the cell, given `routes`. With no system, endpoints are closed. */
export function isCellAvailable(
  level: Level,
  x: number,
  y: number,
  system?: string | null,
  routes?: RoutesLike,
): boolean {
  return Level.handle(level).isCellAvailable(
    asNumber("x", x),
    asNumber("y", y),
    system === undefined || system === null ? undefined : level.systemIndex(system),
    writeRoutes(level, routes),
  );
}

/** Whether two cells share a side. */
export function isAdjacent(a: CellLike, b: CellLike): boolean {
  const from = asCell("a", a);
  const to = asCell("b", b);
  return core().isAdjacent(from.x, from.y, to.x, to.y);
}

/** The sides of `cell` that `path` runs through. */
export function getPathConnections(path: readonly CellLike[], cell: CellLike): Connections {
  const { x, y } = asCell("cell", cell);
  return core().pathConnections(writeCells("path", path), x, y);
}

/** Whether `path` is an unbroken route between the system's endpoints, in either direction. */
export function isPathComplete(level: Level, system: string, path: readonly CellLike[]): boolean {
  return Level.handle(level).isPathComplete(level.systemIndex(system), writeCells("path", path));
}

/** The number of cells in the system's shortest route, both endpoints included. */
export function calculateOptimalLength(level: Level, system: string): number {
  return findOptimalPath(level, system).length;
}

/** The system's shortest route from `start` to `end`, ignoring other pipes. */
export function findOptimalPath(level: Level, system: string): Cell[] {
  return readPath(Level.handle(level).optimalPath(level.systemIndex(system)));
}

/** The route that a hint would lay among `routes`, or null if they block it. */
export function findSmartPath(
  level: Level,
  system: string,
  routes?: RoutesLike,
  options?: ScoringOption,
): Cell[] | null {
  const handle = Level.handle(level);
  const index = level.systemIndex(system);
  const pairs = writeRoutes(level, routes);
  let length = options === undefined ? handle.quickSmartPath(index, pairs) : -1;
  if (length < 0) length = handle.smartPath(index, pairs, optionsText(options));
  return length > 0 ? readPath(length) : null;
}

/** The naive solution: every system's shortest route, with no regard for the others. */
export function solveLevel(level: Level): NaiveSolution {
  return Level.handle(level).solveNaively();
}
