/** `<pipe-mania>`: lay pipe ahead of the water. */

import { html } from "lit";
import { type Cell, ManiaGame, type ManiaHud, type PipeAutopilot, pipeAutopilot } from "piperunner";
import { flag } from "../base.js";
import { isSame } from "../board/cells.js";
import type { PipeManiaEvents, PipeManiaOptions } from "../element-types.js";
import { LiveGame } from "../live-game.js";
import { icon, iconButton } from "../widgets/icons.js";
import { figures, gauge, phaseCard, pieceName, readyCard } from "./mania-panels.js";
import { TileGame } from "./tile-game.js";

const SIZES = ["7×7", "10×7", "12×9", "14×10"];
/** In milliseconds. A slow frame slows the water too, so that it never costs the player a round. */
const LONGEST_FRAME = 100;
const AUTOPILOT_REST = 2;
const LABEL =
  "Pipe Mania board. Arrow keys move, Enter lays the next piece, F hurries the water, and P pauses.";

const isBetweenRounds = ({ phase }: ManiaHud) => phase === "won" || phase === "lost";
const isFlowing = ({ round }: ManiaHud) => round.phase === "waiting" || round.phase === "flowing";

export class PipeMania extends TileGame<PipeManiaEvents> implements PipeManiaOptions {
  static override properties = {
    level: { type: Number },
    lives: { type: Number },
    drain: flag("drain"),
    autopilot: flag("autopilot"),
  };
  declare level: number;
  declare lives: number;
  declare drain: boolean;
  declare autopilot: boolean;

  #live: LiveGame<ManiaGame> | undefined;
  #pilot: PipeAutopilot<ManiaGame> | undefined;
  #unsubscribe: (() => void) | undefined;
  /** The game as it was last heard of, to tell what has changed. */
  #seen: ManiaHud | undefined;
  #roundEndedAt = 0;
  #frame: number | undefined;
  #lastFrame: number | undefined;
  #notice = "";

  constructor() {
    super(10, 7);
    this.level = 1;
    this.lives = 3;
    this.drain = false;
    this.autopilot = false;
  }

  get game(): ManiaGame | null {
    return this.#live?.game ?? null;
  }

  protected discard(): void {
    this.#unsubscribe?.();
    this.#stopTime();
    this.#live = undefined;
    this.#notice = "";
  }

  protected deal(): void {
    const { cols, rows, seed, wrap, level, lives, drain } = this;
    const game = new ManiaGame({ cols, rows, seed, wrap, level, lives, drain });
    this.#live = new LiveGame(game);
    this.#pilot = pipeAutopilot(game, { strategy: "plan" });
    this.#seen = game.hud;
    this.#unsubscribe = game.subscribe(() => this.#follow(game.hud));
  }

  protected suspend(): void {
    if (this.#isPlayersTurn) this.#live?.play((game) => game.pause());
    this.#stopTime();
  }

  #stopTime(): void {
    this.#live?.runClock(false);
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    this.#lastFrame = undefined;
  }

