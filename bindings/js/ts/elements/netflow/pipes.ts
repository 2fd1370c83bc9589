/** Pipe Mania's pieces and water, as SVG. */

import { nothing, svg, type TemplateResult } from "lit";
import type { Cell, FlowGrid, PipeStatus } from "../../index.js";
import { square } from "../parts.js";
import { sidesOf } from "./board.js";

/** The ways through a piece, each as its two edges. A cross has two, and an end has one edge. */
function channels(mask: number): number[] {
  const edges = sidesOf(mask).map(({ edge }) => edge);
  const [up = 0, right = 0, down = 0, left = 0] = edges;
  return edges.length === 4 ? [up | down, right | left] : mask ? [mask] : [];
}

/** The line along a channel, from `entry`. An end's runs from or to the centre. */
function line(channel: number, entry: number): string {
  const [from] = sidesOf(channel & entry);
  const [to] = sidesOf(channel & ~(from?.edge ?? 0));
  return `M${from?.end ?? "0 0"}Q0 0 ${to?.end ?? "0 0"}`;
}

/** A piece. `water` says how full a channel is, and the edge that it fills from. */
export function piece(
  mask: number,
  water: (channel: number) => [number, number] = () => [0, mask],
): TemplateResult[] {
  return channels(mask).map((channel) => {
    const [share, entry] = water(channel);
    const path = line(channel, entry);
    return svg`<path class="casing" d=${path} /><path class="bore" d=${path} />
      ${share > 0 ? svg`<path class="water" d=${path} pathLength="1" stroke-dasharray="${share} 2" />` : nothing}`;
  });
}

export function tile(grid: FlowGrid, { x, y }: Cell, status: PipeStatus): unknown {
  const { mask, kind, locked } = grid.tile(x, y);
  if (!mask) return locked ? square("wall") : nothing;
  const filled = grid.filledEdges(x, y);
  const isHead = status.head?.x === x && status.head.y === y;
  const water = (channel: number): [number, number] => {
    const isFilling = isHead && (status.entry === 0 || (channel & status.entry) !== 0);
    return isFilling ? [status.progress, status.entry] : [channel & filled ? 1 : 0, mask];
  };
  const terminal = svg`<circle class="valve ${kind}" r="12" /><text font-size="12">${kind === "source" ? "S" : "D"}</text>`;
  return svg`${square("plate")}${piece(mask, water)}${kind === "normal" ? nothing : terminal}`;
}
