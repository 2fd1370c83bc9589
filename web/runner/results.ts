/** A finished level: the verdict, the routes, and what the next star needed. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Game, Score, StarNeed } from "piperunner";
import { stillBoard } from "../board/board.js";
import type { Text } from "../texts/text.js";
import { icon } from "../widgets/icons.js";
import { clockTime } from "../widgets/numbers.js";
import type { BestRoutes } from "./best.js";

export function stars(count: number, text: Text): TemplateResult {
  return html`<span class="stars" role="img" aria-label=${text("stars.earned", { count })}>
    ${[1, 2, 3].map((rank) => icon("star", rank <= count ? "earned" : ""))}
  </span>`;
}

export function verdict(result: Score, isNewBest: boolean, text: Text): TemplateResult {
  const { grade, score, accuracy } = result;
  return html`<div class="verdict">
    <span class="grade" role="img" aria-label=${text("results.grade", { grade })}>${grade}</span>
    <div><h3>${text(isNewBest ? "results.newBest" : "results.complete")}</h3><p class="score">${score}</p></div>
    <div class="rating">${stars(result.stars, text)}<p class="muted">${text("results.accuracy", { accuracy })}</p></div>
  </div>`;
}

export function nextStar({ nextStar, level }: Game, result: Score, text: Text): unknown {
  if (nextStar.length === 0) return nothing;
  const words = ({ limit, system, most, had }: StarNeed) => {
    if (limit === "seconds") {
      return text("need.seconds", { most: clockTime(most), had: clockTime(Math.ceil(had)) });
    }
    const symbol = level.systems.find(({ id }) => id === system)?.symbol ?? "";
    const key =
      limit !== "length" && most === 0 ? (`need.no.${limit}` as const) : (`need.${limit}` as const);
    return text(key, { symbol, count: most, had });
  };
  const needs = nextStar.map(words).join(text("need.separator"));
  return html`<p class="advice">${text(result.stars === 1 ? "need.second" : "need.third", { needs })}</p>`;
}

function figure(caption: string, board: unknown): TemplateResult {
  return html`<figure><figcaption class="eyebrow">${caption}</figcaption>${board}</figure>`;
}

function bestFigure(best: BestRoutes, result: Score, text: Text): TemplateResult {
  if (best.solution === undefined)
    return figure(text("loading"), html`<div class="spinner"></div>`);
  const { routes, cost, proved } = best.solution;
  if (!routes || cost === null) return figure(text("best.none"), nothing);
  const gap = Math.round(result.routeCost - cost);
  const caption = text(proved ? "best.proved" : "best.found", {
    gain: gap > 0 ? text("best.gain", { count: gap }) : text("best.noGain"),
  });
  return figure(
    caption,
    guard([routes], () => stillBoard(best.level.scene(routes), caption, text)),
  );
}

export function routes(game: Game, result: Score, best: BestRoutes | undefined, text: Text) {
  const own = stillBoard(game.scene(), text("results.yours"), text);
  return best ? html`${figure(text("results.yours"), own)}${bestFigure(best, result, text)}` : own;
}
