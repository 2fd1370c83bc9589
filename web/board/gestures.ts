/** Tells taps, long presses, drags, pans and pinches on a board apart. */

import type { Cell } from "piperunner/slim";
import { cellAt, isSame } from "./cells.js";
import type { Lens, Point } from "./lens.js";

/** How far a finger may slide, in pixels, and still be tapping. */
const SLOP = 10;
/** In milliseconds: how long a finger waits for a second one, and how long a long press is. */
const SECOND_FINGER = 120;
const LONG_PRESS = 450;
/** A drag this many pixels from the edge of a zoomed view moves the view, by some pixels a frame. */
const EDGE = 24;
const EDGE_STEP = 3;

/** A board that is drawn on. */
export interface Pen {
  /** Whether a press here would draw. Elsewhere on a zoomed board, it pans. */
  grabs(cell: Cell): boolean;
  press(cell: Cell): void;
  drag(cell: Cell): void;
  release(isLifted: boolean): void;
}

export interface BoardActions {
  pen?: Pen;
  tap?(cell: Cell, isShifted: boolean): void;
  /** A long press, or the mouse's other button. */
  hold?(cell: Cell): void;
  hover?(cell: Cell): void;
  key(event: KeyboardEvent): void;
}

interface Contact {
  cell: Cell;
  origin: Point;
  point: Point;
}

