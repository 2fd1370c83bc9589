import type { CoreProgress } from "../../generated/core.js";
import type { LevelProgress, ProgressUpdate } from "../data.js";
import type { ProgressData } from "../documents.js";
import { asNumber, refuse } from "../input.js";
import { documentBytes, optionsText } from "../json.js";
import { core } from "../wasm.js";
import { Game } from "./game.js";

/** One player's unlocks and bests on the catalogue levels. */
export class Progress {
  readonly #handle: CoreProgress;

  /** A new player's progress, or the progress in `save`. */
  constructor(save?: ProgressData | string | null) {
    const { CoreProgress } = core();
    this.#handle =
      save === undefined || save === null
        ? CoreProgress.empty()
        : CoreProgress.read(documentBytes(save));
  }

  /** The progress in a save's data, or in its text. */
  static fromJSON(save: ProgressData | string): Progress {
    return new Progress(save ?? "");
  }

  /** Its save as plain data. */
  toJSON(): ProgressData {
    return this.#handle.data();
  }

  /** Records a finished game. `now` is in epoch milliseconds, and defaults to the present. */
  updateLevelProgress(game: Game, options?: { now?: number }): ProgressUpdate {
    return this.#handle.update(Game.handle(game), optionsText(options));
  }

  /** The record of catalogue level `number`. */
  getProgress(number: number): LevelProgress {
    return this.#handle.get(asNumber("level", number));
  }

  /** The platform score: the sum of the best scores. */
  getCumulativeScore(): number {
    return this.#handle.cumulativeScore();
  }

  /** The number of the level played last. */
  get lastPlayedLevel(): number | null {
    return this.#handle.lastPlayed() ?? null;
  }

  set lastPlayedLevel(number: number | null) {
    this.#handle.setLastPlayed(number === null ? undefined : asNumber("level", number));
  }

  /** Takes in every best of `other`. The order makes no difference. */
  merge(other: Progress): this {
    if (!(other instanceof Progress)) refuse("other", other, "a Progress");
    if (other !== this) this.#handle.merge(other.#handle);
    return this;
  }
}
