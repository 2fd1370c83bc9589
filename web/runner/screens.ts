/** The screens before and after play. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  level as catalogueLevel,
  type Game,
  isPriorityEnforced,
  type Level,
  type Score,
  type Scoring,
  solveByHints,
} from "piperunner";
import { stillBoard } from "../board/board.js";
import { mainButton } from "../widgets/cards.js";
import { icon } from "../widgets/icons.js";
import { clockTime, stat } from "../widgets/numbers.js";
import type { Features } from "./attempt.js";
import type { BestRoutes } from "./best.js";
import { tint } from "./board.js";
import { KEYS, legend, pointsTable } from "./hud.js";
import type { Bests } from "./save.js";

const COVER_LEVEL = 23;

function stars(count: number): TemplateResult {
  return html`<span class="stars" role="img" aria-label="${count} of 3 stars">
    ${[1, 2, 3].map((rank) => icon("star", rank <= count ? "earned" : ""))}
  </span>`;
}

export const loadingScreen = html`<section class="message" role="status"><div class="spinner"></div><p>Loading…</p></section>`;

function cover(): TemplateResult {
  const level = catalogueLevel(COVER_LEVEL);
  return stillBoard(level.scene(solveByHints(level)), "A floor plan with four pipes routed");
}

export function menu(
  scoring: Scoring,
  hasHint: boolean,
  mute: TemplateResult,
  play: () => void,
): TemplateResult {
  return html`
    <section class="halves hero">
      <div class="stack">
        <p class="eyebrow">A building coordination puzzle</p>
        <h1>Pipe <span>Runner</span></h1>
        <p>Route water, air, power and sprinklers through a building, without getting in each other's way.</p>
        <div class="row">${mainButton("Play", play)}${mute}</div>
      </div>
      ${guard([], cover)}
    </section>
    <section class="halves">
      <div class="panel stack">
        <h3>How to play</h3>
        <ol>
          <li><b>Join each pair of endpoints.</b> Drag from one to its twin, or tap cell by cell.</li>
          <li><b>Change your mind for free.</b> Drag backwards, or tap the end of the pipe.</li>
          <li><b>Plan for the others.</b> Pipes can cross, but each crossing costs ${scoring.crossingPenalty} points.</li>
          <li><b>Mind the budget and the order.</b> Drains go first, then ducts, then small pipes.</li>
        </ol>
        <p class="keys">${KEYS}</p>
      </div>
      <div class="panel stack"><h3>Scoring</h3>${legend(scoring, hasHint)}</div>
    </section>`;
}

/** A level in the list. */
export interface Entry {
  level: Level;
  /** Its place in the sequence, from 1. */
  place: number;
  isOpen: boolean;
  bests: Bests | undefined;
}

export function levelList(
  entries: readonly Entry[],
  total: number,
  open: (level: Level) => void,
): TemplateResult {
  const next = entries.find(({ isOpen, bests }) => isOpen && !bests) ?? entries[0];
  const card = (entry: Entry) => {
    const { level, place, isOpen, bests } = entry;
    const record = bests
      ? `${bests.score} · ${clockTime(bests.seconds)}`
      : isOpen
        ? "Not yet played"
        : "Locked";
    return html`<li><button class="level ${entry === next && !bests ? "next" : ""}" ?disabled=${!isOpen} ?data-focus=${entry === next} @click=${() => open(level)}>
      <span class="number">${place}</span>${isOpen ? stars(bests?.stars ?? 0) : icon("lock")}
      <span class="title">${level.title}</span><small>${record}</small>
    </button></li>`;
  };
  const tiers: Entry[][] = [];
  for (const entry of entries) {
    const last = tiers.at(-1);
    if (last?.[0]?.level.difficulty === entry.level.difficulty) last.push(entry);
    else tiers.push([entry]);
  }
  const earned = entries.reduce((sum, { bests }) => sum + (bests?.stars ?? 0), 0);
  const done = entries.filter(({ bests }) => bests).length;
  return html`
    <dl class="stats panel">
      ${stat("Total score", total)}
      ${stat("Completed", html`${done} <small>/ ${entries.length}</small>`)}
      ${stat("Stars", html`${earned} <small>/ ${entries.length * 3}</small>`)}
    </dl>
    ${tiers.map((tier) => html`<h3 class="tier">${tier[0]?.level.difficulty}</h3><ul class="levels">${tier.map(card)}</ul>`)}`;
}

