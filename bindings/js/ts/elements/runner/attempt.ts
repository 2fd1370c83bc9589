/** A game against the real clock, and the handing over of its log. */

import {
  type AttemptInfo,
  type AttemptLog,
  Game,
  type Level,
  type MoveResult,
  type Scoring,
} from "../../index.js";

const MILLISECONDS_PER_TICK = 100;

/** `crypto.randomUUID` is missing on pages without HTTPS, as on a school's own network. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export type Features = Record<"hint" | "liveScore" | "timer" | "locks" | "bestRoutes", boolean>;

export class Attempt {
  readonly game: Game;
  /** Fixed at the start, so that the log says what the player saw. */
  readonly features: Features;
  readonly #info: AttemptInfo;
  #began: number | undefined;
  #last = 0;
  #timer: ReturnType<typeof setInterval> | undefined;
  #reported = "";

  constructor(
    level: Level,
    scoring: Partial<Scoring> | undefined,
    info: AttemptInfo & { features: Features },
  ) {
    this.game = new Game(level, { intro: true, scoring });
    this.features = info.features;
    this.#info = { ...info, labels: { ...info.labels }, attempt: randomId() };
    // Bad labels are refused now, and not when the log is due.
    this.game.log(this.#info);
  }

  /** Makes a move at the present moment. */
  play(move: (game: Game) => MoveResult): MoveResult {
    if (this.#began === undefined) {
      this.#began = performance.now();
      this.#info.startedAt = new Date();
    }
    if (this.#timer) this.#tick();
    this.game.setRealTime(this.#now() / 1000);
    const result = move(this.game);
    this.runClock(true);
    return result;
  }

  /** Time passes only while it is allowed to, and while the game has a use for it. */
  runClock(isAllowed: boolean): void {
    if (!isAllowed || !["countdown", "playing"].includes(this.game.phase)) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    } else if (!this.#timer) {
      this.#last = this.#now();
      this.#timer = setInterval(() => this.#tick(), MILLISECONDS_PER_TICK);
    }
  }

  pause(): void {
    if (this.game.phase === "playing" && !this.game.result) this.play((game) => game.pause());
  }

  /** The log, unless the player has not begun or it has been taken as it stands. */
  takeLog(): AttemptLog | undefined {
    if (this.#began === undefined) return undefined;
    const log = this.game.log(this.#info);
    const extent = `${log.moves.length} ${log.seconds}`;
    const isNew = extent !== this.#reported;
    this.#reported = extent;
    return isNew ? log : undefined;
  }

  /** Whole milliseconds keep a log's times short. */
  #now(): number {
    return Math.round(performance.now() - (this.#began ?? 0));
  }

  #tick(): void {
    const [last, now] = [this.#last, this.#now()];
    this.#last = now;
    this.game.setRealTime(now / 1000);
    this.game.tick((now - last) / 1000);
  }
}
