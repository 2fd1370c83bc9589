/** The size, seed and switches of a board. They show the board in play until another is. */

import { html, type TemplateResult } from "lit";
import type { Text } from "../texts/text.js";
import { toggle } from "../widgets/buttons.js";
import { labelled } from "../widgets/fields.js";
import type { Board } from "./board-query.js";

const LARGEST_SEED = 2 ** 32 - 1;

export function settings(
  board: Board,
  sizes: readonly string[],
  extra: unknown,
  text: Text,
  choose: (changes: Partial<Board>) => void,
): TemplateResult {
  const size = `${board.cols}×${board.rows}`;
  const seed = board.netId ? "" : String(board.seed);
  const resize = (event: Event) => {
    const select = event.target as HTMLSelectElement;
    const [cols = 0, rows = 0] = select.value.split("×").map(Number);
    select.value = size;
    choose({ cols, rows });
  };
  const reseed = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const typed = input.valueAsNumber;
    if (!input.reportValidity()) return;
    input.value = seed;
    if (!Number.isNaN(typed)) choose({ seed: typed });
  };
  const putBack = (event: Event) => {
    (event.target as HTMLInputElement).value = seed;
  };
  const options = [...new Set([...sizes, size])].map((it) => {
    const [cols, rows] = it.split("×").map(Number);
    return html`<option .value=${it} .selected=${it === size}>${text("size", { cols, rows })}</option>`;
  });
  const seedInput = html`<input type="number" inputmode="numeric" min="0" max=${LARGEST_SEED} .value=${seed} @change=${reseed} @blur=${putBack} />`;
  return html`<div class="settings">
    ${labelled(text("settings.size"), html`<select @change=${resize}>${options}</select>`)}
    ${labelled(text("settings.seed"), seedInput)}
    ${toggle(text("settings.wrap"), board.wrap, () => choose({ wrap: !board.wrap }))}
    ${extra}
  </div>`;
}
