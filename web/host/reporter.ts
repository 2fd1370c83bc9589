/** Tells the host as an attempt starts, pauses, goes on and scores. */

import type { LiveAttempt } from "../attempts/live-attempt.js";
import type { ScoreDetail, SharedEvents } from "../types/index.js";
import { emit } from "./events.js";

export class Reporter {
  #attempt: LiveAttempt | undefined;
  #unsubscribe: (() => void) | undefined;
  #hasBegun = false;
  #isPaused = false;

  constructor(readonly element: HTMLElement) {}

  follow(attempt: LiveAttempt | undefined): void {
    this.#unsubscribe?.();
    this.#attempt = attempt;
    this.#unsubscribe = attempt?.game.subscribe(() => this.check());
    this.#hasBegun = Boolean(attempt?.hasBegun);
    this.#isPaused = attempt?.game.phase === "paused";
  }

  check(): void {
    if (!this.#attempt) return;
    const { hasBegun, game, id } = this.#attempt;
    const isPaused = game.phase === "paused";
    if (hasBegun && !this.#hasBegun) this.#tell("start", { attempt: id });
    if (isPaused !== this.#isPaused) this.#tell(isPaused ? "pause" : "resume", { attempt: id });
    this.#hasBegun = hasBegun;
    this.#isPaused = isPaused;
  }

  score({ id, game }: LiveAttempt, score: number): void {
    this.check();
    this.#tell("score", { attempt: id, score, final: game.result !== null });
  }

  /** It waits until the move is over, since a listener may well restart the game. */
  #tell(name: "start" | "pause" | "resume" | "score", detail: Partial<ScoreDetail>): void {
    queueMicrotask(() => emit<SharedEvents>(this.element, name, detail as ScoreDetail));
  }
}
