/** Makes a draft of whatever an author or a host brings, and a level of a draft. */

import {
  type CellLike,
  level as catalogueLevel,
  type Fault,
  Level,
  type LevelData,
  LevelError,
} from "piperunner/slim";
import { checkSize } from "../host/refuse.js";
import type { LevelLike } from "../types/index.js";
import { type Draft, type DraftSystem, type Pair, resized, sizeOf } from "./draft.js";

/** The faults that the editor can show and an author mend in it. Any other refuses a file. */
const MENDABLE = /^(no-systems|off-grid|unreachable|endpoint-\w+|id-\w+)$/;

export type Verdict =
  { level: Level; faults: readonly [] } | { level: null; faults: readonly Fault[] };

export function judge(draft: Draft): Verdict {
  try {
    return { level: Level.fromJSON(draft), faults: [] };
  } catch (error) {
    if (error instanceof LevelError) return { level: null, faults: error.faults };
    throw error;
  }
}

function toPair(cell: CellLike): Pair {
  return "x" in cell ? [Number(cell.x), Number(cell.y)] : [Number(cell[0]), Number(cell[1])];
}

/** The engine has found every key well formed, in one of the spellings that it takes. */
function tidied(data: LevelData): Draft {
  const systems = (data.systems ?? []).map(({ id, type, start, end, budget, priority }) => ({
    id,
    type: type.trim().toLowerCase() as DraftSystem["type"],
    start: toPair(start),
    end: toPair(end),
    budget: budget ?? undefined,
    priority: priority ?? undefined,
  }));
  const difficulty = data.difficulty.trim().toLowerCase() as Draft["difficulty"];
  const draft = { ...data, title: data.title ?? data.id, difficulty, systems };
  const { cols, rows } = sizeOf(draft);
  checkSize({ cols, rows }, 1);
  return resized(draft, cols, rows);
}

/** A letter grid takes `name` as its id, and `puzzle` picks one of several. */
export function readDraft(
  given: LevelLike | string | Uint8Array,
  name?: string,
  puzzle?: number,
): Draft {
  if (typeof given === "number") return tidied(catalogueLevel(given).toJSON());
  const file = typeof given === "string" || given instanceof Uint8Array ? given : undefined;
  try {
    const level =
      file === undefined ? Level.fromJSON(given) : Level.fromText(file, name, { puzzle });
    return tidied(level.toJSON());
  } catch (error) {
    const isMendable =
      error instanceof LevelError && error.faults.every((it) => MENDABLE.test(it.code));
    const data = isMendable && parsed(file ?? JSON.stringify(given));
    if (!data) throw error;
    return tidied(data);
  }
}

/** Nothing, for a letter grid. */
function parsed(file: string | Uint8Array): LevelData | undefined {
  try {
    return JSON.parse(typeof file === "string" ? file.trim() : new TextDecoder().decode(file));
  } catch {
    return undefined;
  }
}
