/** A row of tabs over the panel of the chosen one. */

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";

/** Each tab is its key and its name. The arrow keys go from one to the next. */
export function tabs<Key extends string>(
  all: readonly (readonly [Key, string])[],
  chosen: Key,
  pick: (key: Key) => void,
  panel: unknown,
): TemplateResult {
  const walk = (event: KeyboardEvent) => {
    const row = event.currentTarget as HTMLElement;
    const forward = getComputedStyle(row).direction === "rtl" ? "ArrowLeft" : "ArrowRight";
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    const index = all.findIndex(([key]) => key === chosen) + (event.key === forward ? 1 : -1);
    const next = row.children[(index + all.length) % all.length] as HTMLElement;
    next.focus();
    next.click();
  };
  const tab = ([key, name]: readonly [Key, string]) =>
    html`<button part="button tab" class="toggle" role="tab" id="tab-${key}" aria-selected=${key === chosen}
      tabindex=${key === chosen ? 0 : -1} @click=${() => pick(key)}>${name}</button>`;
  const body = html`<div class="scroll stack" role="tabpanel" tabindex="0" aria-labelledby="tab-${chosen}">${panel}</div>`;
  return html`<div class="tabs" role="tablist" @keydown=${walk}>${all.map(tab)}</div>${keyed(chosen, body)}`;
}
