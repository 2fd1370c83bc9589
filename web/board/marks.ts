/** Rings and words over a board. They are HTML, so the words are legible at any size of cell. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Cell, Scene } from "piperunner";

export interface Mark {
  at: Cell;
  /** A pulse rings an active endpoint and a guide the cell to play, a cost fades, and a charge stays. */
  kind: "pulse" | "guide" | "cost" | "charge";
  label: string;
}

export function mark(shown: Mark | undefined, { cols, rows }: Scene): unknown {
  if (!shown) return nothing;
  const { at, kind, label } = shown;
  const place = `--x: ${(at.x + 0.5) / cols}; --y: ${(at.y + 0.5) / rows}`;
  const ring = kind === "guide" || kind === "pulse" ? html`<span class="ring"></span>` : nothing;
  const words = label ? html`<span class="words">${label}</span>` : nothing;
  // Two rows give a cost the room to clear the finger.
  const side = at.y < (kind === "cost" ? 2 : 1) ? "below" : "above";
  const drawn: TemplateResult = html`<div class="mark ${kind} ${side}" aria-hidden="true" .style=${place}>${ring}${words}</div>`;
  // Each new cost is a new element, whose fading starts again.
  return kind === "cost" ? keyed(shown, drawn) : drawn;
}
