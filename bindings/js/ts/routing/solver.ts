/** The best routes, the author's report and the generator. */

import { asNumber, asString, plain, refuse } from "../input.js";
import { core } from "../wasm.js";
import { Level } from "./level.js";
import { packRoutes } from "./pack.js";
import type { Difficulty, NaiveSolution, Routes, RoutesLike, ScoringOption } from "./types.js";

/** With neither limit, a search stops after 10 seconds. It blocks its thread until then. */
export interface SearchOptions extends ScoringOption {
  /** In seconds; `Infinity` for none. */
  timeLimit?: number | undefined;
  /** In units of work, some ten million to a second. It gives the same answer on every machine. */
  workLimit?: number | undefined;
}

export interface SolveOptions extends SearchOptions {
  /** Routes, or beginnings of routes, that must stay. */
  keep?: RoutesLike | undefined;
  /** Accept no more crossings than this. */
  maxCrossings?: number | undefined;
  /** Accept only routes that can earn three stars. */
  threeStars?: boolean | undefined;
  /** Stop at the first routes that are accepted. */
  firstFound?: boolean | undefined;
}

export interface BestSolution {
  /** `impossible` is proved; `gave-up` found neither routes nor a proof. */
  readonly status: "optimal" | "feasible" | "impossible" | "gave-up";
  /** Whether the answer is final: optimal or impossible. */
  readonly proved: boolean;
  readonly routes: Routes | null;
  /** The score of the routes at 0 seconds. */
  readonly score: number | null;
  /** Their route cost. */
  readonly cost: number | null;
  readonly crossings: number | null;
  /** No routes cost less than this. */
  readonly bound: number | null;
  /** The units of work done. */
  readonly work: number;
}

/** What a level allows. Null means that the search ran out of budget first. */
export interface LevelReport {
  readonly naive: NaiveSolution;
  readonly best: BestSolution;
  readonly threeStars: boolean | null;
  /** Whether grade S can be had in the par time. */
  readonly gradeS: boolean | null;
  /** Where it departs from the guidelines for its tier. */
  readonly departures: readonly string[];
}

/** Whatever is left out follows the tier. */
export interface GenerateOptions {
  /** From 4 to 256. */
  cols?: number | undefined;
  /** From 4 to 256. */
  rows?: number | undefined;
  /** From 1 to 64. */
  systems?: number | undefined;
  /** The share of cells that are obstacles, from 0 to 0.4. */
  density?: number | undefined;
  /** The generator's version. There is only 1, which will stay the default. */
  version?: number | undefined;
}

/** The routes with the least route cost, and so the highest score, with a proof if time allows. */
export function solveBest(level: Level, options: SolveOptions = {}): BestSolution {
  if (typeof options !== "object" || options === null) refuse("options", options, "an object");
  const { keep, ...rest } = options;
  return core().solveBest(Level.handle(level), packRoutes(level, keep), plain(rest));
}

/** The routes of a player who could take a hint for every system; null if one is blocked. */
export function solveByHints(level: Level, options?: ScoringOption): Routes | null {
  return core().solveByHints(Level.handle(level), plain(options));
}

/** A level's naive and best figures, held against the guidelines for its tier. */
export function checkLevel(level: Level, options?: SearchOptions): LevelReport {
  return core().checkLevel(Level.handle(level), plain(options));
}

/**
 * A building-like level that can be won with three stars. The same arguments give the same level
 * in every language and release.
 */
export function generateLevel(
  difficulty: Difficulty,
  seed: number,
  options?: GenerateOptions,
): Level {
  const tier = asString("difficulty", difficulty);
  return Level.wrap(core().generateLevel(tier, asNumber("seed", seed), plain(options)));
}
