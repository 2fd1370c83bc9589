/** What is beside the board in play: the figures, the badges and the palette. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Game, Hud, SystemStatus } from "piperunner/slim";
import type { Text } from "../texts/text.js";
import { iconButton } from "../widgets/buttons.js";
import { icon } from "../widgets/icons.js";
import { outOf, stat } from "../widgets/numbers.js";
import { tint } from "./board.js";
import { PENALTIES, type Penalty } from "./penalties.js";

export interface Shown {
  score: boolean;
  time: boolean;
  routed: boolean;
  /** Beside a host's own time limit, the par time would be taken for another. */
  par: boolean;
}

export function figures(hud: Hud, shown: Shown, text: Text): TemplateResult {
  const routed = hud.systems.filter((it) => it.finished).length;
  const clock = text.clock(hud.seconds);
  return html`<dl class="stats">
    ${shown.score ? stat(text("score"), text.number(hud.score)) : nothing}
    ${shown.time ? stat(text("time"), shown.par ? outOf(clock, text.clock(hud.parTime)) : clock) : nothing}
    ${shown.routed ? stat(text("routed"), outOf(text.number(routed), text.number(hud.systems.length))) : nothing}
  </dl>`;
}

export function badges(hud: Hud, showsPoints: boolean, text: Text): TemplateResult {
  const badge = (name: Penalty) => {
    const shown = hud[name];
    if (!shown || ("visible" in shown && !shown.visible)) return nothing;
    const words =
      "used" in shown
        ? text("badge.budget", { used: shown.used, total: shown.total })
        : `${text(`term.${name}`)} ${name === "hint" ? "" : text.number(shown.count)}`;
    const cost =
      showsPoints && shown.deduction
        ? html`<b dir="ltr">${text.signed(-shown.deduction)}</b>`
        : nothing;
    return html`<li class=${shown.band}>${words} ${cost}</li>`;
  };
  return html`<ul class="badges" aria-label=${text("penalties")}>${PENALTIES.map(badge)}</ul>`;
}

export interface PaletteActions {
  select(system: string): void;
  toggleLayer(system: string): void;
  clear(system: string): void;
}

export function layerLabel({ visible, symbol }: SystemStatus, text: Text): string {
  return text(visible ? "system.hide" : "system.show", { symbol });
}

function rowButtons(system: SystemStatus, text: Text, on: PaletteActions): TemplateResult {
  const { id, symbol, visible, canClear } = system;
  return html`${iconButton(visible ? "shown" : "hidden", layerLabel(system, text), () => on.toggleLayer(id))}
    ${iconButton("clear", text("system.clear", { symbol }), () => on.clear(id), !canClear)}`;
}

/** With `hasRows`, each system has its own buttons; without, it is a chip. */
export function palette(
  { hud, level }: Game,
  hasRows: boolean,
  text: Text,
  on: PaletteActions,
): TemplateResult {
  const entry = (system: SystemStatus) => {
    const { id, type, symbol, priority, locked, finished, length, budget, active } = system;
    const order = hud.priorityEnforced ? "system.required" : "system.recommended";
    const orderLabel = text(order, { priority: priority ?? 0 });
    const state = finished ? "finished" : locked ? "locked" : system.visible ? "" : "hidden";
    const sign = finished ? icon("done", "green") : icon(locked ? "lock" : "hidden");
    const used = (budget === null ? [length] : [length, budget]).map(text.number).join("/");
    return html`<li class="system ${active ? "active" : ""} ${state}" .style=${tint(system)}>
      <button class="choose" aria-pressed=${active} @click=${() => on.select(id)}>
        <span class="symbol">${symbol}</span>
        <span class="name"><span class=${hasRows ? "" : "unseen"}>${text(`system.${type}`)}</span>
          <small class=${system.budgetBand ?? "muted"}>${hasRows ? text("system.cells", { used }) : used}</small>
        </span>
        ${state ? html`${sign}<span class="unseen">${text(`system.${state}`)}</span>` : nothing}
        ${priority === null ? nothing : html`<span class="priority ${hud.priorityEnforced ? "" : "amber"}" role="img" title=${orderLabel} aria-label=${orderLabel}>${text.number(priority)}</span>`}
      </button>
      ${hasRows ? rowButtons(system, text, on) : nothing}
    </li>`;
  };
  const systems = level.routingOrder.flatMap((id) => hud.systems.filter((it) => it.id === id));
  const entries = systems.map((it) =>
    guard([JSON.stringify(it), hasRows, on, text], () => entry(it)),
  );
  return html`<ul class="palette" aria-label=${text("systems")}>${entries}</ul>`;
}
