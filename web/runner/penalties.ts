/** The penalties by name: what each has come to, what a move added, and what each costs. */

import { html, type TemplateResult } from "lit";
import type { Hud, Score, Scoring } from "piperunner/slim";
import type { Text } from "../texts/text.js";

export const PENALTIES = ["crossings", "budget", "excess", "rework", "outOfOrder", "hint"] as const;
export type Penalty = (typeof PENALTIES)[number];

/** The points that each penalty took between two moments. Points that came back are negative. */
export function pointsLost(before: Hud, after: Hud): [Penalty, number][] {
  const lost = (name: Penalty) => (after[name]?.deduction ?? 0) - (before[name]?.deduction ?? 0);
  return PENALTIES.filter(lost).map((name) => [name, lost(name)]);
}

function row(name: string, points: number, text: Text): TemplateResult {
  const band = points === 0 ? "muted" : points < 0 ? "red" : "green";
  return html`<tr class=${points === 0 ? "nil" : ""}><th scope="row">${name}</th><td class=${band}><bdi dir="ltr">${text.signed(points)}</bdi></td></tr>`;
}

function plainRow(name: string, points: number, text: Text): TemplateResult {
  return html`<tr><th scope="row">${name}</th><td>${text.number(points)}</td></tr>`;
}

export function legend(scoring: Scoring, hasHint: boolean, text: Text): TemplateResult {
  const prices: Record<Penalty, number> = {
    crossings: scoring.crossingPenalty,
    budget: scoring.overBudgetPenaltyPerCell,
    excess: scoring.excessPipePenaltyPerCell,
    rework: scoring.reworkPenalty,
    outOfOrder: scoring.outOfOrderPenalty,
    hint: scoring.hintPenalty,
  };
  const priced = (term: Penalty | "time" | "bonus", points: number) =>
    row(
      text("term.priced", { name: text(`term.${term}`), unit: text(`unit.${term}`) }),
      points,
      text,
    );
  const penalties = PENALTIES.filter((name) => hasHint || name !== "hint");
  return html`<table class="points"><tbody>
    ${plainRow(text("term.start"), scoring.maxScore, text)} ${priced("time", -scoring.timePenaltyAtPar)}
    ${penalties.map((name) => priced(name, -prices[name]))} ${priced("bonus", scoring.efficiencyBonus)}
  </tbody></table>`;
}

export function breakdown(result: Score, maxScore: number, text: Text): TemplateResult {
  const counted = (term: Penalty | "time", count: string | number, points: number) =>
    row(text("term.counted", { name: text(`term.${term}`), count }), -points, text);
  return html`<table class="points breakdown">
    <tbody>
      ${plainRow(text("term.start"), maxScore, text)}
      ${counted("time", text.clock(result.seconds), result.timePenalty)}
      ${counted("crossings", result.crossings, result.crossingPenalty)}
      ${counted("budget", result.overBudgetCells, result.budgetPenalty)}
      ${counted("excess", result.excessCells, result.excessPipePenalty)}
      ${counted("rework", result.reroutes, result.reworkPenalty)}
      ${counted("outOfOrder", result.outOfOrder, result.outOfOrderPenalty)}
      ${row(text("term.hint"), -result.hintPenalty, text)} ${row(text("term.bonus"), result.efficiencyBonus, text)}
    </tbody>
    <tfoot>${plainRow(text(result.score === 0 ? "term.floor" : "term.total"), result.score, text)}</tfoot>
  </table>`;
}