  get #hasStarted(): boolean {
    return this.autopilot || this.#live?.startedAt !== undefined;
  }

  protected get isInPlay(): boolean {
    return this.#hasStarted && this.game?.phase === "playing";
  }

  get #isPlayersTurn(): boolean {
    return this.isInPlay && !this.autopilot;
  }

  protected get focusKey(): unknown {
    return this.autopilot || this.isInPlay;
  }

  protected get keys() {
    return { f: this.#hurry, p: this.#togglePause, escape: this.#togglePause };
  }

  /** Frames drive the water. Between rounds nothing moves, and a slower clock will do. */
  protected override updated(): void {
    super.updated();
    const { game, isWatched } = this;
    this.#live?.runClock(isWatched && game !== null && isBetweenRounds(game.hud));
    if (isWatched && this.isInPlay) {
      this.#frame ??= requestAnimationFrame((now) => this.#advance(Math.round(now)));
    } else {
      this.#lastFrame = undefined;
    }
  }

  #advance(now: number): void {
    const dt = Math.min(now - (this.#lastFrame ?? now), LONGEST_FRAME) / 1000;
    this.#frame = undefined;
    this.#lastFrame = now;
    this.requestUpdate();
    if (!this.isInPlay) return;
    this.#live?.play((game) => {
      if (this.autopilot && this.#pilot?.act(dt)?.kind === "place") this.sound.play("step");
      game.tick(dt);
    });
  }

  #follow(hud: ManiaHud): void {
    const before = this.#seen ?? hud;
    this.#seen = hud;
    this.requestUpdate();
    if (isFlowing(before) && !isFlowing(hud)) {
      this.#endRound(hud);
    } else if (hud.round.filled > before.round.filled) {
      this.sound.play("back");
    } else if (this.autopilot && isBetweenRounds(hud)) {
      if (hud.seconds - this.#roundEndedAt > AUTOPILOT_REST) this.game?.next();
    }
  }

  #endRound({ phase, level, score, lives, assisted, seconds }: ManiaHud): void {
    const won = phase === "won";
    this.#roundEndedAt = seconds;
    this.#notice = "";
    this.sound.play(won ? "win" : "lose");
    this.emit("round-end", { won, level, score, lives, assisted });
  }

  protected use({ x, y }: Cell): void {
    if (!this.#live || !this.#isPlayersTurn) return;
    const { ok, effect, message } = this.#live.play((game) => game.place(x, y));
    this.#notice = message ?? "";
    if (ok) this.sound.play(effect === "replaced" ? "clear" : "step");
    else this.sound.play("refuse");
    this.announce(message ?? `Laid. Next: ${pieceName(this.#live.game.hud.queue[0])}`);
  }

  readonly #hurry = (): void => {
    if (this.#isPlayersTurn) this.#live?.play((game) => game.hurry());
  };

  /** The first time, this starts the game. */
  readonly #togglePause = (): void => {
    const isPausing = this.#hasStarted && this.game?.phase !== "paused";
    this.#live?.play((game) => {
      if (isPausing) game.pause();
      else if (game.phase === "paused") game.resume();
    });
    this.sound.play(isPausing ? "pause" : "go");
    this.requestUpdate();
  };

  readonly #next = (): void => {
    this.#live?.play((game) => game.next());
  };

  protected screen(): unknown {
    const { game } = this;
    if (!game) return undefined;
    const { hud } = game;
    const scene = game.scene();
    const isOverFloor = !scene.cells.some((cell) => isSame(cell, this.cursor));
    const ghost = this.#isPlayersTurn && isOverFloor ? scene.queue[0] : undefined;
    const card = this.#hasStarted
      ? phaseCard(hud, { resume: this.#togglePause, next: this.#next, newGame: this.dealAnother })
      : readyCard(hud, this.#togglePause);
    const toggleAutopilot = () => {
      this.autopilot = !this.autopilot;
    };
    const toggleDrain = () => {
      this.drain = !this.drain;
    };
    return html`<header>
        <div><p class="eyebrow">Beat the water</p><h2>Pipe Mania</h2></div>
        ${iconButton("pause", "Pause", this.#togglePause, !this.isInPlay)}
        ${iconButton("again", "New game", this.dealAnother)}${this.muteButton()}
      </header>
      <section class="play">
        <div class="top stack">${figures(hud, scene)}</div>
        <div class="stage">${this.board({ scene, ghost }, LABEL)}<p class="notice">${this.#notice}</p>${card}</div>
        <div class="side stack">
          ${gauge(hud)}
          <div class="tools">
            <button ?disabled=${!this.#isPlayersTurn} @click=${this.#hurry}>${icon("hurry")} Hurry</button>
            ${this.toggle("Autopilot", this.autopilot, toggleAutopilot)}
          </div>
          ${this.settings(SIZES, this.toggle("Drain", this.drain, toggleDrain))}
          <p class="keys">Click or press Enter to lay the next piece, starting from S. Pipes left dry cost points. F hurries the water.</p>
        </div>
      </section>`;
  }
}
