/** A Netwalk on the screen. */

import { html, nothing, type TemplateResult } from "lit";
import { type Cell, GaveUpError, NetwalkGame, type NetwalkMoveResult } from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import type { Turn } from "../board/board.js";
import { describeCell } from "../board/cells.js";
import type { Mark } from "../board/marks.js";
import type { Notice } from "../shell/notices.js";
import type { Parts } from "../shell/play.js";
import type { Shell } from "../shell/shell.js";
import { button, mainButton, tool } from "../widgets/buttons.js";
import { outOf, stat } from "../widgets/numbers.js";
import { Sharing } from "./sharing.js";
import { type TileHost, TilePlay } from "./tile-play.js";

const SIZES = ["5×5", "7×7", "9×9", "11×11", "13×11"];
const FIRST_TURN = "guide.turn";
/** A hint's search blocks the page. Only a pasted board can take this long. */
const HINT_SECONDS = 2;
const BUZZ_MILLISECONDS = 15;

/** What a tap does. */
const MODES = ["right", "left", "lock"] as const;

/** The dark tile that is nearest to the server. */
function tileToTurnFirst({ grid }: NetwalkGame): Cell | undefined {
  const { islands } = grid.problems();
  const server = grid.serverPos ?? { x: 0, y: 0 };
  const distance = ({ x, y }: Cell) => Math.abs(x - server.x) + Math.abs(y - server.y);
  return islands.flat().sort((a, b) => distance(a) - distance(b))[0];
}

export class NetwalkPlay extends TilePlay<NetwalkGame> {
  #mode: (typeof MODES)[number] = "right";
  #turn: Turn | undefined;
  #hinted: Cell | undefined;
  #guide: Mark | undefined;

