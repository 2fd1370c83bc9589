/** The scoring formulas. A count that is left out is 0. */

import type { Difficulty, Grade, Score, Tally } from "../data.js";
import { asNumber, asString } from "../input.js";
import { optionsText } from "../json.js";
import { core } from "../wasm.js";
import { writeRoutes } from "./cell-buffer.js";
import { Level } from "./level.js";
import type { RoutesLike, ScoringOption } from "./options.js";

/** How an attempt was played: what its finished pipes do not show. */
export type Conduct = Partial<Pick<Tally, "seconds" | "reroutes" | "outOfOrder" | "hintUsed">>;

/** The score, stars, grade and every term, for routes that are all finished. */
export function scoreRoutes(
  level: Level,
  routes: RoutesLike,
  options?: Conduct & ScoringOption,
): Score {
  return core().scoreRoutes(Level.handle(level), writeRoutes(level, routes), optionsText(options));
}

/** The score formula on bare counts. */
export function calculateFinalScore(
  tally: Partial<Tally> & { parTime: number } & ScoringOption,
): number {
  return core().finalScore(optionsText(tally));
}

/** The stars, 1 to 3, of a finished attempt. `parTime` defaults to the tier's. */
export function calculateStars(
  difficulty: Difficulty,
  tally: Partial<Tally> & { parTime?: number },
): number {
  return core().stars(asString("difficulty", difficulty), optionsText(tally));
}

/** The accuracy, 0 to 100. */
export function calculateAccuracy(difficulty: Difficulty, tally?: Partial<Tally>): number {
  return core().accuracy(asString("difficulty", difficulty), optionsText(tally));
}

/** The best grade whose least score and least accuracy are both met. */
export function calculateGrade(difficulty: Difficulty, score: number, accuracy: number): Grade {
  const tier = asString("difficulty", difficulty);
  return core().grade(tier, asNumber("score", score), asNumber("accuracy", accuracy));
}

/** The cells by which `routes`, finished or not, exceed their budgets. */
export function calculateOverBudget(level: Level, routes: RoutesLike): number {
  return core().overBudget(Level.handle(level), writeRoutes(level, routes));
}

/** Whether priorities lock systems at this difficulty, or only recommend an order. */
export function isPriorityEnforced(difficulty: Difficulty): boolean {
  return core().isPriorityEnforced(asString("difficulty", difficulty));
}
