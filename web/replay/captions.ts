/** What the replay says of a moment in a log. */

import { type AnyGame, type AnyLog, Game, type LogReview, NetwalkGame } from "piperunner/slim";
import { describeCell } from "../board/cells.js";
import type { Text } from "../texts/text.js";
import type { Shot } from "./film.js";

export function figuresOf(game: AnyGame, seconds: number, text: Text): Shot["figures"] {
  const time = [text("time"), text.clock(seconds)] as const;
  if (game instanceof Game) return [[text("score"), text.number(game.hud.score)], time];
  if (game instanceof NetwalkGame) {
    const { lit, tiles, turns } = game.hud;
    const share = `${text.number(lit)} / ${text.number(tiles)}`;
    return [[text("netwalk.lit"), share], [text("netwalk.turns"), text.number(turns)], time];
  }
  const { score, level, lives } = game.hud;
  return [
    [text("score"), text.number(score)],
    [text("mania.level"), text.number(level)],
    [text("mania.lives"), text.number(lives)],
    time,
  ];
}

export function describeMove({ moves }: AnyLog, move: number, game: AnyGame, text: Text): string {
  const entry = moves[move - 1];
  if (!entry) return text("replay.before", { count: moves.length });
  const { op, x = 0, y = 0, refused } = entry;
  const system = "system" in entry ? entry.system : "";
  const name = "on" in entry && !entry.on ? "unlock" : op;
  const kind = game instanceof Game ? "runner" : game instanceof NetwalkGame ? "netwalk" : "mania";
  const what = refused
    ? text("replay.refused", { reason: text.find(`${kind}.refused.${refused}`) })
    : text(`replay.op.${name}`, { system, cell: describeCell({ x, y }, text) });
  return text("replay.at", { move, count: moves.length, what });
}

/** Null stands for a review that ran out of time before it began. */
export function describeMistake(review: LogReview | null, move: number, text: Text): string {
  const mistake = review?.mistakes.find((it) => it.move === move);
  if (!mistake) return move > (review?.checked ?? 0) ? text("replay.unchecked") : "";
  const { change, exact } = mistake;
  if (change === null) return text(exact ? "replay.deadEnd" : "replay.noFinish");
  return text(exact ? "replay.worse" : "replay.worse.about", { count: change });
}
