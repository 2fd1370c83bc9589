/** One player's progress, kept in step with local storage and so with other tabs. */

import {
  type Game,
  type Level,
  Progress,
  type ProgressUpdate,
  SaveError,
  STORAGE_KEY,
} from "piperunner";
import { playersKey, readStored, store } from "../storage.js";

/** What the list shows of a level that has been completed. */
export interface Bests {
  stars: number;
  score: number;
  seconds: number;
}

export class Save {
  readonly progress: Progress;
  readonly key: string;
  /** What the player should know about their save. */
  warning: "warning.setAside" | "warning.cannotSave" | undefined;
  /** Results that do not count as progress last as long as the page. */
  readonly #uncounted = new Map<string, Bests>();
  /** False while the key holds something that must not be overwritten. */
  #isWritable = true;

  constructor(
    readonly player: string | null,
    readonly isStored: boolean,
    given: ConstructorParameters<typeof Progress>[0],
  ) {
    this.progress = new Progress(given);
    this.key = playersKey(STORAGE_KEY, player);
    const stored = this.pull();
    this.progress.lastPlayedLevel ??= stored?.lastPlayedLevel ?? null;
  }

  /** Takes in the bests that are stored, and returns that save. */
  pull(): Progress | undefined {
    const text = this.isStored ? readStored(this.key) : null;
    this.#isWritable = true;
    if (!text) return undefined;
    try {
      const stored = new Progress(text);
      const last = this.progress.lastPlayedLevel;
      this.progress.merge(stored).lastPlayedLevel = last;
      return stored;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.#setAside(text);
      return undefined;
    }
  }

  #setAside(text: string): void {
    const key = (number: number) => `${this.key}/unreadable-${number}`;
    let number = 1;
    while (![null, text].includes(readStored(key(number)))) number++;
    this.#isWritable = store(key(number), text);
    this.warning = this.#isWritable ? "warning.setAside" : "warning.cannotSave";
  }

  /** Records a result on top of whatever other tabs have stored. */
  record(game: Game): ProgressUpdate {
    this.pull();
    const update = this.progress.updateLevelProgress(game);
    if (this.isStored && !(this.#isWritable && store(this.key, JSON.stringify(this.progress)))) {
      this.warning = "warning.cannotSave";
    }
    const { level, result } = game;
    if (!update.counted && result) {
      const { stars, score, seconds } = this.#uncounted.get(level.id) ?? result;
      this.#uncounted.set(level.id, {
        stars: Math.max(stars, result.stars),
        score: Math.max(score, result.score),
        seconds: Math.min(seconds, result.seconds),
      });
    }
    return update;
  }

  /** Whether no level has been completed. */
  get isEmpty(): boolean {
    return this.#uncounted.size === 0 && this.progress.getCumulativeScore() === 0;
  }

  bests(level: Level): Bests | undefined {
    const saved = level.number === null ? undefined : this.progress.getProgress(level.number);
    if (!saved?.stars) return this.#uncounted.get(level.id);
    return { stars: saved.stars, score: saved.bestScore, seconds: (saved.bestTimeMs ?? 0) / 1000 };
  }
}
