/** Which rules a player has been told already. */

import { playersKey, readJson, store } from "../storage.js";

export class Lessons {
  readonly #key: string;
  readonly #learnt = new Set<unknown>();

  constructor(
    readonly player: string | null,
    readonly isStored: boolean,
  ) {
    this.#key = playersKey("pipe-runner-lessons", player);
    this.#pull();
  }

  has(lesson: string): boolean {
    // Another element or tab may have taught it.
    if (!this.#learnt.has(lesson)) this.#pull();
    return this.#learnt.has(lesson);
  }

  learn(lesson: string): void {
    if (this.has(lesson)) return;
    this.#learnt.add(lesson);
    if (this.isStored) store(this.#key, JSON.stringify([...this.#learnt]));
  }

  #pull(): void {
    const stored = this.isStored ? readJson(this.#key) : undefined;
    for (const lesson of Array.isArray(stored) ? stored : []) this.#learnt.add(lesson);
  }
}
