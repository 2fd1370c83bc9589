/** The scrubber, with a mark at each mistake. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { Text } from "../texts/text.js";
import type { Playhead } from "./playhead.js";

/** Marks closer together than one in this many would be drawn as one. */
const PLACES = 400;

function marks(mistakes: readonly number[], end: number): unknown {
  const places = new Set(mistakes.map((move) => Math.round((PLACES * move) / end) / PLACES));
  return [...places].map((place) => html`<span .style=${`--at: ${place}`}></span>`);
}

export function timeline(
  playhead: Playhead,
  mistakes: readonly number[],
  caption: string,
  text: Text,
  seek: (position: number) => void,
): TemplateResult {
  const { end, position, move, film } = playhead;
  const scrub = ({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber);
  return html`<div class="timeline" part="timeline">
    <div class="mistakes" aria-hidden="true">${guard([mistakes, end], () => marks(mistakes, end))}</div>
    <input type="range" min="0" max=${end} step=${film.flows ? "any" : 1}
      .value=${live(String(film.flows ? position : move))} @input=${scrub}
      aria-label=${text("replay.move")} aria-valuetext=${caption} />
  </div>`;
}
