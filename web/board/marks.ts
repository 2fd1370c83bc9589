/** Rings and words over a board. They are HTML, so the words are legible at any size of cell. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Cell, Scene } from "piperunner/slim";

export interface Mark {
  at: Cell;
  /** A pulse rings an active endpoint and a guide the cell to play, a cost fades, and a charge stays.
   * A fault rings a cell that is wrong, and a spot the cell of the move on show. */
  kind: "pulse" | "guide" | "cost" | "charge" | "fault" | "spot";
  label: string;
  /** A cell that the words must not hide. */
  clearOf?: Cell | null;
}

/** Where the words go: above the cell if they can, and a row further off if they must. */
function sideOf({ at, kind, clearOf }: Mark, rows: number): string {
  // Two rows give a cost the room to clear the finger.
  const hasRoomAbove = at.y >= (kind === "cost" ? 2 : 1);
  if (!hasRoomAbove) return clearOf?.y === at.y + 1 ? "below far" : "below";
  if (clearOf?.y !== at.y - 1) return "above";
  return at.y < rows - 1 ? "below" : "above far";
}

export function mark(shown: Mark | undefined, { cols, rows }: Scene): unknown {
  if (!shown) return nothing;
  const { at, kind, label } = shown;
  const place = `--x: ${(at.x + 0.5) / cols}; --y: ${(at.y + 0.5) / rows}`;
  const ring = kind === "cost" || kind === "charge" ? nothing : html`<span class="ring"></span>`;
  const words = label ? html`<span class="words" dir="auto">${label}</span>` : nothing;
  const side = sideOf(shown, rows);
  const drawn: TemplateResult = html`<div class="mark ${kind} ${side}" aria-hidden="true" .style=${place}>${ring}${words}</div>`;
  // Each new cost is a new element, whose fading starts again.
  return kind === "cost" ? keyed(shown, drawn) : drawn;
}
