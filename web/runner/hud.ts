/** What is beside the board in play: the figures, the badges, the palette and the legend. */

import { html, nothing, type TemplateResult } from "lit";
import type { Badge, Hud, Scoring, SystemStatus } from "piperunner";
import { icon, iconButton } from "../widgets/icons.js";
import { clockTime, signed, stat } from "../widgets/numbers.js";
import type { Features } from "./attempt.js";
import { tint } from "./board.js";
import type { Controls } from "./controls.js";

export const KEYS =
  "Arrows lay pipe, Backspace takes it back, and Enter picks an end to start from. " +
  "1 to 9 choose a system, C clears it, V hides it, and P pauses.";

export function legend(scoring: Scoring, hasHint: boolean): TemplateResult {
  const terms: [string, number][] = [
    ["You start with", scoring.maxScore],
    ["Taking the par time", -scoring.timePenaltyAtPar],
    ["Each crossing", -scoring.crossingPenalty],
    ["Each route cleared", -scoring.reworkPenalty],
    ["Each cell over budget", -scoring.overBudgetPenaltyPerCell],
    ["Each cell of excess pipe", -scoring.excessPipePenaltyPerCell],
    ["Each system out of order", -scoring.outOfOrderPenalty],
    ["The hint", -scoring.hintPenalty],
    ["Every route efficient", scoring.efficiencyBonus],
  ];
  return pointsTable(terms.filter(([name]) => hasHint || name !== "The hint"));
}

export function pointsTable(terms: readonly [string, number][]): TemplateResult {
  const row = ([name, points]: [string, number], index: number) =>
    html`<tr class=${points === 0 ? "muted" : ""}><th scope="row">${name}</th>
      <td class=${index === 0 || points === 0 ? "" : points < 0 ? "red" : "green"}>${index === 0 ? points : signed(points)}</td></tr>`;
  return html`<table class="points">${terms.map(row)}</table>`;
}

export function figures(hud: Hud, features: Features): TemplateResult {
  const { systems } = hud;
  return html`
    <dl class="stats panel">
      ${features.liveScore ? stat("Score", hud.score) : nothing}
      ${features.timer ? stat("Time", html`${clockTime(hud.seconds)} <small>/ ${clockTime(hud.parTime)}</small>`) : nothing}
      ${stat("Routed", html`${systems.filter((it) => it.finished).length} <small>/ ${systems.length}</small>`)}
    </dl>`;
}

function badges(hud: Hud, features: Features): TemplateResult {
  const cost = (points: number) =>
    points && features.liveScore ? html`<b>${signed(-points)}</b>` : nothing;
  const badge = (name: string, { visible, band, count, deduction }: Badge, isCounted = true) =>
    visible
      ? html`<li class=${band}>${name} ${isCounted ? count : nothing} ${cost(deduction)}</li>`
      : nothing;
  const { budget } = hud;
  return html`<ul class="badges" aria-label="Penalties">
    ${badge("Crossings", hud.crossings)}
    ${budget ? html`<li class=${budget.band}>Budget ${budget.used}/${budget.total} ${cost(budget.deduction)}</li>` : nothing}
    ${badge("Excess pipe", hud.excess)} ${badge("Rework", hud.rework)}
    ${badge("Out of order", hud.outOfOrder)} ${badge("Hint used", hud.hint, false)}
  </ul>`;
}

function paletteEntry(
  system: SystemStatus,
  isEnforced: boolean,
  { play }: Controls,
): TemplateResult {
  const { id, name, symbol, priority, locked, finished, length, budget, visible } = system;
  const order = `${isEnforced ? "Required" : "Recommended"} order: ${priority}`;
  const status = finished ? icon("done", "green") : locked ? icon("lock") : nothing;
  const state = finished ? "finished" : locked ? "locked" : "";
  return html`<li class="system ${system.active ? "active" : ""} ${state}" .style=${tint(system)}>
    <button class="choose" aria-pressed=${system.active} @click=${() => play((game) => game.select(id))}>
      <span class="symbol">${symbol}</span>
      <span class="name">${name}
        <small class=${system.budgetBand ?? "muted"}>${budget === null ? length : `${length} / ${budget}`} cells</small>
      </span>
      ${status}<span class="unseen">${state}</span>
      ${priority === null ? nothing : html`<span class="priority ${isEnforced ? "" : "amber"}" role="img" title=${order} aria-label=${order}>${priority}</span>`}
    </button>
    ${iconButton(visible ? "shown" : "hidden", `${visible ? "Hide" : "Show"} ${symbol}`, () => play((game) => game.toggleLayer(id)))}
    ${iconButton("clear", `Clear ${symbol}`, () => play((game) => game.clear(id)), !system.canClear)}
  </li>`;
}

export function palette(controls: Controls, features: Features): TemplateResult {
  const { hud, level } = controls.game;
  const systems = level.routingOrder.flatMap((id) => hud.systems.filter((it) => it.id === id));
  const hint = html`<button class="hint" ?disabled=${!hud.hintAvailable} @click=${() => controls.play((game) => game.hint())}>
    ${icon("hint")} Hint ${signed(-hud.legend.hintPenalty)}
  </button>`;
  return html`
    <ul class="palette" aria-label="Systems">${systems.map((it) => paletteEntry(it, hud.priorityEnforced, controls))}</ul>
    ${badges(hud, features)}
    ${features.hint ? hint : nothing}
    <details class="panel">
      <summary><span aria-hidden="true">?</span> Scoring and keys</summary>
      ${legend(hud.legend, features.hint)}
      <p class="keys">${KEYS} ${features.hint ? "H takes the hint." : ""}</p>
    </details>`;
}
