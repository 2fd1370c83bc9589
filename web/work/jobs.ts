/** The searches that an element may ask for. Each takes plain data, and stops at a time limit. */

import {
  checkLevel,
  Level,
  type LevelData,
  PipeRunnerError,
  reviewLog,
  type Scoring,
  solveBest,
  suggestBudgets,
} from "piperunner/slim";

const JOBS = {
  best: ({ level, scoring }: { level: LevelData; scoring: Scoring }, timeLimit: number) =>
    solveBest(Level.fromJSON(level), { scoring, timeLimit }),
  check: (level: LevelData, timeLimit: number) => checkLevel(Level.fromJSON(level), { timeLimit }),
  budgets: (level: LevelData, timeLimit: number) =>
    suggestBudgets(Level.fromJSON(level), { timeLimit }),
  review: (log: string, timeLimit: number) => reviewLog(log, { timeLimit }),
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** Null if the time ran out with nothing to show. */
export function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  seconds: number,
): Answer<Name> | null {
  try {
    return JOBS[name](input as never, seconds) as Answer<Name>;
  } catch (error) {
    if (error instanceof PipeRunnerError && error.faults[0]?.code === "stopped") return null;
    throw error;
  }
}
