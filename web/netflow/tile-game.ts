/** What Netwalk and Pipe Mania share: a seeded board of tiles, a cursor, and its settings. */

import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { live } from "lit/directives/live.js";
import {
  type Cell,
  DOWN,
  InputError,
  LEFT,
  type ManiaGame,
  type NetwalkGame,
  RIGHT,
  UP,
} from "piperunner";
import { flag, GameElement } from "../base.js";
import { type BoardView, liveBoard } from "../board/board.js";
import { ARROWS, cellUnder, describeCell, isSame } from "../board/cells.js";
import { boardStyles } from "../board/styles.js";
import { theme } from "../theme.js";
import { errorScreen } from "../widgets/cards.js";
import { styles } from "./styles.js";

/** Past this a tile is too small to hit, and a redraw too slow. */
const MAX_SIDE = 50;
const SIDES = { up: UP, right: RIGHT, down: DOWN, left: LEFT };

/** The names of the sides that a tile has stubs on. */
export function sidesOf(mask: number): string[] {
  return Object.entries(SIDES)
    .filter(([, edge]) => mask & edge)
    .map(([name]) => name);
}

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

export abstract class TileGame<Events> extends GameElement<Events> {
  static override styles = [theme, boardStyles, styles];
  static override properties: PropertyDeclarations = {
    cols: { type: Number },
    rows: { type: Number },
    seed: { type: Number },
    wrap: flag("wrap"),
  };
  declare cols: number;
  declare rows: number;
  declare seed: number;
  declare wrap: boolean;
  protected cursor: Cell = { x: 0, y: 0 };

  constructor(cols: number, rows: number) {
    super();
    this.cols = cols;
    this.rows = rows;
    this.seed = randomSeed();
    this.wrap = false;
  }

  abstract get game(): NetwalkGame | ManiaGame | null;
  /** Lets go of the game in play. */
  protected abstract discard(): void;
  /** Starts again from the properties. */
  protected abstract deal(): void;
  /** The player has clicked on a cell, or pressed Enter there. */
  protected abstract use(cell: Cell, isShifted: boolean): void;
  /** What else each key does. */
  protected abstract get keys(): Readonly<Record<string, () => void>>;
  protected abstract screen(): unknown;

  protected override willUpdate(changed: PropertyValues): void {
    if ([...changed.keys()].some((name) => name !== "autopilot" && name !== "noStorage"))
      this.restart();
  }

  protected readonly restart = (): void => {
    this.error = undefined;
    this.discard();
    this.guarded(() => {
      for (const [name, side] of Object.entries({ cols: this.cols, rows: this.rows })) {
        if (!(side >= 2 && side <= MAX_SIDE)) {
          throw new InputError(`invalid input: ${name}: got ${side}, expected 2 to ${MAX_SIDE}`);
        }
      }
      this.cursor = { x: this.cols >> 1, y: this.rows >> 1 };
      this.deal();
    });
    this.requestUpdate();
  };

  protected content(): unknown {
    return this.error ? errorScreen(this.error) : this.screen();
  }

  /** Tells a screen reader what is under the cursor. */
  protected describeCursor(): void {
    if (!this.game) return;
    const cell = this.cursor;
    const { mask, locked, kind } = this.game.grid.tile(cell.x, cell.y);
    const sides = sidesOf(mask).join(", ");
    const notes = [kind === "normal" ? "" : kind, sides || "empty", locked ? "locked" : ""];
    this.announce(`${describeCell(cell)}: ${notes.filter(Boolean).join(", ")}`);
  }

  protected board(view: BoardView, label: string, onMenu?: () => void): TemplateResult {
    return liveBoard({ ...view, cursor: this.cursor }, label, {
      pointermove: (event) => this.#aim(event),
      keydown: (event) => this.#onKey(event),
      click: (event) => {
        if (this.#aim(event)) this.use(this.cursor, event.shiftKey);
      },
      contextmenu: (event) => {
        if (!onMenu || !this.#aim(event)) return;
        event.preventDefault();
        onMenu();
      },
    });
  }

  /** Moves the cursor to the pointer, and says whether that is on the board. */
  #aim(event: MouseEvent): boolean {
    const cell = cellUnder(event);
    const isOnBoard = cell.x >= 0 && cell.y >= 0 && cell.x < this.cols && cell.y < this.rows;
    if (isOnBoard && !isSame(cell, this.cursor)) {
      this.cursor = cell;
      this.requestUpdate();
    }
    return isOnBoard;
  }

  #onKey(event: KeyboardEvent): void {
    const act = this.#binding(event);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  #binding({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const step = ARROWS[key];
    if (step) return () => this.#moveCursor(step);
    if (key === "Enter" || key === " ") return () => this.use(this.cursor, shiftKey);
    return this.keys[key.toLowerCase()];
  }

  #moveCursor(step: Cell): void {
    const { cols, rows } = this;
    this.cursor = {
      x: (this.cursor.x + step.x + cols) % cols,
      y: (this.cursor.y + step.y + rows) % rows,
    };
    this.describeCursor();
  }

  protected settings(sizes: readonly string[], extra: unknown = nothing): TemplateResult {
    const size = `${this.cols}×${this.rows}`;
    const resize = (event: Event) => {
      const [cols = 0, rows = 0] = (event.target as HTMLSelectElement).value.split("×").map(Number);
      this.cols = cols;
      this.rows = rows;
    };
    const reseed = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.reportValidity()) this.seed = input.valueAsNumber;
    };
    return html`<div class="panel settings">
      <label><span class="eyebrow">Size</span>
        <select @change=${resize}>${[...new Set([...sizes, size])].map((it) => html`<option .selected=${live(it === size)}>${it}</option>`)}</select>
      </label>
      <label><span class="eyebrow">Seed</span>
        <input type="number" required min="0" max="4294967295" .value=${String(this.seed)} @change=${reseed} />
      </label>
      ${this.toggle("Wrap edges", this.wrap, () => {
        this.wrap = !this.wrap;
      })}
      ${extra}
    </div>`;
  }

  protected toggle(label: unknown, isOn: boolean, act: () => void): TemplateResult {
    return html`<button class="toggle" aria-pressed=${Boolean(isOn)} @click=${act}>${label}</button>`;
  }

  protected readonly dealAnother = (): void => {
    this.seed = randomSeed();
  };
}
