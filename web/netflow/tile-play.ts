/** What Netwalk and Pipe Mania share on the screen: a cursor, and choosing another board. */

import { html, nothing, type TemplateResult } from "lit";
import {
  type Cell,
  DOWN,
  LEFT,
  type ManiaGame,
  type NetwalkGame,
  RIGHT,
  UP,
} from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { type BoardView, liveBoard } from "../board/board.js";
import { ARROWS, describeCell, isSame, stepped } from "../board/cells.js";
import { Gestures } from "../board/gestures.js";
import { Play } from "../shell/play.js";
import type { Shell } from "../shell/shell.js";
import type { Text } from "../texts/text.js";
import { button, tool } from "../widgets/buttons.js";
import type { Figures } from "./bests.js";
import type { Board } from "./board-query.js";
import { settings } from "./settings.js";
import { Sharing } from "./sharing.js";

const SIDES = [
  ["side.up", UP],
  ["side.right", RIGHT],
  ["side.down", DOWN],
  ["side.left", LEFT],
] as const;

/** The sides that a tile has stubs on, in words. */
export function describeMask(mask: number, text: Text): string {
  const sides = SIDES.filter(([, edge]) => mask & edge).map(([name]) => text(name));
  return sides.join(", ") || text("tile.empty");
}

/** What a game on the screen needs from its element. */
export interface TileHost<Game> {
  board: Board;
  /** It throws if there can be no such board. */
  newGame(changes: Partial<Board>): Game;
  /** These three give up the attempt in play. */
  start(game: Game): void;
  dealAnother(): void;
  restart(): void;
  link(): string | null;
  best(): Figures | undefined;
  /** Says whether any figure is a new best. */
  record(figures: Figures): boolean;
}

export abstract class TilePlay<Game extends NetwalkGame | ManiaGame> extends Play<Game> {
  protected cursor: Cell;
  readonly #gestures: Gestures;

  constructor(
    attempt: LiveAttempt<Game>,
    shell: Shell,
    protected readonly host: TileHost<Game>,
    hold?: () => void,
  ) {
    super(attempt, shell);
    this.cursor = { x: host.board.cols >> 1, y: host.board.rows >> 1 };
    this.#gestures = new Gestures(this.lens, {
      hover: (cell) => this.#aim(cell),
      key: (event) => this.#onBoardKey(event),
      tap: (cell, isShifted) => {
        this.#aim(cell);
        this.use(isShifted);
      },
      ...(hold && {
        hold: (cell) => {
          this.#aim(cell);
          hold();
        },
      }),
    });
    if (host.board.wrap) this.notices.teach("lesson.wrap", this.text("lesson.wrap"));
  }

  /** The player has tapped the cell under the cursor, or pressed Enter there. */
  protected abstract use(isShifted: boolean): void;
  /** What else each key does. */
  protected abstract get keys(): Readonly<Record<string, () => void>>;
  /** The sizes on offer, and the settings that only this game has. */
  protected abstract get choices(): { sizes: readonly string[]; extra: unknown };
  /** What the button that deals again is called. */
  protected abstract get dealAction(): "newBoard" | "newGame";

  protected get focusCell(): Cell {
    return this.cursor;
  }

  protected sharing(): Sharing {
    return new Sharing(this.shell, this.host.link());
  }

  override stop(): void {
    super.stop();
    this.#gestures.stop();
  }

  protected board(view: Omit<BoardView, "cursor">, label: string): TemplateResult {
    return liveBoard({ ...view, cursor: this.cursor }, label, this.text, this.#gestures);
  }

  /** Tells a screen reader what is under the cursor. */
  protected describeCursor(): void {
    const { text, cursor } = this;
    const { mask, locked, kind = "normal" } = this.game.grid.tile(cursor.x, cursor.y);
    const notes = [describeMask(mask, text)];
    if (kind !== "normal") notes.unshift(text(`tile.${kind}`));
    if (locked) notes.push(text("tile.locked"));
    this.shell.announce(`${describeCell(cursor, text)}: ${notes.join(", ")}`);
  }

  #aim(cell: Cell): void {
    if (isSame(cell, this.cursor)) return;
    this.cursor = cell;
    this.shell.redraw();
  }

  #onBoardKey(event: KeyboardEvent): void {
    const act = this.#binding(event);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  #binding({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const step = ARROWS[key];
    if (step) return () => this.#moveCursor(step);
    if (key === "Enter" || key === " ") return () => this.use(shiftKey);
    return this.keys[key.toLowerCase()];
  }

  #moveCursor(step: Cell): void {
    this.cursor = stepped(this.cursor, step, this.host.board);
    this.lens.reveal(this.cursor);
    this.describeCursor();
  }

  protected readonly dealAnother = (): void => {
    this.askToGiveUp(this.dealAction, this.host.dealAnother);
  };

  protected readonly choose = (changes: Partial<Board>): void => {
    const start = () => this.host.start(this.host.newGame({ netId: null, ...changes }));
    this.askToGiveUp(this.dealAction, start);
  };

  protected readonly share = (): void => {
    const sharing = this.sharing();
    this.openCard({ title: this.text("share.title"), body: () => sharing.render() });
  };

  protected pauseButtons(): unknown {
    const { text } = this;
    const restart = () => this.askToGiveUp("restart", this.host.restart);
    return html`${button(text("restart"), restart)}${button(text(this.dealAction), this.dealAnother)}`;
  }

  #settings(): TemplateResult {
    const { sizes, extra } = this.choices;
    return settings(this.host.board, sizes, extra, this.text, this.choose);
  }

  protected boardTools(): unknown {
    const { text } = this;
    if (this.shell.isFixed) return nothing;
    return html`${tool("add", text("new"), this.dealAnother, { label: text(this.dealAction) })}${this.settingsTool()}`;
  }

  /** Where there is room, the settings are on show instead. */
  protected settingsTool(): unknown {
    if (this.shell.layout === "roomy" || this.shell.isFixed) return nothing;
    const title = this.text("settings.title");
    const open = () => this.openCard({ title, body: () => this.#settings() });
    return tool("settings", this.text("settings"), open, { label: title });
  }

  /** What is said of a board that is over, with anything that is wrong with its log. */
  protected outcome(words: unknown, isFinal: boolean): TemplateResult {
    const { warning } = this.shell;
    const isDue = warning && this.attempt.hasBegun;
    return html`<div class="outcome" part=${isFinal ? "results" : nothing}>
      <p>${words} ${isDue ? html`<span class="amber" role="status">${warning}</span>` : nothing}</p>
      ${isFinal ? html`<slot name="results"></slot>` : nothing}
    </div>`;
  }

  protected settingsPanel(): unknown {
    return this.shell.layout === "roomy" && !this.shell.isFixed
      ? html`<div class="panel">${this.#settings()}</div>`
      : nothing;
  }
}
