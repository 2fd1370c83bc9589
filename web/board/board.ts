/** A board as SVG. It takes plain data, and knows no game. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import type { Cell, Scene, SceneCell } from "piperunner";
import { CELL, isSame, translate } from "./cells.js";
import { floor, ground, square } from "./ground.js";
import { shapes } from "./shapes.js";

/** A tile that has just been turned clockwise by quarter turns. Each new object is animated. */
export interface Turn {
  at: Cell;
  steps: number;
}

export interface BoardView {
  scene: Scene;
  /** The cell that the pointer or the keys are on. */
  cursor?: Cell;
  /** A piece to show faintly under the cursor. */
  ghost?: SceneCell | undefined;
  highlight?: Cell | undefined;
  turn?: Turn | undefined;
  /** Whether a finger on the board drags, rather than scrolls the page. */
  isDragged?: boolean;
  /** Takes the board out of the order of the Tab key. */
  isCovered?: boolean;
}

type Heard =
  | "pointerdown"
  | "pointermove"
  | "pointerup"
  | "pointercancel"
  | "click"
  | "contextmenu"
  | "keydown";
export type BoardListeners = { [Name in Heard]?: (event: SVGElementEventMap[Name]) => void };

/** The picture's frame, with a margin for its border. */
function viewBox({ cols, rows }: Scene): string {
  return `-3 -3 ${cols * CELL + 6} ${rows * CELL + 6}`;
}

function contents(cell: SceneCell, { paints }: Scene, turn: Turn | undefined): unknown {
  if (!turn || !isSame(cell, turn.at)) return shapes(cell.shapes, paints);
  const pipes = cell.shapes.filter(({ role }) => role === "pipe");
  const upright = cell.shapes.filter(({ role }) => role !== "pipe");
  const turning = svg`<g class="turning" .style=${`--from: ${-90 * turn.steps}deg`}>${shapes(pipes, paints)}</g>`;
  return svg`${keyed(turn, turning)}${shapes(upright, paints)}`;
}

function picture(scene: Scene, turn?: Turn): TemplateResult {
  const cells = scene.cells.map(
    (cell) =>
      svg`<g transform=${translate(cell)}>${ground(cell)}${contents(cell, scene, turn)}</g>`,
  );
  return svg`${floor(scene)}${cells}`;
}

function marks({ scene, cursor, ghost, highlight }: BoardView): TemplateResult {
  const piece = ghost ? svg`<g class="ghost">${shapes(ghost.shapes, scene.paints)}</g>` : nothing;
  return svg`${highlight ? svg`<g transform=${translate(highlight)}>${square("highlight")}</g>` : nothing}
    ${cursor ? svg`<g class="aim" transform=${translate(cursor)}>${piece}${square("cursor")}</g>` : nothing}`;
}

/** The click that follows a tap would land on whatever has taken the board's place by then. */
function withoutClick(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** A board to play on. */
export function liveBoard(view: BoardView, label: string, on: BoardListeners): TemplateResult {
  const { scene, turn } = view;
  return html`<svg class="board live ${view.isDragged ? "dragged" : ""} ${scene.wrap ? "wrapped" : ""}"
    viewBox=${viewBox(scene)} role="application" aria-label=${label} tabindex=${view.isCovered ? -1 : 0} data-focus
    @pointerdown=${on.pointerdown} @pointermove=${on.pointermove} @pointerup=${on.pointerup}
    @pointercancel=${on.pointercancel} @click=${on.click} @contextmenu=${on.contextmenu} @keydown=${on.keydown}
    @touchend=${view.isDragged ? withoutClick : undefined}>
    ${guard([scene, turn], () => picture(scene, turn))}${marks(view)}
  </svg>`;
}

/** A board to look at. */
export function stillBoard(scene: Scene, label: string): TemplateResult {
  return html`<svg class="board ${scene.wrap ? "wrapped" : ""}" viewBox=${viewBox(scene)} role="img" aria-label=${label}>
    ${guard([scene], () => picture(scene))}
  </svg>`;
}

/** One cell by itself, as a piece in a queue. */
export function loneCell(cell: SceneCell, scene: Scene, label: string): TemplateResult {
  const frame = `${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`;
  return html`<svg viewBox=${frame} role="img" aria-label=${label}>${shapes(cell.shapes, scene.paints)}</svg>`;
}
