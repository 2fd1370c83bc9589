/** The stored formats. Each has a JSON Schema in `piperunner/schemas/`. */

import type { CellLike } from "../input.js";
import type { Difficulty, Grade, Refusal, Scoring, SystemType } from "./types.js";

/** A level file. */
export interface LevelData {
  version?: number;
  id: string;
  title?: string;
  description?: string;
  scenario?: string;
  difficulty: Difficulty;
  parTime?: number;
  allowCrossings?: boolean;
  /** One string per row, made of `.`, `#`, `W`, `J`, `M` and `C`. */
  grid: string[];
  systems: {
    id: string;
    type: SystemType;
    start: CellLike;
    end: CellLike;
    budget?: number;
    priority?: number;
  }[];
}

/** A player's record on one level. Each best is kept on its own. */
export interface LevelProgress {
  readonly bestTimeMs: number | null;
  readonly stars: number;
  readonly unlocked: boolean;
  /** The first completion, in epoch milliseconds. */
  readonly completedAt: number | null;
  /** Finished plays. */
  readonly attempts: number;
  readonly bestScore: number;
  readonly bestAccuracy: number;
}

/** A save. */
export interface ProgressData {
  version?: number;
  /** By level id, such as `level_1`. */
  levelProgress: Record<string, LevelProgress>;
  lastPlayedLevel: number | null;
}

/** What the host knows about an attempt. */
export interface AttemptInfo {
  attempt?: string | undefined;
  session?: string | undefined;
  player?: string | undefined;
  /** In UTC. */
  startedAt?: string | Date | undefined;
  /** What to group by, such as the cohort or the condition. */
  labels?: Readonly<Record<string, string | number | boolean>> | undefined;
  /** Which parts of the interface were on. */
  features?: Readonly<Record<string, boolean>> | undefined;
}

/** One move in a log. */
export interface LogEntry {
  /** Game time. */
  t: number;
  op:
    | "start"
    | "go"
    | "pause"
    | "resume"
    | "tap"
    | "press"
    | "drag"
    | "select"
    | "clear"
    | "route"
    | "hint"
    | "layer";
  x?: number;
  y?: number;
  system?: string;
  cells?: [number, number][];
  visible?: boolean;
  /** Real time since the attempt began. */
  real?: number;
  refused?: Refusal;
}

/** One attempt, finished or abandoned. */
export interface AttemptLog extends AttemptInfo {
  format: "piperunner-attempt";
  version: number;
  package: string;
  level: { id: string; hash: string; definition?: LevelData };
  scoring?: Scoring;
  startedAt?: string;
  intro?: boolean;
  moves: LogEntry[];
  seconds: number;
  waited?: number;
  result: { score: number; stars: number; grade: Grade; accuracy: number } | null;
}

/** A game in mid-play. Store it as JSON; only `Game.restore` needs to look inside. */
export interface GameSnapshot {
  format: "piperunner-game";
  version: number;
}
