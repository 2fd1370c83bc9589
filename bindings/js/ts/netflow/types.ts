/** The options and results of Netwalk and Pipe Mania. */

import type { FlowGrid } from "./grid.js";

/** A cell, counted from the top left. */
export interface XY {
  x: number;
  y: number;
}

/** What is in one cell. */
export interface Tile {
  /** The sum of the edges that it has a stub on; 0 is an empty cell. */
  mask: number;
  /** A source is Netwalk's server or Pipe Mania's start. By default it is `normal`. */
  kind?: "source" | "drain" | "normal";
  /** A locked tile cannot be turned or replaced. With mask 0 it is an obstacle. */
  locked?: boolean;
}

export interface FlowConfig {
  /** From 1 to 1,024. */
  cols: number;
  /** From 1 to 1,024. */
  rows: number;
  /** The seed of its puzzles, layouts and deals: 32 bits, unsigned. By default 1. */
  seed?: number;
  /** Whether opposite borders are joined. */
  wrap?: boolean;
}

export interface NetOptions {
  /** From 0, the default, which grows long winding lines, to 1, which branches everywhere. */
  branching?: number;
  /** The server's cell; by default a random one. */
  source?: XY;
  /** The generator's version. There is only 1, which will stay the default. */
  version?: number;
}

/** With neither limit, a search gives up after 10 seconds. It blocks its thread until then. */
export interface NetSearchOptions {
  /** In seconds; `Infinity` for none. */
  timeLimit?: number;
  /** In units of work. It gives the same answer on every machine. */
  workLimit?: number;
}

/** A tile to turn next. */
export interface NetHint {
  at: XY;
  /** Clockwise quarter turns, from 1 to 3. */
  turns: number;
  /** Its mask afterwards. */
  mask: number;
  /** False if it took a search, in which case another solution may differ. */
  deduced: boolean;
  /** Whether it is locked the wrong way, and has to be unlocked first. */
  unlock: boolean;
}

/** Every reason why a board is not solved. */
export interface NetProblems {
  noSource: boolean;
  /** The stubs that no stub meets. */
  looseStubs: { at: XY; edge: number }[];
  /** The groups of joined tiles that the source does not reach. */
  islands: XY[][];
}

/** A piece, and how often it is dealt. */
export interface PipePiece {
  /** Two edges, or all four for a cross. */
  mask: number;
  /** Its relative chance, above 0. */
  weight: number;
}

/** An end pipe with one stub. */
export interface PipeDrain {
  at: XY;
  /** The edge that the water comes in by. */
  entry: number;
}

/** What a round scores. A negative value turns a bonus into a cost, or the reverse. */
export interface PipeScoring {
  /** For each fill up to the target, the start and a drain aside. */
  pipe: number;
  /** For each fill past the target, in place of `pipe`. */
  extra: number;
  /** Added for the second fill of a cross. */
  crossing: number;
  /** Taken off for laying a piece over a dry pipe. */
  replacement: number;
  /** Taken off at the end for each pipe left dry. */
  unused: number;
  /** Added for winning in a drain. */
  drain: number;
}

export interface PipeOptions {
  /** The start's cell; by default a random one. */
  start?: XY;
  /** The edge that the water leaves the start by. It is required with `start`. */
  exit?: number;
  /** A drain, or true for a random one. */
  drain?: PipeDrain | boolean;
  /** Whether the round is won only in a drain. It is ignored if the board has none. */
  requireDrain?: boolean;
  /** How many obstacles to scatter for this round. */
  obstacles?: number;
  /** Terms to replace in `PIPE_SCORING`. */
  scoring?: Partial<PipeScoring>;
  /** Pieces to deal before the random ones. */
  queue?: number[];
  /** What is dealt; by default `PIPE_PIECES`. */
  pieces?: readonly PipePiece[];
  /** How many pieces the queue shows; by default 5. */
  preview?: number;
  /** Seconds before the water starts; by default 15. */
  delay?: number;
  /** By default 2. */
  secondsPerPipe?: number;
  /** The fills that win the round; by default 10. */
  target?: number;
}

