/** What Netwalk and Pipe Mania share: a seeded board of tiles, a cursor, and its settings. */

import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  svg,
  type TemplateResult,
} from "lit";
import { live } from "lit/directives/live.js";
import { type Cell, DOWN, type FlowGrid, InputError, LEFT, RIGHT, UP } from "../../index.js";
import { flag, GameElement } from "../base.js";
import {
  ARROWS,
  cellUnder,
  describeCell,
  errorScreen,
  floor,
  square,
  translate,
  viewBox,
} from "../parts.js";
import { theme } from "../theme.js";
import { styles } from "./styles.js";

/** Past this a tile is too small to hit, and a redraw too slow. */
const MAX_SIDE = 50;
const SIDES = [
  { edge: UP, name: "up", end: "0 -20" },
  { edge: RIGHT, name: "right", end: "20 0" },
  { edge: DOWN, name: "down", end: "0 20" },
  { edge: LEFT, name: "left", end: "-20 0" },
];

export const sidesOf = (mask: number) => SIDES.filter(({ edge }) => mask & edge);

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

export abstract class TileGame<Events> extends GameElement<Events> {
  static override styles = [theme, styles];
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
    [this.cols, this.rows, this.seed, this.wrap] = [cols, rows, randomSeed(), false];
  }

  /** Starts again from the properties. */
  protected abstract deal(): void;
  /** The player has clicked on a cell, or pressed Enter there. */
  protected abstract use(cell: Cell, isShifted: boolean): void;
  /** What else each key does. */
  protected abstract get keys(): Readonly<Record<string, () => void>>;
  protected abstract game(): unknown;

  protected override willUpdate(changed: PropertyValues): void {
    if ([...changed.keys()].some((name) => name !== "autopilot" && name !== "noStorage"))
      this.restart();
  }

  protected readonly restart = (): void => {
    this.error = undefined;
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
    return this.error ? errorScreen(this.error) : this.game();
  }

  protected describe(grid: FlowGrid, cell: Cell): void {
    const { mask, locked, kind } = grid.tile(cell.x, cell.y);
    const sides = sidesOf(mask)
      .map(({ name }) => name)
      .join(", ");
    const notes = [kind === "normal" ? "" : kind, sides || "empty", locked ? "locked" : ""];
    this.announce(`${describeCell(cell)}: ${notes.filter(Boolean).join(", ")}`);
  }

  protected board(
    grid: FlowGrid,
    label: string,
    draw: (cell: Cell) => unknown,
    onMenu?: () => void,
  ): TemplateResult {
    const aim = (event: MouseEvent) => {
      const { x, y } = cellUnder(event);
      const isOnBoard = x >= 0 && y >= 0 && x < grid.cols && y < grid.rows;
      if (isOnBoard && (x !== this.cursor.x || y !== this.cursor.y)) {
        this.cursor = { x, y };
        this.requestUpdate();
      }
      return isOnBoard;
    };
    const onKey = (event: KeyboardEvent) => {
      const step = ARROWS[event.key];
      const { x, y } = this.cursor;
      const move = (by: Cell) => {
        this.cursor = {
          x: (x + by.x + grid.cols) % grid.cols,
          y: (y + by.y + grid.rows) % grid.rows,
        };
        this.describe(grid, this.cursor);
      };
      const isUse = event.key === "Enter" || event.key === " ";
      const act = step
        ? () => move(step)
        : isUse
          ? () => this.use(this.cursor, event.shiftKey)
          : this.keys[event.key.toLowerCase()];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    const onContextMenu = (event: MouseEvent) => {
      if (!onMenu || !aim(event)) return;
      event.preventDefault();
      onMenu();
    };
    const cells = Array.from({ length: grid.cols * grid.rows }, (_, index) => {
      const cell = { x: index % grid.cols, y: Math.floor(index / grid.cols) };
      return svg`<g transform=${translate(cell)}>${draw(cell)}</g>`;
    });
    return html`<svg class="board live ${grid.wrap ? "wrapped" : ""}" viewBox=${viewBox(grid)} role="application"
      aria-label=${label} tabindex="0" data-focus @pointermove=${aim} @keydown=${onKey} @contextmenu=${onContextMenu}
      @click=${(event: MouseEvent) => aim(event) && this.use(this.cursor, event.shiftKey)}>
      ${floor(grid)}${cells}${svg`<g transform=${translate(this.cursor)}>${square("cursor")}</g>`}
    </svg>`;
  }

  protected settings(sizes: readonly string[], extra: unknown = nothing): TemplateResult {
    const size = `${this.cols}×${this.rows}`;
    const resize = (event: Event) => {
      const [cols = 0, rows = 0] = (event.target as HTMLSelectElement).value.split("×").map(Number);
      [this.cols, this.rows] = [cols, rows];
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