type Mode = "undecided" | "willDraw" | "drawing" | "panning" | "spent";

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class Gestures {
  readonly #contacts = new Map<number, Contact>();
  #mode: Mode = "spent";
  #board: SVGSVGElement | undefined;
  #isMouse = true;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame: number | undefined;

  constructor(
    readonly lens: Lens,
    readonly actions: BoardActions,
  ) {
    lens.onJump = () => this.stop();
  }

  readonly down = (event: PointerEvent): void => {
    this.#board = event.currentTarget as SVGSVGElement;
    this.#isMouse = event.pointerType === "mouse";
    // A release can go missing, as when the system takes a touch over.
    if (event.isPrimary) this.stop();
    const point = pointOf(event);
    const cell = this.#cellAt(point);
    if (event.button !== 0 || !cell || this.#isMidStroke) return;
    this.#board.setPointerCapture(event.pointerId);
    const contact = { cell, origin: point, point };
    this.#contacts.set(event.pointerId, contact);
    if (this.#contacts.size === 1) this.#begin(contact);
    else this.#addFinger();
  };

  readonly move = (event: PointerEvent): void => {
    this.#board = event.currentTarget as SVGSVGElement;
    const point = pointOf(event);
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) {
      const cell = event.pointerType === "mouse" ? this.#cellAt(point) : undefined;
      if (cell) this.actions.hover?.(cell);
      return;
    }
    if (this.#mode !== "drawing" && this.#mode !== "panning") {
      if (this.#mode === "spent" || distance(contact.origin, point) < SLOP) return;
      this.#slide(contact);
    }
    const before = contact.point;
    contact.point = point;
    if (this.#mode === "drawing") this.#draw(contact);
    else if (this.#mode === "panning") this.#pan(contact, before);
  };

  readonly up = (event: PointerEvent): void => {
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    const isLifted = event.type === "pointerup";
    const { pen, tap } = this.actions;
    const isAlone = this.#contacts.size === 1;
    const isTap = isLifted && (this.#mode === "undecided" || this.#mode === "willDraw");
    this.#contacts.delete(event.pointerId);
    if (isTap && pen && isAlone) this.#press(contact);
    if (this.#mode === "drawing") this.#enter("spent", isLifted);
    else if (isAlone || (pen && isTap)) this.#enter("spent");
    // A finger that slid off its tile has changed its mind.
    const point = pointOf(event);
    const hasStayed =
      distance(contact.origin, point) < SLOP || isSame(contact.cell, this.#cellAt(point));
    if (isTap && hasStayed) tap?.(contact.cell, event.shiftKey);
  };

  /** Some phones send this on a long press and some never do, so only the mouse's counts. */
  readonly menu = (event: MouseEvent): void => {
    this.#board = event.currentTarget as SVGSVGElement;
    const { hold } = this.actions;
    if (hold || !this.#isMouse) event.preventDefault();
    const cell = this.#cellAt(pointOf(event));
    if (!hold || !this.#isMouse || !cell) return;
    this.stop();
    hold(cell);
  };

  /** Ends whatever gesture is going on. */
  stop(): void {
    this.#contacts.clear();
    this.#enter("spent");
  }

  /** A palm that lands on the board must not break a pipe that is being laid. */
  get #isMidStroke(): boolean {
    const [first] = this.#contacts.values();
    return this.#mode === "drawing" && !!first && distance(first.origin, first.point) > 2 * SLOP;
  }

  #begin(contact: Contact): void {
    const { pen, hold } = this.actions;
    if (pen && (!this.lens.isZoomed || pen.grabs(contact.cell))) {
      this.#enter("willDraw");
      if (this.#isMouse) this.#press(contact);
      else this.#timer = setTimeout(() => this.#press(contact), SECOND_FINGER);
      return;
    }
    this.#enter("undecided");
    if (!hold || this.#isMouse) return;
    this.#timer = setTimeout(() => {
      this.#enter("spent");
      hold(contact.cell);
    }, LONG_PRESS);
  }

  /** Two quick thumbs may overlap, and each taps. Fingers that rest are about to pinch. */
  #addFinger(): void {
    if (this.#mode === "panning" || this.#mode === "spent") {
      this.#enter("panning");
      return;
    }
    this.#enter("undecided");
    this.#timer = setTimeout(() => this.#enter("panning"), LONG_PRESS);
  }

  #slide(contact: Contact): void {
    clearTimeout(this.#timer);
    if (this.#mode === "willDraw") this.#press(contact);
    else if (this.lens.isZoomed || this.#contacts.size > 1) this.#enter("panning");
  }

  #press({ cell }: Contact): void {
    this.#enter("drawing");
    this.actions.pen?.press(cell);
  }

  #draw(contact: Contact): void {
    if (!this.#board) return;
    const { cols, rows } = this.lens;
    // What is out of view is not drawn on.
    const outside = this.lens.edgeAt(contact.point, 0);
    const inView = { x: contact.point.x - outside.x, y: contact.point.y - outside.y };
    const { x, y } = cellAt(this.#board, inView);
    const within = (at: number, size: number) => Math.min(Math.max(at, 0), size - 1);
    this.actions.pen?.drag({ x: within(x, cols), y: within(y, rows) });
    const edge = this.lens.edgeAt(contact.point, EDGE);
    if (edge.x === 0 && edge.y === 0) return;
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.lens.pan(-EDGE_STEP * Math.sign(edge.x), -EDGE_STEP * Math.sign(edge.y));
      this.#draw(contact);
    });
  }

  #pan(contact: Contact, before: Point): void {
    const { point } = contact;
    const other = [...this.#contacts.values()].find((it) => it !== contact)?.point;
    if (!other) {
      this.lens.pan(point.x - before.x, point.y - before.y);
      return;
    }
    const factor = Math.max(distance(point, other), 1) / Math.max(distance(before, other), 1);
    this.lens.pinch(factor, middle(before, other), middle(point, other));
  }

  #enter(mode: Mode, isLifted = false): void {
    const wasDrawing = this.#mode === "drawing";
    this.#mode = mode;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    if (wasDrawing) this.actions.pen?.release(isLifted);
  }

  #cellAt(point: Point): Cell | undefined {
    const cell = this.#board && cellAt(this.#board, point);
    const { cols, rows } = this.lens;
    return cell && cell.x >= 0 && cell.y >= 0 && cell.x < cols && cell.y < rows ? cell : undefined;
  }
}
