/** One player's progress, kept in step with local storage, other tabs and the page's other elements. */

import {
  type Game,
  type Level,
  Progress,
  type ProgressUpdate,
  SaveError,
  STORAGE_KEY,
} from "piperunner/slim";
import { type Change, playersKey, readStored, sharedKey, store, tellPage } from "../storage.js";
import type { PipeRunnerOptions } from "../types/index.js";
import type { Bests, Campaign } from "./campaign.js";

const keyOf = ({ id, rulesHash }: Level) => `${id} ${rulesHash}`;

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
    given: PipeRunnerOptions["progress"],
  ) {
    this.progress = new Progress(given instanceof Progress ? given.toJSON() : given);
    this.key = playersKey(STORAGE_KEY, player);
    const stored = this.pull();
    this.progress.lastPlayedLevel ??= stored?.lastPlayedLevel ?? null;
  }

  /** Takes in a save that was recorded elsewhere, and says whether it was this player's. */
  follow({ key, text }: Change): boolean {
    if (this.isStored) return key === this.key && this.pull() !== undefined;
    if (key !== this.#pageKey) return false;
    this.#merge(new Progress(text));
    return true;
  }

  get #pageKey(): string {
    return sharedKey(this.key, this.isStored);
  }

  #merge(other: Progress): void {
    const last = this.progress.lastPlayedLevel;
    this.progress.merge(other).lastPlayedLevel = last;
  }

  /** Takes in the bests that are stored, and returns that save. */
  pull(): Progress | undefined {
    const text = this.isStored ? readStored(this.key) : null;
    this.#isWritable = true;
    if (!text) return undefined;
    try {
      const stored = new Progress(text);
      this.#merge(stored);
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

  /** Records a result on top of whatever other tabs have stored. It returns nothing if that is no progress. */
  record(game: Game, offered: Campaign): ProgressUpdate | undefined {
    this.pull();
    const campaign = offered.placeOf(game.level) ? offered.levels : undefined;
    const update = offered.counts
      ? this.progress.updateLevelProgress(game, { campaign })
      : undefined;
    const text = JSON.stringify(this.progress);
    const isKept = !this.isStored || (this.#isWritable && store(this.key, text));
    if (isKept && (this.isStored || this.player)) tellPage(this.#pageKey, text);
    if (!isKept) this.warning = "warning.cannotSave";
    if (update?.counted) return update;
    this.#noteUncounted(game);
    return undefined;
  }

  #noteUncounted({ level, result }: Game): void {
    if (!result) return;
    const { stars, score, seconds } = this.uncounted(level) ?? result;
    this.#uncounted.set(keyOf(level), {
      stars: Math.max(stars, result.stars),
      score: Math.max(score, result.score),
      seconds: Math.min(seconds, result.seconds),
    });
  }

  /** Whether no level has been completed. */
  get isEmpty(): boolean {
    const { progress } = this;
    const hasProgress = progress.getCumulativeScore() > 0 || "customLevels" in progress.toJSON();
    return !hasProgress && this.#uncounted.size === 0;
  }

  uncounted(level: Level): Bests | undefined {
    return this.#uncounted.get(keyOf(level));
  }
}
