/** `<net-walk>`: turn the tiles until every terminal is joined to the server. */

import { html, type TemplateResult } from "lit";
import { type Cell, NetwalkGame, type NetwalkMoveResult } from "piperunner";
import type { Turn } from "../board/board.js";
import { describeCell } from "../board/cells.js";
import type { NetWalkEvents, NetWalkOptions } from "../element-types.js";
import { LiveGame } from "../live-game.js";
import { icon, iconButton } from "../widgets/icons.js";
import { clockTime, stat } from "../widgets/numbers.js";
import { TileGame } from "./tile-game.js";

const SIZES = ["5×5", "7×7", "9×9", "11×11", "13×11"];
const LABEL =
  "Netwalk board. Arrow keys move, Enter turns a tile, L locks it, U undoes, R redoes, and H takes a hint.";

export class NetWalk extends TileGame<NetWalkEvents> implements NetWalkOptions {
  static override properties = { branching: { type: Number } };
  declare branching: number;

  #live: LiveGame<NetwalkGame> | undefined;
  #unsubscribe: (() => void) | undefined;
  #turn: Turn | undefined;
  #hinted: Cell | undefined;
  #isLocking = false;
  /** Whether it was paused for the player's absence, and so goes on when they are back. */
  #isAway = false;

  constructor() {
    super(7, 7);
    this.branching = 0.5;
  }

  get game(): NetwalkGame | null {
    return this.#live?.game ?? null;
  }

  protected discard(): void {
    this.#unsubscribe?.();
    this.#live?.runClock(false);
    this.#live = undefined;
    this.#turn = undefined;
    this.#hinted = undefined;
    this.#isAway = false;
  }

  protected deal(): void {
    const { cols, rows, seed, wrap, branching } = this;
    const game = new NetwalkGame({ cols, rows, seed, wrap, branching });
    this.#live = new LiveGame(game);
    this.#unsubscribe = game.subscribe(() => this.#follow(game));
  }

  #follow({ result }: NetwalkGame): void {
    this.requestUpdate();
    if (!result) return;
    this.#unsubscribe?.();
    this.sound.play("win");
    this.announce(`Solved in ${result.turns} turns`);
    const { turns, hints, seconds } = result;
    this.emit("solved", { seed: this.seed, turns, hints, seconds: Math.floor(seconds) });
  }

  protected suspend(): void {
    if (this.isInPlay) {
      this.#isAway = true;
      this.#live?.play((game) => game.pause());
    }
    this.#live?.runClock(false);
  }

  protected override updated(): void {
    if (this.#isAway && this.isWatched) {
      this.#isAway = false;
      this.#live?.play((game) => game.resume());
    }
    super.updated();
    this.#live?.runClock(this.isWatched && this.isInPlay);
  }

  /** The clock waits for the first move. */
  protected get isInPlay(): boolean {
    return this.#live?.startedAt !== undefined && this.game?.phase === "playing";
  }

  protected get focusKey(): unknown {
    return this.game?.phase === "solved";
  }

  protected get keys() {
    return { l: this.#lock, h: this.#hint, u: this.#undo, r: this.#redo };
  }

  /** Says whether the move was made and play goes on. */
  #play(move: (game: NetwalkGame) => NetwalkMoveResult): boolean {
    if (!this.#live || this.#live.game.result) return false;
    const { ok, effect, message } = this.#live.play(move);
    if (!ok) {
      this.sound.play("refuse");
      this.announce(message ?? "");
      return false;
    }
    this.#turn = undefined;
    this.#hinted = undefined;
    if (effect === "solved") return false;
    this.sound.play(effect === "locked" || effect === "unlocked" ? "select" : "step");
    this.describeCursor();
    return true;
  }

  protected use(at: Cell, isShifted: boolean): void {
    const steps = isShifted ? -1 : 1;
    if (this.#isLocking) this.#lock();
    else if (this.#play((game) => game.rotate(at.x, at.y, steps))) this.#turn = { at, steps };
  }

  readonly #lock = (): void => {
    const { x, y } = this.cursor;
    this.#play((game) => game.lock(x, y, !game.grid.tile(x, y).locked));
  };

  readonly #hint = (): void => {
    if (!this.#play((game) => game.hint())) return;
    const { x = 0, y = 0, steps = 0 } = this.game?.log().moves.at(-1) ?? {};
    this.cursor = { x, y };
    this.#hinted = this.cursor;
    this.#turn = { at: this.cursor, steps };
    this.announce(`Turned and locked ${describeCell(this.cursor)}`);
  };

  readonly #undo = (): void => {
    if (this.#play((game) => game.undo())) this.announce("Undone");
  };

  readonly #redo = (): void => {
    if (this.#play((game) => game.redo())) this.announce("Redone");
  };

  #tools({ hud }: NetwalkGame): TemplateResult {
    const toggleLocking = () => {
      this.#isLocking = !this.#isLocking;
      this.requestUpdate();
    };
    return html`<div class="tools">
      <button ?disabled=${!hud.canUndo} @click=${this.#undo}>${icon("undo")} Undo</button>
      <button ?disabled=${!hud.canRedo} @click=${this.#redo}>${icon("redo")} Redo</button>
      <button class="hint" @click=${this.#hint}>${icon("hint")} Hint</button>
      ${this.toggle(html`${icon("lock")} Lock tiles`, this.#isLocking, toggleLocking)}
    </div>`;
  }

  protected screen(): unknown {
    const { game } = this;
    if (!game) return undefined;
    const { phase, lit, tiles, looseStubs, turns, hints, seconds } = game.hud;
    const isSolved = phase === "solved";
    const view = { scene: game.scene(), turn: this.#turn, highlight: this.#hinted };
    const notice =
      lit === tiles && looseStubs > 0 ? "All lit, but the marked ends join nothing." : "";
    return html`<header>
        <div><p class="eyebrow">Light the network</p><h2>Netwalk</h2></div>
        ${iconButton("again", "Start this board again", this.restart)}${this.muteButton()}
      </header>
      <section class="play">
        <dl class="top stats panel">
          ${stat("Lit", html`${lit} <small>/ ${tiles}</small>`)}
          ${stat("Turns", turns)} ${stat("Time", clockTime(seconds))}
        </dl>
        <div class="stage">${this.board(view, LABEL, this.#lock)}<p class="notice">${notice}</p></div>
        <div class="side stack">
          ${isSolved ? html`<p class="panel success">${icon("done")} Solved. Hints used: ${hints}</p>` : this.#tools(game)}
          <button class=${isSolved ? "primary" : ""} ?data-focus=${isSolved} @click=${this.dealAnother}>New board</button>
          ${this.settings(SIZES)}
          <p class="keys">Join every terminal to the server. Click or press Enter to turn a tile, with Shift to turn it back. Right-click or press L to lock one that you are sure of.</p>
        </div>
      </section>`;
  }
}
