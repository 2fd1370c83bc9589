/** Turns the pointer and the keyboard into moves. The engine decides what each one does. */

import type { Cell, Game, MoveResult } from "piperunner/slim";
import { ARROWS, isSame } from "../board/cells.js";
import type { BoardActions, Pen } from "../board/gestures.js";

/** What the controls can have the level in play do. */
export interface Moves {
  play(move: (game: Game) => MoveResult): MoveResult;
  /** A step of a pointer's drag. What it leaves undrawn is drawn by `redraw`. */
  drag(cell: Cell): MoveResult;
  redraw(): void;
  /** These two cost points, so they ask first. */
  hint(): void;
  clear(system: string): void;
  /** The player is dragging from an endpoint that their pipe cannot go on from. */
  explainBegun(): void;
  reveal(cell: Cell): void;
}

export function headOf(game: Game): Cell | undefined {
  return game.routes[game.active ?? ""]?.at(-1);
}

class PipePen implements Pen {
  #stroke: { cell: Cell; isAtHead: boolean; isTapOnHead: boolean } | undefined;

  constructor(
    readonly game: Game,
    readonly moves: Moves,
    readonly onPress: () => void,
  ) {}

  grabs({ x, y }: Cell): boolean {
    // Trying it on a copy keeps a pan out of the log.
    const copy = this.game.clone();
    const { ok } = copy.press(x, y);
    copy.free();
    return ok;
  }

  press(cell: Cell): void {
    const isTapOnHead = isSame(cell, headOf(this.game));
    const { ok, effect } = this.moves.play((game) => game.press(cell.x, cell.y));
    const isAtHead = isSame(cell, headOf(this.game));
    this.#stroke = ok && effect !== "finished" ? { cell, isAtHead, isTapOnHead } : undefined;
    this.onPress();
  }

  drag(cell: Cell): void {
    const stroke = this.#stroke;
    if (!stroke || isSame(cell, stroke.cell)) return;
    this.#stroke = undefined;
    if (!stroke.isAtHead) {
      this.moves.explainBegun();
    } else if (this.moves.drag(cell).effect !== "finished") {
      this.#stroke = { cell, isAtHead: true, isTapOnHead: false };
    }
  }

  release(isLifted: boolean): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    this.moves.redraw();
    if (stroke?.isTapOnHead && isLifted) {
      this.moves.play((game) => game.tap(stroke.cell.x, stroke.cell.y));
    }
  }
}

export class Controls implements BoardActions {
  readonly pen: Pen;
  /** Whether the arrow keys have hold of the head, as a pressed pointer would. */
  #isHeld = false;
  /** A key that is still down after a finish must not run on into the next system. */
  #ignoresRepeats = false;

  constructor(
    readonly game: Game,
    readonly moves: Moves,
  ) {
    this.pen = new PipePen(game, moves, () => {
      this.#isHeld = false;
    });
  }

  readonly key = (event: KeyboardEvent): void => {
    const act =
      event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#binding(event.key);
    if (!act) return;
    event.preventDefault();
    this.#ignoresRepeats &&= event.repeat;
    if (this.#ignoresRepeats) return;
    const effect = act()?.effect;
    this.#isHeld = event.key in ARROWS && effect !== "finished";
    this.#ignoresRepeats = effect !== "extended" && effect !== "retracted";
    const head = headOf(this.game);
    if (head) this.moves.reveal(head);
  };

  #binding(key: string): (() => MoveResult | undefined) | undefined {
    const { active, hud, level } = this.game;
    const system = level.systems.find(({ id }) => id === active);
    const head = headOf(this.game);
    const step = ARROWS[key];
    if (!system || hud.phase !== "playing") return undefined;
    const on = (move: "tap" | "press" | "drag", { x, y }: Cell) =>
      this.moves.play((game) => game[move](x, y));
    const select = (id: string | undefined) =>
      id === undefined ? undefined : () => this.moves.play((game) => game.select(id));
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
        return () => void this.moves.clear(system.id);
      case "v":
        return () => this.moves.play((game) => game.toggleLayer(system.id));
      case "h":
        return () => void this.moves.hint();
      default:
        return /^[1-9]$/.test(key) ? select(level.routingOrder[Number(key) - 1]) : undefined;
    }
  }
}