  constructor(attempt: LiveAttempt<NetwalkGame>, shell: Shell, host: TileHost<NetwalkGame>) {
    super(attempt, shell, host, () => this.#hold());
    const at = this.notices.isNew(FIRST_TURN) ? tileToTurnFirst(this.game) : undefined;
    const label = this.text(shell.isTouch ? "guide.turn.touch" : "guide.turn.mouse");
    this.#guide = at && { at, kind: "guide", label, clearOf: this.game.grid.serverPos };
  }

  protected follow(): void {
    if (!this.#guide || this.game.hud.turns === 0) return;
    this.#guide = undefined;
    this.notices.lessons?.learn(FIRST_TURN);
  }

  /** The board has just been solved. */
  celebrate(): void {
    const { turns, hints, seconds } = this.game.hud;
    // A board that hints helped with, or that the player brought, sets no best.
    this.isNewBest = hints === 0 && !this.host.board.netId && this.host.record({ seconds, turns });
    this.notices.clear();
    this.shell.sound.play("win");
    this.shell.announce(this.#solvedLine());
  }

  protected get moment(): string {
    return String(this.game.phase === "solved");
  }

  protected get keys() {
    return { l: () => this.#lock(), h: this.#hint, u: this.#undo, r: this.#redo };
  }

  protected get dealAction() {
    return "newBoard" as const;
  }

  protected get choices() {
    return { sizes: SIZES, extra: button(this.text("share.orPaste"), this.share) };
  }

  protected override sharing(): Sharing {
    const open = (netId: string) => {
      const game = this.host.newGame({ netId });
      if (game.result) return this.text("share.solvedAlready");
      this.askToGiveUp("newBoard", () => this.host.start(game));
      return undefined;
    };
    const own = new NetwalkGame(this.game.setup).grid.toNetId();
    return new Sharing(this.shell, this.host.link(), { own, open });
  }

  /** Says whether the move was made and play goes on. */
  #play(move: (game: NetwalkGame) => NetwalkMoveResult): boolean {
    if (this.game.result) return false;
    const { ok, effect, reason } = this.attempt.play(move);
    if (!ok) {
      const unlock = this.shell.isTouch ? "netwalk.unlock.touch" : "netwalk.unlock.mouse";
      const how = reason === "locked" ? ` ${this.text(unlock)}` : "";
      this.refuse(this.text(`netwalk.refused.${reason}`) + how);
      return false;
    }
    this.#turn = undefined;
    this.#hinted = undefined;
    this.notices.moved();
    if (effect === "solved") return false;
    this.shell.sound.play(effect === "locked" || effect === "unlocked" ? "select" : "step");
    this.describeCursor();
    return true;
  }

  protected use(isShifted: boolean): void {
    const at = this.cursor;
    const chosenWay = this.#mode === "left" ? -1 : 1;
    const steps = isShifted ? -chosenWay : chosenWay;
    if (this.#mode === "lock") this.#lock();
    else if (this.#play((game) => game.rotate(at.x, at.y, steps))) this.#turn = { at, steps };
  }

  #hold(): void {
    const canBuzz = this.shell.isTouch && navigator.userActivation?.hasBeenActive;
    if (this.#lock() && canBuzz) navigator.vibrate?.(BUZZ_MILLISECONDS);
  }

  #lock(): boolean {
    const { x, y } = this.cursor;
    return this.#play((game) => game.lock(x, y, !game.grid.tile(x, y).locked));
  }

  readonly #hint = (): void => {
    if (!this.attempt.has("hint")) return;
    try {
      if (!this.#play((game) => game.hint({ timeLimit: HINT_SECONDS }))) return;
    } catch (error) {
      if (!(error instanceof GaveUpError)) throw error;
      this.refuse(this.text("netwalk.gaveUp"));
      return;
    }
    const { x = 0, y = 0, steps = 0 } = this.game.log().moves.at(-1) ?? {};
    this.cursor = { x, y };
    this.#hinted = this.cursor;
    this.#turn = { at: this.cursor, steps };
    this.lens.reveal(this.cursor);
    this.shell.announce(
      this.text("netwalk.hinted", { cell: describeCell(this.cursor, this.text) }),
    );
  };

  readonly #undo = (): void => {
    if (this.#play((game) => game.undo())) this.shell.announce(this.text("netwalk.undone"));
  };

  readonly #redo = (): void => {
    if (this.#play((game) => game.redo())) this.shell.announce(this.text("netwalk.redone"));
  };

  protected parts(): Parts {
    const { text, game } = this;
    const { phase, lit, tiles, turns, seconds } = game.hud;
    const isSolved = phase === "solved";
    const marks = [isSolved ? undefined : this.#guide];
    const view = { scene: game.scene(), turn: this.#turn, highlight: this.#hinted, marks };
    return {
      eyebrow: text("netwalk.eyebrow"),
      title: text("netwalk.name"),
      figures: html`<dl class="stats">
        ${stat(text("netwalk.lit"), outOf(text.number(lit), text.number(tiles)))}
        ${stat(text("netwalk.turns"), text.number(turns))}
        ${this.attempt.has("timer") ? stat(text("time"), text.clock(seconds)) : nothing}
      </dl>`,
      status: this.#status(),
      help: this.#help(),
      stage: this.board(view, text("netwalk.board")),
      controls: html`<div class="stack" ?inert=${phase === "paused"}>
        ${isSolved ? this.#outcome() : this.#tools()}${this.settingsPanel()}
      </div>`,
    };
  }

  #status(): Notice | undefined {
    const { phase, lit, tiles, looseStubs } = this.game.hud;
    if (phase === "solved") return { text: this.#solvedLine(), tone: "success" };
    if (lit < tiles || looseStubs === 0) return undefined;
    return { text: this.text("netwalk.looseEnds"), tone: "refusal" };
  }

  #solvedLine(): string {
    const { turns, seconds } = this.game.hud;
    return this.text("netwalk.solved", { count: turns, time: this.text.clock(seconds) });
  }

  #help(): string {
    if (this.#hinted) return this.text("netwalk.help.hinted");
    const device = this.shell.isTouch ? "touch" : "mouse";
    return this.text(
      this.#mode === "lock" ? `netwalk.help.lock.${device}` : `netwalk.help.${device}`,
    );
  }

  #tools(): TemplateResult {
    const { text } = this;
    const { canUndo, canRedo } = this.game.hud;
    const modes = MODES.map((mode) => {
      const pick = () => {
        // Pressing the padlock again goes back to turning.
        this.#mode = mode === "lock" && this.#mode === "lock" ? "right" : mode;
        this.shell.redraw();
      };
      const options = { label: text(`netwalk.${mode}.label`), isOn: this.#mode === mode };
      return tool(mode, text(`netwalk.${mode}`), pick, options);
    });
    return html`<div class="tools">
        <div class="modes" role="group" aria-label=${text("netwalk.modes")}>${modes}</div>
        ${tool("undo", text("netwalk.undo"), this.#undo, { isDisabled: !canUndo })}
        ${tool("redo", text("netwalk.redo"), this.#redo, { isDisabled: !canRedo })}
      </div>
      <div class="tools">
        ${this.attempt.has("hint") ? tool("hint", text("hint"), this.#hint) : nothing}${this.boardTools()}${this.viewTools()}
      </div>`;
  }

  #outcome(): TemplateResult {
    const { text } = this;
    const { hints } = this.game.hud;
    const { seconds, turns } = this.host.best() ?? {};
    const best =
      seconds === undefined || turns === undefined
        ? ""
        : text(this.isNewBest ? "netwalk.newBest" : "netwalk.best", {
            time: this.text.clock(seconds),
            count: turns,
          });
    const helped = hints > 0 ? text("netwalk.hints", { count: hints }) : "";
    return html`${this.outcome(`${helped} ${best}`, true)}
      <div class="tools">
        ${this.waysOn(mainButton(text("newBoard"), this.dealAnother))}${this.replayTool()}${this.settingsTool()}${this.viewTools()}
      </div>`;
  }

  protected helpCard(): unknown {
    const { text, shell } = this;
    const keys = `${text("netwalk.keys")} ${this.attempt.has("hint") ? text("runner.hintKey") : ""}`;
    return html`<p>${text("netwalk.rules")}</p>
      <p>${text(shell.isTouch ? "netwalk.rules.touch" : "netwalk.rules.mouse")}</p>
      <p>${text("lesson.wrap")}</p>
      <p class="keys">${shell.isTouch ? text("help.zoom") : keys}</p>`;
  }
}
