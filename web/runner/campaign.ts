/** The levels on offer: the catalogue, or the host's own. The engine says which are open. */

import { level as catalogueLevel, Level, levels, type Progress } from "piperunner/slim";
import { refuse } from "../host/refuse.js";
import type { LevelLike } from "../types/index.js";

/** What the list shows of a level that has been completed. */
export interface Bests {
  stars: number;
  score: number;
  seconds: number;
}

/** A level in the list. */
export interface Entry {
  level: Level;
  /** Its place in the list, from 1. */
  place: number;
  isOpen: boolean;
  bests: Bests | undefined;
}

interface Records {
  readonly progress: Progress;
  /** The bests of plays that did not count as progress. */
  uncounted(level: Level): Bests | undefined;
}

export function toLevel(given: LevelLike): Level {
  if (given instanceof Level) return given;
  return typeof given === "object" ? Level.fromJSON(given) : catalogueLevel(given);
}

export class Campaign {
  readonly levels: readonly Level[];
  readonly #isCatalogue: boolean;

  /** With `counts` off it earns nothing, as is right for a level that anyone could have made. */
  constructor(
    given: readonly LevelLike[] | null,
    readonly counts = true,
  ) {
    if (given && !(Array.isArray(given) && given.length > 0)) refuse("levels", "not-a-campaign");
    this.levels = given?.map(toLevel) ?? levels();
    this.#isCatalogue = !given;
  }

  /** The catalogue's score is one whole, so it counts in full wherever a part of it is played. */
  platformScore(progress: Progress, played: Level): number {
    const custom = this.levels.filter(({ number }) => number === null);
    const hasCatalogue = played.number !== null || custom.length < this.levels.length;
    const own = progress.getCampaign(custom).cumulativeScore;
    return own + (hasCatalogue ? progress.getCumulativeScore() : 0);
  }

  placeOf({ id, rulesHash }: Level): number | undefined {
    return (
      this.levels.findIndex((it) => it.id === id && it.rulesHash === rulesHash) + 1 || undefined
    );
  }

  entries(records: Records, areAllOpen: boolean): Entry[] {
    const { progress } = records;
    const saved = this.#isCatalogue
      ? this.levels.map((_, index) => progress.getProgress(index + 1))
      : progress.getCampaign(this.levels).levels;
    const entries: Entry[] = [];
    for (const [index, level] of this.levels.entries()) {
      const { unlocked, stars = 0, bestScore = 0, bestTimeMs } = saved[index] ?? {};
      const bests = stars
        ? { stars, score: bestScore, seconds: (bestTimeMs ?? 0) / 1000 }
        : records.uncounted(level);
      // Plays under another scoring open the next level too, for as long as they last.
      const isOpen = Boolean(areAllOpen || unlocked || bests || entries.at(-1)?.bests);
      entries.push({ level, place: index + 1, isOpen, bests });
    }
    return entries;
  }

  score(entries: readonly Entry[]): number {
    const distinct = entries.filter((it) => this.placeOf(it.level) === it.place);
    return distinct.reduce((sum, { bests }) => sum + (bests?.score ?? 0), 0);
  }
}