export function intro(game: Game, features: Features, start: () => void): TemplateResult {
  const { level, hud } = game;
  const hasOrder = level.systems.some(({ priority }) => priority !== null);
  const warning = html`<p class="panel warning">${icon("warning")}
    <span>Every system is unlocked, but each one finished out of order costs ${hud.legend.outOfOrderPenalty} points.</span></p>`;
  const systems = level.routingOrder.flatMap((id) => level.systems.filter((it) => it.id === id));
  return html`<section class="intro stack">
    ${level.description ? html`<p class="lead">${level.description}</p>` : nothing}
    ${level.scenario ? html`<div class="panel scenario"><h3>On site</h3><p>${level.scenario}</p></div>` : nothing}
    <dl class="stats panel">
      ${stat("Grid", `${level.cols}×${level.rows}`)} ${stat("Systems", level.systems.length)}
      ${features.timer ? stat("Par time", clockTime(level.parTime)) : nothing}
    </dl>
    <ul class="row">${systems.map((it) => html`<li class="row chip" .style=${tint(it)}><span class="symbol">${it.symbol}</span><span class="name">${it.name}</span></li>`)}</ul>
    ${hasOrder && !isPriorityEnforced(level.difficulty) ? warning : nothing}
    ${mainButton("Start", start)}
  </section>`;
}

function breakdown(result: Score, maxScore: number): TemplateResult {
  return pointsTable([
    ["Starting score", maxScore],
    [`Time (${clockTime(result.seconds)})`, -result.timePenalty],
    [`Crossings (${result.crossings})`, -result.crossingPenalty],
    [`Cells over budget (${result.overBudgetCells})`, -result.budgetPenalty],
    [`Cells of excess pipe (${result.excessCells})`, -result.excessPipePenalty],
    [`Rework (${result.reroutes})`, -result.reworkPenalty],
    [`Out of order (${result.outOfOrder})`, -result.outOfOrderPenalty],
    ["Hint", -result.hintPenalty],
    ["Efficiency bonus", result.efficiencyBonus],
  ]);
}

function bestFigure(best: BestRoutes, result: Score): TemplateResult {
  if (best.solution === undefined) return loadingScreen;
  const { routes, cost, proved } = best.solution;
  if (!routes || cost === null) return html`<p class="muted">No better routes were found.</p>`;
  const gap = Math.round(result.routeCost - cost);
  const caption = `${proved ? "Best routes" : "Best found"}: ${gap > 0 ? `${gap} points more` : "no better than yours"}`;
  return html`<figure><figcaption class="eyebrow">${caption}</figcaption>
    ${guard([routes], () => stillBoard(best.level.scene(routes), caption))}</figure>`;
}

export function results(
  game: Game,
  result: Score,
  isNewBest: boolean,
  best: BestRoutes | undefined,
  buttons: TemplateResult,
): TemplateResult {
  const own = html`<figure><figcaption class="eyebrow">Your routes</figcaption>${stillBoard(game.scene(), "Your routes")}</figure>`;
  const table = html`<div class="panel">${breakdown(result, game.hud.legend.maxScore)}</div>`;
  return html`<section class="halves results">
      <div class="stack">
        <div class="verdict">
          <span class="grade" role="img" aria-label="Grade ${result.grade}">${result.grade}</span>
          <div>
            <h3>${isNewBest ? "New best score" : "Level complete"}</h3>
            <p class="score">${result.score}</p>
            <p class="muted">${result.accuracy}% accuracy</p>
          </div>
          ${stars(result.stars)}
        </div>
        ${best ? nothing : table}
        <div class="row actions">${buttons}</div>
      </div>
      ${best ? table : own}
    </section>
    ${best ? html`<section class="halves">${own}${bestFigure(best, result)}</section>` : nothing}`;
}
