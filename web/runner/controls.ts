/** Turns the pointer and the keyboard into moves. The engine decides what each one does. */

import type { Cell, Game, MoveResult } from "piperunner";
import { ARROWS, cellUnder, isSame } from "../board/cells.js";

export type Play = (move: (game: Game) => MoveResult) => MoveResult;

export class Controls {
  #drag: { pointer: number; cell: Cell; isTapOnHead: boolean } | undefined;
  /** Whether the arrow keys have hold of the head, as a pressed pointer would. */
  #isHeld = false;
  /** A key that is still down after a finish must not run on into the next system. */
  #ignoresRepeats = false;

  constructor(
    readonly game: Game,
    readonly play: Play,
    readonly allowsHint: boolean,
  ) {}

  get #head(): Cell | undefined {
    return this.game.routes[this.game.active ?? ""]?.at(-1);
  }

  readonly down = (event: PointerEvent): void => {
    const cell = cellUnder(event);
    if (event.button !== 0 || !event.isPrimary || !isSame(cell, this.#onBoard(cell))) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const isTapOnHead = isSame(cell, this.#head);
    const { ok } = this.play((game) => game.press(cell.x, cell.y));
    this.#isHeld = false;
    this.#drag =
      ok && isSame(cell, this.#head) ? { pointer: event.pointerId, cell, isTapOnHead } : undefined;
  };

  readonly move = (event: PointerEvent): void => {
    const cell = this.#onBoard(cellUnder(event));
    if (this.#drag?.pointer !== event.pointerId || isSame(cell, this.#drag.cell)) return;
    this.#drag = { ...this.#drag, cell, isTapOnHead: false };
    const { effect } = this.play((game) => game.drag(cell.x, cell.y));
    if (effect === "finished") this.#drag = undefined;
  };

  readonly up = (event: PointerEvent): void => {
    if (this.#drag?.pointer !== event.pointerId) return;
    const { cell, isTapOnHead } = this.#drag;
    this.#drag = undefined;
    if (isTapOnHead && event.type === "pointerup") this.play((game) => game.tap(cell.x, cell.y));
  };

  readonly key = (event: KeyboardEvent): void => {
    const act =
      event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#binding(event.key);
    if (!act) return;
    event.preventDefault();
    this.#ignoresRepeats &&= event.repeat;
    if (this.#ignoresRepeats) return;
    const { ok, effect } = act();
    this.#isHeld = event.key in ARROWS && effect !== "finished";
    this.#ignoresRepeats = !ok || !["extended", "retracted"].includes(effect);
  };

  #binding(key: string): (() => MoveResult) | undefined {
    const { active, hud, level } = this.game;
    const system = level.systems.find(({ id }) => id === active);
    const head = this.#head;
    const step = ARROWS[key];
    if (!system || hud.phase !== "playing") return undefined;
    const on = (move: "tap" | "press" | "drag", { x, y }: Cell) =>
      this.play((game) => game[move](x, y));
    const select = (id: string | undefined) =>
      id === undefined ? undefined : () => this.play((game) => game.select(id));
    if (step) {
      const from = head ?? system.start;
      return () => {
        if (!this.#isHeld || !head) on("press", from);
        return on("drag", { x: from.x + step.x, y: from.y + step.y });
      };
    }
    switch (key.toLowerCase()) {
      case "enter":
      case " ":
        return () => on("press", isSame(head, system.start) ? system.end : system.start);
      case "backspace":
        return head && (() => on("tap", head));
      case "delete":
      case "c":
        return () => this.play((game) => game.clear(system.id));
      case "v":
        return () => this.play((game) => game.toggleLayer(system.id));
      case "h":
        return this.allowsHint ? () => this.play((game) => game.hint()) : undefined;
      default:
        return /^[1-9]$/.test(key) ? select(level.routingOrder[Number(key) - 1]) : undefined;
    }
  }

  #onBoard({ x, y }: Cell): Cell {
    const { cols, rows } = this.game.level;
    return { x: Math.min(Math.max(x, 0), cols - 1), y: Math.min(Math.max(y, 0), rows - 1) };
  }
}
