/** What is beside a Pipe Mania board, in a round and between rounds. */

import { html, nothing, type TemplateResult } from "lit";
import {
  type ManiaGame,
  type ManiaHud,
  PIPE_SCORING,
  pipeLevel,
  type Scene,
} from "piperunner/slim";
import { loneCell } from "../board/board.js";
import type { Mark } from "../board/marks.js";
import type { Notice } from "../shell/notices.js";
import type { Text } from "../texts/text.js";
import { icon } from "../widgets/icons.js";
import { stat } from "../widgets/numbers.js";
import { describeMask } from "./tile-play.js";

const MOST_HEARTS = 3;

export const scoringOf = (game: ManiaGame) => ({ ...PIPE_SCORING, ...game.setup.scoring });

function hearts(lives: number, text: Text): unknown {
  if (lives > MOST_HEARTS || lives === 0) return text.number(lives);
  const icons = Array.from({ length: lives }, () => icon("life"));
  return html`<span class="lives" role="img" aria-label=${text.number(lives)}>${icons}</span>`;
}

export function figures({ score, level, lives }: ManiaHud, text: Text): TemplateResult {
  return html`<dl class="stats">
    ${stat(text("score"), text.number(score))}${stat(text("mania.level"), text.number(level))}${stat(text("mania.lives"), hearts(lives, text))}
  </dl>`;
}

export function queue({ queue }: ManiaHud, scene: Scene, text: Text): TemplateResult {
  const pieces = scene.queue.map((cell, index) =>
    loneCell(cell, scene, describeMask(queue[index] ?? 0, text)),
  );
  return html`<div class="queue" role="group" aria-label=${text("mania.queue")}>
    <span class="eyebrow">${text("mania.next")}</span>${pieces}
  </div>`;
}

/** `delay` is the whole of the round's wait. */
export function gauge({ round, short }: ManiaHud, delay: number, text: Text): TemplateResult {
  const { filled, target, countdown } = round;
  const isWaiting = round.phase === "waiting";
  const progress =
    filled > target
      ? text("mania.extra", { target, count: filled - target })
      : text("mania.filled", { filled, target });
  const status = isWaiting ? text("mania.countdown", { seconds: Math.ceil(countdown) }) : progress;
  const share = isWaiting ? countdown / (delay || 1) : filled / target;
  return html`<div class="gauge ${isWaiting ? "waiting" : ""}">
    <b>${status}</b>
    <span class=${short > 0 ? "muted" : "green"}>${text(short > 0 ? "mania.short" : "mania.enough", { count: short })}</span>
    <div><div .style=${`width: ${100 * Math.min(share, 1)}%`}></div></div>
  </div>`;
}

export function goal(game: ManiaGame, level: number, text: Text): string {
  const { target, delay } = pipeLevel(level, game.setup.ladder);
  return text("mania.goal", { level, target, delay });
}

/** Why the round ended. */
export function ending({ round, leak }: ManiaHud, text: Text): Notice {
  const { filled, target } = round;
  if (round.phase === "won")
    return { text: text("mania.won", { filled, target }), tone: "success" };
  return { text: text(`leak.${leak?.cause ?? "gap"}`, { filled, target }), tone: "penalty" };
}

/** The round's points, with what dry pipes took from them. */
export function roundPoints(game: ManiaGame, text: Text): string {
  const { score, unused } = game.hud.round;
  const points = text.signed(score);
  const cost = text.signed(-unused * scoringOf(game).unused);
  return unused > 0
    ? text("mania.points.dry", { points, cost, count: unused })
    : text("mania.points", { points });
}

/** A charge on each pipe that the water never reached. */
export function dryPipeMarks(game: ManiaGame, text: Text): Mark[] {
  const { grid } = game;
  const label = text.signed(-scoringOf(game).unused);
  const isDry = ({ x, y }: { x: number; y: number }) => {
    const { mask, locked } = grid.tile(x, y);
    return mask !== 0 && !locked && !grid.isFilled(x, y);
  };
  return game
    .scene()
    .cells.filter(isDry)
    .map((at) => ({ at, kind: "charge", label }));
}

export function rules(game: ManiaGame, keys: string, text: Text): TemplateResult {
  const scoring = scoringOf(game);
  const row = (name: keyof typeof scoring, sign: number) =>
    html`<tr><th scope="row">${text(`mania.term.${name}`)}</th>
      <td class=${sign * scoring[name] < 0 ? "red" : "green"}><bdi dir="ltr">${text.signed(sign * scoring[name])}</bdi></td></tr>`;
  return html`<p>${text("mania.rules")}</p>
    ${game.setup.drain ? html`<p>${text("lesson.drain", { points: scoring.drain })}</p>` : nothing}
    ${game.setup.wrap ? html`<p>${text("lesson.wrap")}</p>` : nothing}
    <table class="points"><tbody>
      ${row("pipe", 1)}${row("extra", 1)}${row("crossing", 1)}${row("drain", 1)}${row("replacement", -1)}${row("unused", -1)}
    </tbody></table>
    <p class="keys">${keys}</p>`;
}
