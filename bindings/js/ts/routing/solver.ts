/** The best routes, the author's report and the generator. */

import type { BestSolution, Difficulty, GenerateOptions, LevelReport, Routes } from "../data.js";
import { asNumber, asString, refuse } from "../input.js";
import { optionsText } from "../json.js";
import { core } from "../wasm.js";
import { writeRoutes } from "./cell-buffer.js";
import { Level } from "./level.js";
import type { RoutesLike, ScoringOption } from "./options.js";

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

/** The routes with the least route cost, and so the highest score, with a proof if time allows. */
export function solveBest(level: Level, options: SolveOptions = {}): BestSolution {
  if (typeof options !== "object" || options === null) refuse("options", options, "an object");
  const { keep, ...rest } = options;
  return core().solveBest(Level.handle(level), writeRoutes(level, keep), optionsText(rest));
}

/** The routes of a player who could take a hint for every system; null if one is blocked. */
export function solveByHints(level: Level, options?: ScoringOption): Routes | null {
  return core().solveByHints(Level.handle(level), optionsText(options));
}

/** A level's naive and best figures, held against the guidelines for its tier. */
export function checkLevel(level: Level, options?: SearchOptions): LevelReport {
  return core().checkLevel(Level.handle(level), optionsText(options));
}

/**
 * A budget for each system, in file order, that leaves the tier's slack and allows the best routes.
 * Null if no routes were found.
 */
export function suggestBudgets(
  level: Level,
  limits?: Omit<SearchOptions, "scoring">,
): number[] | null {
  const budgets = core().suggestBudgets(Level.handle(level), optionsText(limits));
  return budgets ? Array.from(budgets) : null;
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
  return Level.wrap(core().generateLevel(tier, asNumber("seed", seed), optionsText(options)));
}
