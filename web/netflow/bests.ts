/** One player's bests at Netwalk or Pipe Mania, kept in step with local storage and the page. */

import { type Change, playersKey, readJson, sharedKey, store, tellPage } from "../storage.js";
import type { BoardBests } from "../types/index.js";

export type Figures = Record<string, number>;

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

export class Bests {
  readonly #key: string;
  readonly #byKind = new Map<string, Figures>();

  constructor(
    game: string,
    readonly player: string | null,
    readonly isStored: boolean,
  ) {
    this.#key = playersKey(`pipe-runner-bests:${game}`, player);
    this.pull();
  }

  of(kind: string): Figures | undefined {
    return this.#byKind.get(kind);
  }

  toJSON(): BoardBests {
    return Object.fromEntries([...this.#byKind].map(([kind, figures]) => [kind, { ...figures }]));
  }

  /** Keeps each figure that is better than the one here, and says whether there was any. */
  merge(other: unknown): boolean {
    let isImproved = false;
    for (const [kind, figures] of entriesOf(other)) {
      for (const [name, value] of entriesOf(figures)) {
        if (typeof value !== "number" || !Number.isFinite(value)) continue;
        const best = this.of(kind)?.[name];
        if (best !== undefined && (name === "score" ? value <= best : value >= best)) continue;
        this.#byKind.set(kind, { ...this.of(kind), [name]: value });
        isImproved = true;
      }
    }
    return isImproved;
  }

  /** Records a result on top of whatever other tabs have stored. */
  record(kind: string, figures: Figures): boolean {
    this.pull();
    const isImproved = this.merge({ [kind]: figures });
    if (!isImproved) return false;
    if (this.isStored) store(this.#key, JSON.stringify(this));
    if (this.isStored || this.player) tellPage(this.#pageKey, JSON.stringify(this));
    return true;
  }

  /** Takes in bests that were recorded elsewhere, and says whether they were this player's. */
  follow({ key, text }: Change): boolean {
    if (key !== this.#pageKey) return false;
    this.merge(this.isStored ? readJson(key) : JSON.parse(text ?? "null"));
    return true;
  }

  get #pageKey(): string {
    return sharedKey(this.#key, this.isStored);
  }

  pull(): void {
    if (this.isStored) this.merge(readJson(this.#key));
  }
}
