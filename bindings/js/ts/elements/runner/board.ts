/** The level and its pipes, as SVG. */

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  type Cell,
  type Crossing,
  createGrid,
  Game,
  type GameView,
  type Level,
  type Routes,
  type System,
} from "../../index.js";
import { CELL, describeCell, floor, square, translate, viewBox } from "../parts.js";
import type { Controls } from "./controls.js";

/** How far from a crossing's centre the lower pipe stops, in cells. */
const UNDER_GAP = 0.27;
const SECTIONS: Readonly<Record<string, string>> = {
  W: "M-8-13h16M-8 1h16M0-13v14",
  J: "M-12-12h24M-12 0h24M-12 0l6-12 6 12 6-12 6 12",
  M: "M-12-13h24v14h-24zM-12-6h24M0-13v7M-6-6v7M6-6v7",
  C: "M-7-13h14v14h-14zM-7-13l14 14M7-13l-14 14",
};

/** Sets `color`, which a host can override for each type of system. */
export function tint({ type, color }: Pick<System, "type" | "color">): string {
  return `color: var(--pr-${type}, ${color})`;
}

function building(level: Level): TemplateResult {
  const obstacles = createGrid(level)
    .flat()
    .map((cell) => {
      if (cell.type === "wall") return svg`<g transform=${translate(cell)}>${square("wall")}</g>`;
      if (!cell.label) return nothing;
      return svg`<g class="structure" transform=${translate(cell)}>
      ${square("")}<path d=${SECTIONS[level.grid[cell.y]?.[cell.x] ?? ""] ?? ""} />
      <text y="11" textLength=${Math.min(33, cell.label.length * 4.4)} lengthAdjust="spacingAndGlyphs">${cell.label}</text>
    </g>`;
    });
  return svg`${floor(level)}${obstacles}`;
}

function point(cell: Cell, towards: Cell, share: number): string {
  const along = (axis: "x" | "y") =>
    (cell[axis] + 0.5 + (towards[axis] - cell[axis]) * share) * CELL;
  return `${along("x")} ${along("y")}`;
}

function pipes(systems: readonly System[], routes: Routes, crossings: readonly Crossing[]) {
  const shown = new Set(systems.map(({ id }) => id));
  const stacks = crossings
    .map(({ cell, systems }) => ({ cell, ids: systems.filter((id) => shown.has(id)) }))
    .filter(({ ids }) => ids.length > 1);
  const tops = new Map(stacks.map(({ cell, ids }) => [`${cell.x} ${cell.y}`, ids.at(-1)]));
  const paths = systems.map((system) => {
    const route = routes[system.id] ?? [];
    let [over, under, isJoined] = ["", "", false];
    for (const [index, cell] of route.entries()) {
      const [before, after] = [route[index - 1] ?? cell, route[index + 1] ?? cell];
      const isOnTop = (tops.get(`${cell.x} ${cell.y}`) ?? system.id) === system.id;
      if (isOnTop) {
        if (!isJoined) over += `M${point(cell, before, 0.5)}`;
        over += `L${point(cell, cell, 0)}L${point(cell, after, 0.5)}`;
      } else {
        for (const side of [before, after])
          under += `M${point(cell, side, 0.5)}L${point(cell, side, UNDER_GAP)}`;
      }
      isJoined = isOnTop;
    }
    return { style: tint(system), over, under };
  });
  return svg`
    ${paths.map(({ style, under }) => svg`<path class="pipe under" .style=${style} d=${under} />`)}
    ${stacks.map(({ cell }) => svg`<circle class="separator" transform=${translate(cell)} r="10" />`)}
    ${paths.map(
      ({ style, over }) =>
        svg`<g .style=${style}><path class="pipe" d=${over} /><path class="pipe shine" d=${over} /></g>`,
    )}`;
}

function plan(level: Level, { routes, crossingCells, hud }: GameView, isLive: boolean) {
  const shown = level.systems.filter((_, index) => !isLive || hud.systems[index]?.visible);
  const marks = level.systems.map((system, index) => {
    const { active, finished, locked } = hud.systems[index] ?? {};
    const head = routes[system.id]?.at(-1);
    const isActive = isLive && active && !finished;
    const isDim = isLive && (locked || !shown.includes(system));
    const endpoint = (cell: Cell) => svg`<g transform=${translate(cell)}>
      ${isActive ? svg`<circle class="pulse" r="17" />` : nothing}
      <circle class="endpoint ${finished ? "joined" : ""}" r="14" />
      <text font-size=${[14, 14, 12, 9.5, 8][[...system.symbol].length] ?? 8}>${system.symbol}</text>
    </g>`;
    const hasTip = head && !finished && shown.includes(system);
    return svg`<g class=${isDim ? "dim" : ""} .style=${tint(system)}>
      ${hasTip ? svg`<circle class="tip ${isActive ? "held" : ""}" transform=${translate(head)} r="8" />` : nothing}
      ${endpoint(system.start)}${endpoint(system.end)}
    </g>`;
  });
  return svg`${pipes(shown, routes, crossingCells)}${marks}`;
}

function picture(game: Game, isLive: boolean): TemplateResult {
  const { level, view } = game;
  return svg`${guard([level], () => building(level))}
    ${guard([view.routes, view.active, isLive], () => plan(level, view, isLive))}`;
}

/** The board that is played on. */
export function liveBoard(controls: Controls): TemplateResult {
  const { game } = controls;
  const ends = game.level.systems.map(
    ({ symbol, start, end }) =>
      `${symbol} runs from ${describeCell(start)} to ${describeCell(end)}.`,
  );
  const label = `Board of ${game.level.cols} columns and ${game.level.rows} rows. Arrow keys lay pipe. ${ends.join(" ")}`;
  return html`<svg class="board live routing" viewBox=${viewBox(game.level)} role="application"
    aria-label=${label} tabindex=${game.phase === "paused" ? -1 : 0} data-focus
    @pointerdown=${controls.down} @pointermove=${controls.move} @pointerup=${controls.up}
    @pointercancel=${controls.up} @keydown=${controls.key}>${picture(game, true)}</svg>`;
}

/** A board to look at. */
export function stillBoard(game: Game, label: string): TemplateResult {
  return html`<svg class="board" viewBox=${viewBox(game.level)} role="img" aria-label=${label}>${picture(game, false)}</svg>`;
}

/** A game in which `routes` have been laid, to be drawn. */
export function withRoutes(level: Level, routes: Routes | null): Game {
  const game = new Game(level);
  for (const id of routes ? level.routingOrder : []) game.route(id, routes?.[id] ?? []);
  return game;
}
