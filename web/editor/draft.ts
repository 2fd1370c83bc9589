/** A level that need not be valid yet, and the changes to it. Each change makes a new draft. */

import { type Cell, type LevelData, SYSTEM_TYPES, type SystemType } from "piperunner/slim";
import { randomId } from "../random-id.js";

export type Pair = readonly [number, number];

export interface DraftSystem {
  id: string;
  type: SystemType;
  start: Pair;
  end: Pair;
  budget?: number;
  priority?: number;
}

export interface Draft extends LevelData {
  title: string;
  systems: DraftSystem[];
}

/** One end of a system. */
export interface Endpoint {
  system: number;
  end: "start" | "end";
}

/** What a cell can hold, by the letter that a level file has for it. */
export const TERRAINS = {
  "#": "wall",
  W: "w-flange",
  J: "bar-joist",
  M: "cmu-wall",
  C: "column",
  ".": "floor",
} as const;
export type Glyph = keyof typeof TERRAINS;

const BLANK_SIDE = 6;

export function blank(title: string): Draft {
  const grid = Array<string>(BLANK_SIDE).fill(".".repeat(BLANK_SIDE));
  const id = `custom_${randomId().slice(0, 6)}`;
  return { version: 1, id, title, difficulty: "easy", grid, systems: [] };
}

export function sizeOf({ grid }: Draft): { cols: number; rows: number } {
  return { cols: grid[0]?.length ?? 0, rows: grid.length };
}

export function painted(draft: Draft, { x, y }: Cell, glyph: Glyph): Draft {
  const paint = (row: string) => row.slice(0, x) + glyph + row.slice(x + 1);
  return { ...draft, grid: draft.grid.map((row, index) => (index === y ? paint(row) : row)) };
}

/** An endpoint that the new edge would cut off moves in with it. */
export function resized(draft: Draft, cols: number, rows: number): Draft {
  const row = (_: unknown, y: number) => (draft.grid[y] ?? "").padEnd(cols, ".").slice(0, cols);
  const within = (at: number, size: number) => Math.min(Math.max(at, 0), size - 1);
  const inside = ([x, y]: Pair): Pair => [within(x, cols), within(y, rows)];
  const systems = draft.systems.map((it) => ({
    ...it,
    start: inside(it.start),
    end: inside(it.end),
  }));
  return { ...draft, grid: Array.from({ length: rows }, row), systems };
}

/** Where two share a cell, it is the one on top. */
export function endpointAt({ systems }: Draft, { x, y }: Cell): Endpoint | undefined {
  let found: Endpoint | undefined;
  for (const [system, ends] of systems.entries()) {
    for (const end of ["start", "end"] as const) {
      if (ends[end][0] === x && ends[end][1] === y) found = { system, end };
    }
  }
  return found;
}

export function withSystem(draft: Draft, index: number, changes: Partial<DraftSystem>): Draft {
  const systems = draft.systems.map((it, at) => (at === index ? { ...it, ...changes } : it));
  return { ...draft, systems };
}

export function withoutSystem(draft: Draft, index: number): Draft {
  return { ...draft, systems: draft.systems.filter((_, at) => at !== index) };
}

function freeLabel({ systems }: Draft, type: SystemType): string {
  const { symbol } = SYSTEM_TYPES[type];
  const ids = new Set(systems.map(({ id }) => id));
  let id = symbol;
  for (let number = 2; ids.has(id); number++) id = `${symbol}${number}`;
  return id;
}

/** A label that only named the old kind goes with it. */
export function retyped(draft: Draft, index: number, type: SystemType): Draft {
  const old = draft.systems[index];
  const isUsual = old && old.id.replace(/\d+$/, "") === SYSTEM_TYPES[old.type].symbol;
  return withSystem(draft, index, isUsual ? { type, id: freeLabel(draft, type) } : { type });
}

/** Its ends go on the outermost free cells of a row, and in one with no other endpoint if they can. */
export function withNewSystem(draft: Draft, type: SystemType): Draft {
  const ends = new Set(draft.systems.flatMap(({ start, end }) => [String(start), String(end)]));
  const freeByRow = draft.grid.map((row, y) =>
    [...row].flatMap((glyph, x): Pair[] =>
      glyph === "." && !ends.has(`${x},${y}`) ? [[x, y]] : [],
    ),
  );
  const isUnused = (_: unknown, y: number) => ![...ends].some((end) => end.endsWith(`,${y}`));
  const rows = [...freeByRow.filter(isUnused), ...freeByRow];
  const free = rows.find((row) => row.length > 1) ?? freeByRow.flat();

  const id = freeLabel(draft, type);
  const system = { id, type, start: free[0] ?? [0, 0], end: free.at(-1) ?? [0, 0] } as const;
  return { ...draft, systems: [...draft.systems, system] };
}
