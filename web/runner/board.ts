/** Pipe Runner's use of the board. */

import type { TemplateResult } from "lit";
import type { System } from "piperunner";
import { liveBoard } from "../board/board.js";
import { describeCell } from "../board/cells.js";
import { tint as tintOfTone } from "../board/shapes.js";
import type { Controls } from "./controls.js";

/** Sets `color` to that of a system's pipe. */
export function tint({ type, color }: Pick<System, "type" | "color">): string {
  return tintOfTone({ tone: type, color });
}

export function routingBoard(controls: Controls): TemplateResult {
  const { game } = controls;
  const ends = game.level.systems.map(
    ({ symbol, start, end }) =>
      `${symbol} runs from ${describeCell(start)} to ${describeCell(end)}.`,
  );
  const label = `Board of ${game.level.cols} columns and ${game.level.rows} rows. Arrow keys lay pipe. ${ends.join(" ")}`;
  const view = { scene: game.scene(), isDragged: true, isCovered: game.phase === "paused" };
  return liveBoard(view, label, {
    pointerdown: controls.down,
    pointermove: controls.move,
    pointerup: controls.up,
    pointercancel: controls.up,
    keydown: controls.key,
  });
}
