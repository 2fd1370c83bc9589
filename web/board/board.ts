/** A board as SVG. It takes plain data, and knows no game. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { Cell, Form, Role, Scene, SceneCell } from "piperunner/slim";
import type { Text } from "../texts/text.js";
import { CELL, isSame, translate } from "./cells.js";
import type { Gestures } from "./gestures.js";
import { floor, ground, square } from "./ground.js";
import { type Mark, mark } from "./marks.js";
import { type Patch, patchable } from "./patch.js";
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
  marks: readonly (Mark | undefined)[];
  /** Lets `pipes` be drawn again between redraws. */
  patch?: Patch;
}

/** The room around the cells for the border, in the units of the picture. */
const MARGIN = 3;

function viewBox({ cols, rows }: Scene): string {
  return `${-MARGIN} ${-MARGIN} ${cols * CELL + 2 * MARGIN} ${rows * CELL + 2 * MARGIN}`;
}

/** What the styles need to give a board the largest box that fits, and no larger. */
function proportions({ cols, rows }: Scene): string {
  const aspect = (cols * CELL + 2 * MARGIN) / (rows * CELL + 2 * MARGIN);
  return `--cols: ${cols}; --rows: ${rows}; --aspect: ${aspect}`;
}

function contents(cell: SceneCell, { paints }: Scene, turn: Turn | undefined): unknown {
  if (!turn || !isSame(cell, turn.at)) return shapes(cell.shapes, paints);
  const wires = cell.shapes.filter(({ role }) => role === "pipe");
  const upright = cell.shapes.filter(({ role }) => role !== "pipe");
  const turning = svg`<g class="turning" .style=${`--from: ${-90 * turn.steps}deg`}>${shapes(wires, paints)}</g>`;
  return svg`${keyed(turn, turning)}${shapes(upright, paints)}`;
}

/** A move changes few cells, and only those are drawn again. */
function eachCell(
  cells: readonly SceneCell[],
  dependsOn: (cell: SceneCell) => unknown[],
  draw: (cell: SceneCell) => unknown,
): unknown {
  const placed = (cell: SceneCell) =>
    guard(dependsOn(cell), () => svg`<g transform=${translate(cell)}>${draw(cell)}</g>`);
  return repeat(cells, ({ x, y }) => `${x} ${y}`, placed);
}

/** What lies under the pipes is a picture of its own, which the browser paints once. */
function underlay(scene: Scene, text: Text): TemplateResult {
  const grounds = () =>
    eachCell(
      scene.cells.filter((cell) => cell.ground !== "floor"),
      (cell) => [cell.ground, text],
      (cell) => ground(cell.ground, text),
    );
  return html`<svg class="underlay ${scene.wrap ? "wrapped" : ""}" viewBox=${viewBox(scene)} aria-hidden="true">
    ${guard([scene.cols, scene.rows], () => floor(scene))}${guard([scene, text], grounds)}
  </svg>`;
}

/** Everything on the board but its ground. */
export function pipes(scene: Scene, turn?: Turn): unknown {
  return guard([scene, turn], () =>
    eachCell(
      scene.cells.filter((cell) => cell.shapes.length > 0),
      (cell) => [cell, isSame(cell, turn?.at) && turn],
      (cell) => contents(cell, scene, turn),
    ),
  );
}

/** Anything that moves inside a picture has it painted again at every frame, so these are over it. */
function pulses(scene: Scene): unknown {
  const cellsWith = (role: Role, form: Form) =>
    scene.cells.filter(({ shapes }) => shapes.some((it) => it.role === role && it.form === form));
  // Once the active pipe is begun, its ringed head is where to look.
  const active = cellsWith("tip", "ring").length > 0 ? [] : cellsWith("active", "ring");
  return active.map((at) => mark({ at, kind: "pulse", label: "" }, scene));
}

function aim({ scene, cursor, ghost, highlight }: BoardView): TemplateResult {
  const piece = ghost ? svg`<g class="ghost">${shapes(ghost.shapes, scene.paints)}</g>` : nothing;
  return svg`${highlight ? svg`<g transform=${translate(highlight)}>${square("highlight")}</g>` : nothing}
    ${cursor ? svg`<g class="aim" transform=${translate(cursor)}>${piece}${square("cursor")}</g>` : nothing}`;
}

/**
 * The browser must make no gesture of a touch on the board. Its click would land on whatever has
 * taken the board's place, and the fling after a quick drag would use up the next tap on a button.
 */
function keepTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** A board to play on. */
export function liveBoard(
  view: BoardView,
  label: string,
  text: Text,
  on: Gestures,
): TemplateResult {
  const { scene, turn } = view;
  on.lens.cols = scene.cols;
  on.lens.rows = scene.rows;
  return html`<div class="lens" ${ref(on.lens.attach)}><div class="plan" part="board" .style=${proportions(scene)}>
    ${underlay(scene, text)}
    <svg class="board live" viewBox=${viewBox(scene)}
      role="application" aria-label=${label} tabindex="0" data-focus
      @pointerdown=${on.down} @pointermove=${on.move} @pointerup=${on.up} @pointercancel=${on.up}
      @contextmenu=${on.menu} @keydown=${on.actions.key} @touchstart=${keepTouch} @touchend=${keepTouch}>
      ${patchable(view.patch, pipes(scene, turn))}${aim(view)}
    </svg>
    ${guard([scene], () => pulses(scene))}${view.marks.map((it) => mark(it, scene))}
  </div></div>`;
}

/** A board to look at. */
export function stillBoard(
  scene: Scene,
  label: string,
  text: Text,
  marks: readonly Mark[] = [],
): TemplateResult {
  return html`<div class="lens" .style=${proportions(scene)}><div class="plan" part="board">
    ${underlay(scene, text)}
    <svg class="board" viewBox=${viewBox(scene)} role="img" aria-label=${label}>
      ${pipes(scene)}
    </svg>
    ${marks.map((it) => mark(it, scene))}
  </div></div>`;
}

/** One of several boards that are side by side. */
export function figure(caption: string, board: unknown): TemplateResult {
  return html`<figure><figcaption class="eyebrow">${caption}</figcaption>${board}</figure>`;
}

/** One cell by itself, as a piece in a queue. */
export function loneCell(cell: SceneCell, scene: Scene, label?: string): TemplateResult {
  const frame = `${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`;
  return html`<svg viewBox=${frame} role=${label ? "img" : nothing} aria-label=${label ?? nothing}>${shapes(cell.shapes, scene.paints)}</svg>`;
}
