/** An attempt at a level, and the handing over of its log. */

import { type AttemptInfo, type AttemptLog, Game, type Level, type Scoring } from "piperunner";
import { LiveGame } from "../live-game.js";

/** `crypto.randomUUID` is missing on pages without HTTPS, as on a school's own network. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export type Features = Record<"hint" | "liveScore" | "timer" | "locks" | "bestRoutes", boolean>;

export class Attempt extends LiveGame<Game> {
  /** Fixed at the start, so that the log says what the player saw. */
  readonly features: Features;
  readonly #info: AttemptInfo;
  #reported = "";

  constructor(
    level: Level,
    scoring: Partial<Scoring> | undefined,
    info: AttemptInfo & { features: Features },
  ) {
    super(new Game(level, { intro: true, scoring }));
    this.features = info.features;
    this.#info = { ...info, labels: { ...info.labels }, attempt: randomId() };
    // Bad labels are refused now, and not when the log is due.
    this.game.log(this.#info);
  }

  override play<Result>(move: (game: Game) => Result): Result {
    const result = super.play(move);
    this.runClock(true);
    return result;
  }

  /** Time passes only while it is allowed to, and while the game has a use for it. */
  override runClock(isAllowed: boolean): void {
    super.runClock(isAllowed && ["countdown", "playing"].includes(this.game.phase));
  }

  pause(): void {
    if (this.game.phase === "playing" && !this.game.result) this.play((game) => game.pause());
  }

  /** The log, unless the player has not begun or it has been taken as it stands. */
  takeLog(): AttemptLog | undefined {
    if (this.game.phase === "intro") return undefined;
    const log = this.game.log({ ...this.#info, startedAt: this.startedAt });
    const extent = `${log.moves.length} ${log.seconds}`;
    const isNew = extent !== this.#reported;
    this.#reported = extent;
    return isNew ? log : undefined;
  }
}
