/** Tells the host as an attempt starts, pauses, goes on and scores. */

import type { LiveAttempt } from "../attempts/live-attempt.js";
import type { SharedEvents } from "../types/index.js";
import { emit } from "./events.js";

export class Reporter {
  #attempt: LiveAttempt | undefined;
  #unsubscribe: (() => void) | undefined;
  #hasBegun = false;
  /** The id of the attempt that the host was told is paused. */
  #paused: string | undefined;
  #isCheckDue = false;

  constructor(readonly element: HTMLElement) {}

  follow(attempt: LiveAttempt | undefined): void {
    this.#unsubscribe?.();
    this.#attempt = attempt;
    this.#unsubscribe = attempt?.game.subscribe(() => this.check());
    this.#hasBegun = Boolean(attempt?.hasBegun);
    this.check();
  }

  /** Each event waits until the move is over, since a listener may well restart the game. */
  check(): void {
    const attempt = this.#attempt;
    if (attempt?.hasBegun && !this.#hasBegun) {
      this.#hasBegun = true;
      queueMicrotask(() => emit<SharedEvents>(this.element, "start", { attempt: attempt.id }));
    }
    if (!this.#isCheckDue) queueMicrotask(() => this.#tellOfPause());
    this.#isCheckDue = true;
  }

  score({ id, game }: LiveAttempt, score: number): void {
    this.check();
    const detail = { attempt: id, score, final: game.result !== null };
    queueMicrotask(() => emit<SharedEvents>(this.element, "score", detail));
  }

  /** The two events take turns, so a host's button can follow them through a restart. */
  #tellOfPause(): void {
    this.#isCheckDue = false;
    const before = this.#paused;
    const now = this.#attempt?.game.phase === "paused" ? this.#attempt.id : undefined;
    this.#paused = now;
    if (now && !before) emit<SharedEvents>(this.element, "pause", { attempt: now });
    if (before && !now) emit<SharedEvents>(this.element, "resume", { attempt: before });
  }
}
