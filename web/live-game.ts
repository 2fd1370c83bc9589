/** Any of the three games against the real clock. */

const MILLISECONDS_PER_TICK = 100;

interface Timed {
  tick(dt: number): void;
  setRealTime(seconds: number): void;
}

export class LiveGame<Game extends Timed> {
  /** When the player first did something. */
  startedAt: Date | undefined;
  #began = 0;
  #last = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(readonly game: Game) {}

  /** Makes a move at the present moment. */
  play<Result>(move: (game: Game) => Result): Result {
    if (!this.startedAt) {
      this.#began = performance.now();
      this.#last = 0;
      this.startedAt = new Date();
    }
    if (this.#timer) this.#tick();
    this.game.setRealTime(this.#now() / 1000);
    return move(this.game);
  }

  /** Time passes only while this is on. */
  runClock(isOn: boolean): void {
    if (!isOn) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    } else if (!this.#timer) {
      this.#last = this.#now();
      this.#timer = setInterval(() => this.#tick(), MILLISECONDS_PER_TICK);
    }
  }

  /** Whole milliseconds keep a log's times short. */
  #now(): number {
    return Math.round(performance.now() - this.#began);
  }

  #tick(): void {
    const now = this.#now();
    const elapsed = now - this.#last;
    this.#last = now;
    if (this.startedAt) this.game.setRealTime(now / 1000);
    this.game.tick(elapsed / 1000);
  }
}
