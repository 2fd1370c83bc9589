/** `<pipe-mania>`: lay pipe ahead of the water. */

import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  type Cell,
  createPipeRun,
  type PipeAutopilot,
  type PipePlacement,
  type PipeRun,
  pipeAutopilot,
  pipeLevel,
} from "../../index.js";
import { flag } from "../base.js";
import { icon, iconButton, mainButton, overlay, stat } from "../parts.js";
import type { PipeManiaEvents, PipeManiaOptions } from "../types.js";
import { sidesOf, TileGame } from "./board.js";
import { piece, tile } from "./pipes.js";

const SIZES = ["7×7", "10×7", "12×9", "14×10"];
/** A slow frame slows the water too, so that it never costs the player a round. */
const LONGEST_FRAME = 0.1;
const AUTOPILOT_REST = 2;
const REFUSALS: Record<NonNullable<PipePlacement["reason"]>, string> = {
  outside: "That is off the board",
  locked: "That cell cannot be changed",
  filled: "The water has reached that pipe",
  ended: "The round is over",
};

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

  #run!: PipeRun;
  #pilot!: PipeAutopilot;
  #stop: "ready" | "paused" | undefined;
  #frame: number | undefined;
  #lastFrame = 0;
  #rested = 0;
  #isAssisted = false;
  #notice = "";

  constructor() {
    super(10, 7);
    [this.level, this.lives, this.drain, this.autopilot] = [1, 3, false, false];
  }

  protected deal(): void {
    const { cols, rows, seed, wrap, level, lives, drain } = this;
    this.#run = createPipeRun({ cols, rows, seed, wrap, level, lives, drain });
    this.#pilot = pipeAutopilot(this.#run, { strategy: "plan" });
    [this.#stop, this.#isAssisted, this.#notice, this.#rested] = ["ready", false, "", 0];
  }

  protected suspend(): void {
    if (this.isInPlay && !this.autopilot) this.#stop = "paused";
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
  }

  get #isStopped(): boolean {
    return (
      Boolean(this.error) || this.#stop === "paused" || (this.#stop === "ready" && !this.autopilot)
    );
  }

  protected get isInPlay(): boolean {
    return !this.#isStopped && this.#run.phase === "playing";
  }

  protected get focusKey(): unknown {
    return this.autopilot || this.isInPlay;
  }

  protected get keys() {
    return { f: this.#hurry, p: this.#togglePause, escape: this.#togglePause };
  }

  protected override updated(): void {
    super.updated();
    const isRunning =
      this.isInPlay || (this.autopilot && !this.#isStopped && this.#run.phase !== "over");
    if (!isRunning || !this.isWatched) this.#lastFrame = 0;
    else this.#frame ??= requestAnimationFrame((now) => this.#advance(now));
  }

  #advance(now: number): void {
    const dt = this.#lastFrame ? Math.min((now - this.#lastFrame) / 1000, LONGEST_FRAME) : 0;
    [this.#frame, this.#lastFrame] = [undefined, now];
    this.requestUpdate();
    if (this.#isStopped) return;
    const run = this.#run;
    this.#stop = undefined;
    if (run.phase !== "playing") {
      this.#rested += dt;
      if (this.autopilot && this.#rested > AUTOPILOT_REST) this.#next();
      return;
    }
    this.#isAssisted ||= this.autopilot;
    const act = this.autopilot ? this.#pilot.act(dt) : null;
    if (act?.kind === "place") this.sound.play("step");
    if (run.step(dt).length > 0 && run.phase === "playing") this.sound.play("back");
    if (run.phase !== "playing") this.#endRound();
  }

  #endRound(): void {
    const { phase, level, score, lives } = this.#run;
    [this.#rested, this.#notice] = [0, ""];
    this.sound.play(phase === "won" ? "win" : "lose");
    this.emit("round-end", {
      won: phase === "won",
      level,
      score,
      lives,
      assisted: this.#isAssisted,
    });
  }

  protected use({ x, y }: Cell): void {
    if (!this.isInPlay || this.autopilot) return;
    const { reason, replaced } = this.#run.place(x, y);
    this.#notice = reason ? REFUSALS[reason] : "";
    this.sound.play(reason ? "refuse" : replaced ? "clear" : "step");
    this.announce(this.#notice || `Laid. Next: ${this.#name(this.#run.grid.queue[0] ?? 0)}`);
  }

  #name(mask: number): string {
    return sidesOf(mask)
      .map(({ name }) => name)
      .join(" and ");
  }

  readonly #hurry = (): void => {
    if (this.isInPlay && !this.autopilot) this.#run.hurry();
  };

  readonly #togglePause = (): void => {
    this.#stop = this.#isStopped ? undefined : "paused";
    this.sound.play(this.#stop ? "pause" : "go");
    this.requestUpdate();
  };

  readonly #next = (): void => {
    this.#run.next();
    this.requestUpdate();
  };

  #overlay(): unknown {
    const { phase, level, round, score, lives } = this.#run;
    const goal = (rung: number) => {
      const { target, delay } = pipeLevel(rung);
      return html`<p class="muted">Level ${rung}: fill ${target} pipes. The water starts after ${delay} seconds.</p>`;
    };
    if (this.#stop === "paused")
      return overlay("Paused", mainButton("Resume", this.#togglePause), true);
    if (this.#isStopped)
      return overlay("Ready?", html`${goal(level)}${mainButton("Start", this.#togglePause)}`);
    if (phase === "won")
      return overlay("Round won", html`${goal(level + 1)}${mainButton("Next level", this.#next)}`);
    if (phase === "lost") {
      const text = `The water filled ${round.filled} of ${round.target} pipes. Lives left: ${lives}.`;
      return overlay(
        "Spilled",
        html`<p class="muted">${text}</p>${mainButton("Try again", this.#next)}`,
      );
    }
    if (phase === "playing") return nothing;
    const text = `You reached level ${level} with ${score} points.`;
    return overlay(
      "Game over",
      html`<p class="muted">${text}</p>${mainButton("New game", this.dealAnother)}`,
    );
  }

  protected game(): unknown {
    const { grid, round, level, score, lives } = this.#run;
    const [next = 0] = grid.queue;
    const canPlay = this.isInPlay && !this.autopilot;
    const draw = (cell: Cell) => {
      const isAimed = canPlay && cell.x === this.cursor.x && cell.y === this.cursor.y;
      const { mask, locked } = grid.tile(cell.x, cell.y);
      if (isAimed && !mask && !locked) return svg`<g class="ghost">${piece(next)}</g>`;
      const isHead = round.head?.x === cell.x && round.head.y === cell.y;
      const looks = [
        grid,
        level,
        lives,
        mask,
        locked,
        grid.filledEdges(cell.x, cell.y),
        isHead && round.progress,
      ];
      return guard(looks, () => tile(grid, cell, round));
    };
    const queue = grid.queue.map(
      (mask) =>
        html`<svg viewBox="-20 -20 40 40" role="img" aria-label=${this.#name(mask)}>${piece(mask)}</svg>`,
    );
    const isWaiting = round.phase === "waiting";
    const status = isWaiting
      ? `Water in ${Math.ceil(round.countdown)} s`
      : `${round.filled} of ${round.target} filled`;
    const share = isWaiting
      ? round.countdown / (pipeLevel(level).delay || 1)
      : round.filled / round.target;
    const hearts =
      lives > 5
        ? Number.isFinite(lives)
          ? lives
          : "∞"
        : html`<span class="lives" role="img" aria-label=${lives}>${Array.from({ length: lives }, () => icon("life"))}${lives ? "" : 0}</span>`;
    const label =
      "Pipe Mania board. Arrow keys move, Enter lays the next piece, F hurries the water, and P pauses.";
    return html`<header>
        <div><p class="eyebrow">Beat the water</p><h2>Pipe Mania</h2></div>
        ${iconButton("pause", "Pause", this.#togglePause, !this.isInPlay)}
        ${iconButton("again", "New game", this.dealAnother)}${this.muteButton()}
      </header>
      <section class="play">
        <div class="top stack">
          <dl class="stats panel">${stat("Score", score)}${stat("Level", level)}${stat("Lives", hearts)}</dl>
          <div class="panel queue" role="group" aria-label="Next pieces"><span class="eyebrow">Next</span>${queue}</div>
        </div>
        <div class="stage">${this.board(grid, label, draw)}<p class="notice">${this.#notice}</p>${this.#overlay()}</div>
        <div class="side stack">
          <div class="panel gauge ${isWaiting ? "waiting" : ""}">
            <b>${status}</b><span class="muted">${round.ahead} laid ahead${isWaiting ? `, ${round.target} to fill` : ""}</span>
            <div><div .style=${`width: ${100 * Math.min(share, 1)}%`}></div></div>
          </div>
          <div class="tools">
            <button ?disabled=${!canPlay} @click=${this.#hurry}>${icon("hurry")} Hurry</button>
            ${this.toggle("Autopilot", this.autopilot, () => {
              this.autopilot = !this.autopilot;
            })}
          </div>
          ${this.settings(
            SIZES,
            this.toggle("Drain", this.drain, () => {
              this.drain = !this.drain;
            }),
          )}
          <p class="keys">Click or press Enter to lay the next piece, starting from S. Pipes left dry cost points. F hurries the water.</p>
        </div>
      </section>`;
  }
}
