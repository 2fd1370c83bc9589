/** `<net-walk>`: turn the tiles until every terminal is joined to the server. */

import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Cell, createFlowGrid, type FlowGrid } from "../../index.js";
import { clockTime, describeCell, icon, iconButton, square, stat } from "../parts.js";
import type { NetWalkEvents, NetWalkOptions } from "../types.js";
import { sidesOf, TileGame } from "./board.js";

const SIZES = ["5×5", "7×7", "9×9", "11×11", "13×11"];

export class NetWalk extends TileGame<NetWalkEvents> implements NetWalkOptions {
  static override properties = { branching: { type: Number } };
  declare branching: number;

  #grid!: FlowGrid;
  /** The board as dealt. Its tiles are drawn turned by `#angles`, so that a turn can be animated. */
  #dealt!: FlowGrid;
  #angles: number[] = [];
  #hinted: Cell | undefined;
  #isLocking = false;
  #turns = 0;
  #hints = 0;
  #seconds = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor() {
    super(7, 7);
    this.branching = 0.5;
  }

  protected deal(): void {
    this.suspend();
    const { cols, rows, seed, wrap, branching } = this;
    this.#grid = createFlowGrid({ cols, rows, seed, wrap });
    this.#grid.generateNet({ branching });
    this.#dealt = this.#grid.clone();
    [this.#angles, this.#hinted] = [[], undefined];
    this.#turns = this.#hints = this.#seconds = 0;
  }

  /** The clock runs from a turn until the board is solved or the player leaves. */
  protected suspend(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  protected get isInPlay(): boolean {
    return this.#timer !== undefined;
  }

  protected get focusKey(): unknown {
    return !this.error && this.#grid.solved;
  }

  protected get keys() {
    return { l: this.#lock, h: this.#hint };
  }

  protected use(cell: Cell, isShifted: boolean): void {
    if (this.#isLocking) this.#lock();
    else this.#turn(cell, isShifted ? -1 : 1);
  }

  #turn({ x, y }: Cell, steps: number): void {
    const grid = this.#grid;
    if (grid.solved) return;
    if (grid.tile(x, y).locked) {
      this.sound.play("refuse");
      return;
    }
    grid.rotate(x, y, steps);
    this.#angles[y * grid.cols + x] = (this.#angles[y * grid.cols + x] ?? 0) + 90 * steps;
    this.#turns++;
    this.#hinted = undefined;
    this.#timer ??= setInterval(() => {
      this.#seconds++;
      this.requestUpdate();
    }, 1000);
    this.sound.play(grid.solved ? "win" : "step");
    this.describe(grid, { x, y });
    if (!grid.solved) return;
    this.suspend();
    this.announce(`Solved in ${this.#turns} turns`);
    this.emit("solved", {
      seed: this.seed,
      turns: this.#turns,
      hints: this.#hints,
      seconds: this.#seconds,
    });
  }

  readonly #lock = (): void => {
    const { x, y } = this.cursor;
    if (this.#grid.solved) return;
    this.#grid.lock(x, y, !this.#grid.tile(x, y).locked);
    this.sound.play("select");
    this.describe(this.#grid, this.cursor);
  };

  readonly #hint = (): void => {
    const hint = this.#grid.hint();
    if (!hint) return;
    this.#hints++;
    this.#grid.lock(hint.at.x, hint.at.y, false);
    this.#turn(hint.at, hint.turns === 3 ? -1 : hint.turns);
    if (this.#grid.solved) return;
    this.#grid.lock(hint.at.x, hint.at.y, true);
    this.#hinted = this.cursor = hint.at;
    this.announce(`Turned and locked ${describeCell(hint.at)}`);
  };

  #tile({ x, y }: Cell, isLit: boolean, loose: number): unknown {
    const { mask, kind } = this.#dealt.tile(x, y);
    const wires = sidesOf(mask).map(({ end }) => `M0 0L${end}`);
    const isHinted = this.#hinted?.x === x && this.#hinted.y === y;
    const server = svg`<rect class="node" x="-12" y="-12" width="24" height="24" rx="4" />
      <path class="detail" d="M-6-5H6M-6 0H6M-6 5H6" />`;
    const terminal = svg`<rect class="node" x="-10" y="-8" width="20" height="16" rx="3" />
      ${isLit ? svg`<path class="detail" d="M-4 0l3 3 5-6" />` : nothing}`;
    return svg`${this.#grid.tile(x, y).locked ? square(isHinted ? "locked hinted" : "locked") : nothing}
      <g class=${isLit ? "lit" : "dark"}>
        <g class="turning" .style=${`rotate: ${this.#angles[y * this.#grid.cols + x] ?? 0}deg`}>
          <path class="wire" d=${wires.join("")} /><circle class="joint" r="3" />
        </g>
        ${kind === "source" ? server : wires.length === 1 ? terminal : nothing}
      </g>
      ${sidesOf(loose).map(({ end }) => svg`<circle class="loose" r="4" transform="scale(0.8) translate(${end})" />`)}`;
  }

  protected game(): unknown {
    const grid = this.#grid;
    const { lit, litCount } = grid.connectivity();
    const loose: number[] = [];
    // With everything lit, the player needs to be shown why they have not won.
    for (const { at, edge } of litCount === lit.length ? grid.problems().looseStubs : []) {
      loose[at.y * grid.cols + at.x] = (loose[at.y * grid.cols + at.x] ?? 0) | edge;
    }
    const draw = (cell: Cell) => {
      const index = cell.y * grid.cols + cell.x;
      return this.#tile(cell, lit[index] ?? false, loose[index] ?? 0);
    };
    const toggleLocking = () => {
      this.#isLocking = !this.#isLocking;
      this.requestUpdate();
    };
    const label =
      "Netwalk board. Arrow keys move, Enter turns a tile, L locks it, and H takes a hint.";
    const tools = html`<div class="tools">
      <button class="hint" @click=${this.#hint}>${icon("hint")} Hint</button>
      ${this.toggle(html`${icon("lock")} Lock tiles`, this.#isLocking, toggleLocking)}
    </div>`;
    return html`<header>
        <div><p class="eyebrow">Light the network</p><h2>Netwalk</h2></div>
        ${iconButton("again", "Start this board again", this.restart)}${this.muteButton()}
      </header>
      <section class="play">
        <dl class="top stats panel">
          ${stat("Lit", html`${litCount} <small>/ ${lit.length}</small>`)}
          ${stat("Turns", this.#turns)} ${stat("Time", clockTime(this.#seconds))}
        </dl>
        <div class="stage ${grid.solved ? "solved" : ""}">
          ${keyed(this.#dealt, this.board(grid, label, draw, this.#lock))}
          <p class="notice">${loose.length > 0 ? "All lit, but the marked ends join nothing." : ""}</p>
        </div>
        <div class="side stack">
          ${grid.solved ? html`<p class="panel success">${icon("done")} Solved. Hints used: ${this.#hints}</p>` : tools}
          <button class=${grid.solved ? "primary" : ""} ?data-focus=${grid.solved} @click=${this.dealAnother}>New board</button>
          ${this.settings(SIZES)}
          <p class="keys">Join every terminal to the server. Click or press Enter to turn a tile, with Shift to turn it back. Right-click or press L to lock one that you are sure of.</p>
        </div>
      </section>`;
  }
}