/** What laying a piece did. */
export interface PipePlacement {
  placed: boolean;
  /** The mask of the pipe that it replaced, or 0. */
  replaced: number;
  points: number;
  /** Why it was not laid. */
  reason?: "outside" | "locked" | "filled" | "ended";
}

/** What one step of the water did. */
export interface FlowStep {
  /** The cell that it filled or, if it spilled, the one that it tried to enter. */
  entered: XY | null;
  /** Whether the round is over. */
  spilled: boolean;
  /** Whether this step filled a drain. */
  drained: boolean;
  /** The fills so far. */
  dist: number;
  /** What this step scored, with the end of the round's bonus and costs. */
  points: number;
}

/** Where a round stands. */
export interface PipeStatus {
  phase: "waiting" | "flowing" | "spilled" | "won";
  /** Seconds until the water starts. */
  countdown: number;
  /** The fills so far. The start, a drain and each pass through a cross count. */
  filled: number;
  target: number;
  /** The crosses that were filled both ways. */
  crossings: number;
  replacements: number;
  score: number;
  /** The player's pipes that the water has not reached. */
  unused: number;
  drained: boolean;
  /** The cell being filled; null once the round is over. */
  head: XY | null;
  /** The edge that the water came into it by; 0 at the start. */
  entry: number;
  /** How full it is, from 0 to 1. */
  progress: number;
  /** The fills that the route laid beyond it will give. */
  ahead: number;
  /** Whether that route ends in a drain. */
  reachesDrain: boolean;
}

/** How one setting moves with the level. */
export interface PipeRung {
  /** Its value at level 1. */
  start: number;
  /** What each level adds. */
  step: number;
  /** The value that it does not rise or fall past. */
  limit: number;
}

export interface PipeLadder {
  target: PipeRung;
  delay: PipeRung;
  secondsPerPipe: PipeRung;
  obstacles: PipeRung;
}

/** The settings of one level. */
export interface PipeLevel {
  target: number;
  delay: number;
  secondsPerPipe: number;
  obstacles: number;
}

/** `won` and `lost` lie between rounds, and `over` means that no lives are left. */
export type PipeRunPhase = "playing" | "won" | "lost" | "over";

export interface PipeRunOptions {
  /** From 2 to 1,024. */
  cols: number;
  /** From 2 to 1,024. */
  rows: number;
  /** By default 1. */
  seed?: number;
  wrap?: boolean;
  /** The rounds that may be lost: by default 3, and it may be `Infinity`. */
  lives?: number;
  /** The level that it starts on; by default 1. */
  level?: number;
  /** Rungs to replace in `PIPE_LADDER`. */
  ladder?: Partial<PipeLadder>;
  /** Terms to replace in `PIPE_SCORING`. */
  scoring?: Partial<PipeScoring>;
  pieces?: readonly PipePiece[];
  preview?: number;
  /** Whether each round has a random drain. */
  drain?: boolean;
  /** Whether a round that has a drain is won only there. */
  requireDrain?: boolean;
  /** Seconds per fill once the water is hurried; by default 0.08. */
  hurry?: number;
  /**
   * Called before each round with its level and the cleared board. It may read the run and change
   * the grid, and what it returns wins over the run's settings. If it throws, the run is as it was.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a callback with no return has to fit.
  round?: (level: number, grid: FlowGrid) => PipeOptions | void;
}

export interface PipeAutopilotOptions {
  /** Seconds between acts; by default 0.8. */
  pace?: number;
  /** The fills past the target that it lays before it hurries the water; by default 2. */
  margin?: number;
  /** `greedy`, the default, follows `suggest`. `plan` searches for a whole route. */
  strategy?: "greedy" | "plan";
}

/** What an autopilot did. */
export type PipeAct = { kind: "place"; at: XY; placement: PipePlacement } | { kind: "hurry" };

/** A grid, run or autopilot in mid-play. Its other keys are not for editing. */
export interface NetflowSnapshot {
  readonly format: "piperunner-grid" | "piperunner-run" | "piperunner-autopilot";
  readonly version: number;
}
