/** Pipe Runner's use of the board. */

import type { Game, Level, System } from "piperunner/slim";
import { describeCell, isSame } from "../board/cells.js";
import type { Mark } from "../board/marks.js";
import { tint as tintOfTone } from "../look/palette.js";
import type { Text } from "../texts/text.js";

/** Sets `color` to that of a system's pipe. */
export function tint({ type, color }: Pick<System, "type" | "color">): string {
  return tintOfTone({ tone: type, color });
}

/** What a screen reader is told of the board. */
export function describeLevel({ cols, rows, systems }: Level, text: Text): string {
  const ends = systems.map(({ symbol, start, end }) =>
    text("runner.ends", { symbol, start: describeCell(start, text), end: describeCell(end, text) }),
  );
  return text("runner.board", { cols, rows, ends: ends.join(" ") });
}

/** Where a first route starts and ends. It shows no way between them, which is the puzzle. */
export function firstRouteGuide(game: Game, text: Text): Mark[] {
  const { active, level, routes, hud } = game;
  const system = level.systems.find(({ id }) => id === active);
  if (!system || hud.systems.some(({ finished }) => finished)) return [];
  const route = routes[system.id] ?? [];
  const from = route[0] ?? system.start;
  const to = isSame(from, system.start) ? system.end : system.start;
  const goal: Mark = { at: to, kind: "guide", label: text("guide.dragTo") };
  return route.length > 1 ? [goal] : [{ at: from, kind: "guide", label: text("guide.drag") }, goal];
}
