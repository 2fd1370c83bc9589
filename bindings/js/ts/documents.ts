/** The stored formats. Levels, saves and logs have a JSON Schema in `piperunner/schemas/`. */

import type {
  AttemptInfo,
  Claim,
  Difficulty,
  FlowConfig,
  LevelProgress,
  LogEntry,
  ManiaEntry,
  ManiaOptions,
  ManiaResult,
  NetOptions,
  NetwalkEntry,
  NetwalkResult,
  Scoring,
  SystemType,
} from "./data.js";
import type { CellLike } from "./input.js";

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

/** A save. */
export interface ProgressData {
  version?: number;
  /** By level id, such as `level_1`. */
  levelProgress: Record<string, LevelProgress>;
  /** The completed levels of campaigns, by id, `@` and rules hash. */
  customLevels?: Record<string, LevelProgress>;
  lastPlayedLevel: number | null;
}

/** A Netwalk: a generated board, or the one in a game ID of Simon Tatham's Net. */
export type NetwalkOptions = (FlowConfig & NetOptions) | { netId: string };

/** Names a Netwalk. */
export type NetwalkSetup = { game: "netwalk" } & NetwalkOptions;

/** Names a run of Pipe Mania. JSON can hold endless lives only as text. */
export interface ManiaSetup extends Omit<ManiaOptions, "lives"> {
  game: "mania";
  lives?: number | "Infinity";
}

/** What the log of every game has. An attempt that was abandoned has no result. */
interface Log<Entry, Claimed> extends AttemptInfo {
  version: number;
  package: string;
  startedAt?: string;
  moves: Entry[];
  seconds: number;
  result: Claimed | null;
}

/** One attempt at Pipe Runner. */
export interface AttemptLog extends Log<LogEntry, Claim> {
  format: "piperunner-attempt";
  level: { id: string; hash: string; definition?: LevelData };
  scoring?: Scoring;
  intro?: boolean;
  waited?: number;
}

/** One attempt at a Netwalk. */
export interface NetwalkLog extends Log<NetwalkEntry, NetwalkResult> {
  format: "piperunner-netwalk-attempt";
  setup: NetwalkSetup;
}

/** One run of Pipe Mania. */
export interface ManiaLog extends Log<ManiaEntry, ManiaResult> {
  format: "piperunner-mania-attempt";
  setup: ManiaSetup;
}

export type AnyLog = AttemptLog | NetwalkLog | ManiaLog;

/** A game in mid-play. Store it as JSON; only `Game.restore` needs to look inside. */
export interface GameSnapshot {
  format: "piperunner-game";
  version: number;
}

/** A netflow grid, run, game or autopilot in mid-play. Its other keys are not for editing. */
export interface NetflowSnapshot {
  readonly format:
    | "piperunner-grid"
    | "piperunner-run"
    | "piperunner-autopilot"
    | "piperunner-netwalk-game"
    | "piperunner-mania-game";
  readonly version: number;
}
