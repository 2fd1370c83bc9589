/** What lies under the pipes: the drawing sheet, walls and structure. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Ground } from "piperunner/slim";
import type { Text } from "../texts/text.js";
import { CELL } from "./cells.js";

/** The cross-section that marks each structural element. */
const SECTIONS = {
  "w-flange": "M-8-13h16M-8 1h16M0-13v14",
  "bar-joist": "M-12-12h24M-12 0h24M-12 0l6-12 6 12 6-12 6 12",
  "cmu-wall": "M-12-13h24v14h-24zM-12-6h24M0-13v7M-6-6v7M6-6v7",
  column: "M-7-13h14v14h-14zM-7-13l14 14M7-13l-14 14",
  unknown: "M-8-8L8 8M8-8L-8 8",
};

const HATCH = svg`<pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect class="hatch-ground" width="7" height="7" /><path class="hatch-line" d="M3 0v7" />
</pattern>`;

/** The drawing sheet: its lines, its border, and the hatching that walls refer to. */
export function floor({ cols, rows }: { cols: number; rows: number }): TemplateResult {
  const [width, height] = [cols * CELL, rows * CELL];
  const across = Array.from({ length: rows }, (_, y) => `M0 ${y * CELL}h${width}`);
  const down = Array.from({ length: cols }, (_, x) => `M${x * CELL} 0v${height}`);
  return svg`
    ${HATCH}
    <rect class="floor" x="-1" y="-1" width=${width + 2} height=${height + 2} rx="3" />
    <path class="lines" d=${[...across, ...down].join("")} />`;
}

export function square(classes: string): TemplateResult {
  return svg`<rect class=${classes} x="-19" y="-19" width="38" height="38" rx="2" />`;
}

export function ground(ground: Ground, text?: Text): unknown {
  if (ground === "floor") return nothing;
  if (ground === "wall" || ground === "plate" || ground === "locked") return square(ground);
  const label = ground === "unknown" ? "" : text?.(`structure.${ground}`);
  const name = label
    ? svg`<text y="11" textLength=${Math.min(33, label.length * 4.4)} lengthAdjust="spacingAndGlyphs">${label}</text>`
    : nothing;
  return svg`<g class="structure ${ground}">${square("")}<path d=${SECTIONS[ground]} />${name}</g>`;
}

/** One cell's ground by itself, with no name on it. */
export function swatch(kind: Ground): TemplateResult {
  return html`<svg class="swatch" viewBox="-20 -20 40 40" aria-hidden="true">${ground(kind)}</svg>`;
}
