import type { CoreGrid } from "../../generated/core.js";
import { asNumber, refuse } from "../input.js";

/** @internal A grid's queue as a real array, which a host may change at any time. */
export class Queue {
  items: number[] = [];
  /** What the core has. */
  #known: ArrayLike<number> = [];

  /** Gives the core any changes that the host has made. */
  push(grid: CoreGrid): void {
    const { items } = this;
    let isSame = items.length === this.#known.length;
    for (let at = 0; isSame && at < items.length; at++) isSame = items[at] === this.#known[at];
    if (!isSame) this.#send(grid, items);
  }

  /** Takes the core's queue, into the same array unless the host has frozen that. */
  pull(grid: CoreGrid): void {
    const known = grid.queue();
    if (!Object.isExtensible(this.items)) this.items = [];
    known.forEach((mask, at) => {
      this.items[at] = mask;
    });
    this.items.length = known.length;
    this.#known = known;
  }

  assign(grid: CoreGrid, masks: readonly number[]): void {
    if (!Array.isArray(masks)) refuse("queue", masks, "an array of masks");
    this.#send(grid, masks);
    if (masks !== this.items) this.items = Array.from(this.#known);
  }

  #send(grid: CoreGrid, masks: readonly number[]): void {
    const numbers = Float64Array.from(masks, (mask, at) => asNumber(`queue[${at}]`, mask));
    grid.setQueue(numbers);
    this.#known = numbers;
  }
}
