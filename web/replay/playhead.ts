/** Where a replay has got to. Its position is in moves, with a fraction for the wait until the next. */

import type { Film, Moment } from "./film.js";

/** In seconds: how long a move with no time of its own is on show, and the longest waits. */
const UNTIMED = 0.2;
const LONGEST_THOUGHT = 2;
const LONGEST_FLOW = 60;

export class Playhead {
  #position = 0;

  constructor(readonly film: Film) {}

  get position(): number {
    return this.#position;
  }

  set position(position: number) {
    this.#position = Math.min(Math.max(position || 0, 0), this.end);
  }

  /** Water runs on after the last move. */
  get end(): number {
    return this.film.times.length + (this.film.flows ? 1 : 0);
  }

  get isAtEnd(): boolean {
    return this.#position === this.end;
  }

  get move(): number {
    return Math.min(Math.floor(this.#position), this.film.times.length);
  }

  get moment(): Moment {
    const { move } = this;
    const [from, to] = this.#span(move);
    const seconds = this.isAtEnd ? to : from + (this.#position - move) * (to - from);
    return { move, seconds };
  }

  /** Goes forward or back by whole moves. */
  step(moves: number): void {
    // Only flowing water makes the time since a move something to go back over.
    const round = moves < 0 && this.film.flows ? Math.ceil : Math.floor;
    this.position = round(this.#position) + moves;
  }

  /** Lets real seconds pass. */
  advance(seconds: number): void {
    let left = seconds;
    while (!this.isAtEnd) {
      const { move } = this;
      const duration = this.#duration(move);
      const rest = (move + 1 - this.#position) * duration;
      if (left < rest) {
        this.#position += left / duration;
        return;
      }
      left -= rest;
      this.#position = move + 1;
    }
  }

  /** The game times of a move and of the next. */
  #span(move: number): [number, number] {
    const { times, seconds } = this.film;
    return [times[move - 1] ?? 0, times[move] ?? seconds];
  }

  #duration(move: number): number {
    const [from, to] = this.#span(move);
    return Math.min(to - from, this.film.flows ? LONGEST_FLOW : LONGEST_THOUGHT) || UNTIMED;
  }
}
