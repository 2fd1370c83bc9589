/** What the pointer and the keys do on the editor's board: paint cells, and carry endpoints. */

import type { Cell } from "piperunner/slim";
import { ARROWS, describeCell, isSame, stepped } from "../board/cells.js";
import type { BoardActions, Pen } from "../board/gestures.js";
import type { Lens } from "../board/lens.js";
import type { Frame } from "../shell/frame.js";
import type { Text } from "../texts/text.js";
import {
  type Endpoint,
  endpointAt,
  type Glyph,
  painted,
  sizeOf,
  TERRAINS,
  withSystem,
} from "./draft.js";
import type { Drafting } from "./drafting.js";

export function terrainName(glyph: Glyph, text: Text): string {
  const terrain = TERRAINS[glyph];
  return text(
    terrain === "wall" || terrain === "floor" ? `editor.${terrain}` : `structure.${terrain}`,
  );
}

/** Every cell from one to the next, since a quick drag skips some. */
function cellsTo(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis: "x" | "y", step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => ({
    x: along("x", step + 1),
    y: along("y", step + 1),
  }));
}

export class Canvas implements BoardActions, Pen {
  readonly pen: Pen = this;
  brush: Glyph = "#";
  #cursor: Cell = { x: 0, y: 0 };
  /** An endpoint that has been picked up, and the draft that it was picked up in. */
  #held: (Endpoint & { systems: unknown }) | undefined;
  #stroke: { hasMoved: boolean } | undefined;

  constructor(
    readonly drafting: Drafting,
    readonly frame: Frame,
    readonly lens: Lens,
  ) {}

  get cursor(): Cell {
    const { cols, rows } = sizeOf(this.drafting.draft);
    return { x: Math.min(this.#cursor.x, cols - 1), y: Math.min(this.#cursor.y, rows - 1) };
  }

  /** The endpoint in hand. Any other change to the systems, such as an undo, drops it. */
  get held(): { id: string; at: Cell } | undefined {
    const { systems } = this.drafting.draft;
    const system = this.#held?.systems === systems ? systems[this.#held.system] : undefined;
    if (!system || !this.#held) return undefined;
    const [x, y] = system[this.#held.end];
    return { id: system.id, at: { x, y } };
  }

  grabs(): boolean {
    return true;
  }

  press(cell: Cell): void {
    const { draft } = this.drafting;
    const endpoint = endpointAt(draft, cell);
    // The rubber has to reach a wall that is under an endpoint.
    const isRubbing = this.brush === "." && draft.grid[cell.y]?.[cell.x] !== ".";
    this.#cursor = cell;
    this.#stroke = { hasMoved: this.held !== undefined };
    if (!this.held && endpoint && !isRubbing) this.#held = { ...endpoint, systems: draft.systems };
    else this.#apply([cell]);
    this.frame.redraw();
  }

  drag(cell: Cell): void {
    if (!this.#stroke || isSame(cell, this.#cursor)) return;
    this.#stroke.hasMoved = true;
    this.#apply(cellsTo(this.#cursor, cell));
    this.#cursor = cell;
  }

  /** An endpoint that was only tapped stays in hand, for the next tap to put down. */
  release(isLifted: boolean): void {
    if (this.#stroke?.hasMoved || !isLifted) this.#held = undefined;
    this.#stroke = undefined;
    this.frame.redraw();
  }

  hover(cell: Cell): void {
    if (isSame(cell, this.#cursor)) return;
    this.#cursor = cell;
    this.frame.redraw();
  }

  readonly key = (event: KeyboardEvent): void => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#binding(event);
    if (!act) return;
    event.preventDefault();
    act();
    this.lens.reveal(this.cursor);
    this.frame.announce(this.#describe());
  };

  #binding({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const step = ARROWS[key];
    const brush = /^\d$/.test(key) && (Object.keys(TERRAINS) as Glyph[])[Number(key) - 1];
    if (step) return () => this.#walk(step, shiftKey);
    if (brush) return () => Object.assign(this, { brush });
    if (key === "Escape" && this.held) return () => this.release(false);
    if (key === "Delete" || key === "Backspace") {
      return () => this.drafting.edit(painted(this.drafting.draft, this.cursor, "."));
    }
    if (key !== "Enter" && key !== " ") return undefined;
    return () => {
      this.press(this.cursor);
      this.release(true);
    };
  }

  #walk(step: Cell, isPainting: boolean): void {
    this.#cursor = stepped(this.cursor, step, sizeOf(this.drafting.draft));
    if (isPainting && !this.held) this.#apply([this.#cursor]);
  }

  #apply(cells: readonly Cell[]): void {
    const held = this.held && this.#held;
    let { draft } = this.drafting;
    for (const cell of cells) {
      draft = held
        ? withSystem(draft, held.system, { [held.end]: [cell.x, cell.y] })
        : painted(draft, cell, this.brush);
    }
    this.drafting.edit(draft, this.#stroke);
    if (held) held.systems = this.drafting.draft.systems;
  }

  #describe(): string {
    const { text } = this.frame;
    const { draft } = this.drafting;
    const { cursor, held } = this;
    const system = draft.systems[endpointAt(draft, cursor)?.system ?? -1]?.id;
    const terrain = terrainName(draft.grid[cursor.y]?.[cursor.x] as Glyph, text);
    const what = system === undefined ? terrain : text("editor.endOf", { system });
    const doing = held
      ? text("editor.holding", { system: held.id })
      : text("editor.brush", { brush: terrainName(this.brush, text) });
    return `${describeCell(cursor, text)}: ${what}. ${doing}`;
  }
}
