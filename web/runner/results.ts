/** A finished level: the verdict, the routes, and what the next star needed. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Game, Score, StarNeed } from "piperunner/slim";
import { figure, stillBoard } from "../board/board.js";
import type { Text } from "../texts/text.js";
import { icon } from "../widgets/icons.js";
import type { Search } from "../work/search.js";

export function stars(count: number, text: Text): TemplateResult {
  return html`<span class="stars" role="img" aria-label=${text("stars.earned", { count })}>
    ${[1, 2, 3].map((rank) => icon("star", rank <= count ? "earned" : ""))}
  </span>`;
}

export function verdict(result: Score, isNewBest: boolean, text: Text): TemplateResult {
  const { grade, score, accuracy } = result;
  return html`<div class="verdict">
    <span class="grade" role="img" aria-label=${text("results.grade", { grade })}>${grade}</span>
    <div><h3>${text(isNewBest ? "results.newBest" : "results.complete")}</h3><p class="score">${text.number(score)}</p></div>
    <div class="rating">${stars(result.stars, text)}<p class="muted">${text("results.accuracy", { accuracy })}</p></div>
  </div>`;
}

export function nextStar({ nextStar, level }: Game, result: Score, text: Text): unknown {
  if (nextStar.length === 0) return nothing;
  const words = ({ limit, system, most, had }: StarNeed) => {
    if (limit === "seconds") {
      return text("need.seconds", { most: text.clock(most), had: text.clock(Math.ceil(had)) });
    }
    const symbol = level.systems.find(({ id }) => id === system)?.symbol ?? "";
    const key =
      limit !== "length" && most === 0 ? (`need.no.${limit}` as const) : (`need.${limit}` as const);
    return text(key, { symbol, count: most, had });
  };
  const needs = nextStar.map(words).join(text("need.separator"));
  return html`<p class="advice">${text(result.stars === 1 ? "need.second" : "need.third", { needs })}</p>`;
}

function bestFigure({ level }: Game, best: Search<"best">, result: Score, text: Text): unknown {
  if (best.answer === undefined) return figure(text("loading"), html`<div class="spinner"></div>`);
  const { routes, cost, proved } = best.answer ?? {};
  if (!routes || typeof cost !== "number") return figure(text("best.none"), nothing);
  const gap = Math.round(result.routeCost - cost);
  const caption = text(proved ? "best.proved" : "best.found", {
    gain: gap > 0 ? text("best.gain", { count: gap }) : text("best.noGain"),
  });
  const board = guard([routes, text], () => stillBoard(level.scene(routes), caption, text));
  return figure(caption, board);
}

export function routes(game: Game, result: Score, best: Search<"best"> | undefined, text: Text) {
  const own = stillBoard(game.scene(), text("results.yours"), text);
  if (!best) return own;
  return html`${figure(text("results.yours"), own)}${bestFigure(game, best, result, text)}`;
}
