import { level, type ProgressData } from "piperunner";

export const CAMPAIGN = [level(1), level(2), level(3)];

interface Store {
  /** Verified scores by attempt, since a log can arrive twice. */
  scores: Map<string, number>;
  save: ProgressData | null;
}

// A real app has a database, and a row for each signed-in player.
const shared = globalThis as { store?: Store };
shared.store ??= { scores: new Map(), save: null };
export const store = shared.store;
