/** Zooms and pans a board. The styles fit it to its stage, and this scales and scrolls that. */

import type { Cell } from "piperunner";

/** Sizes of a cell, in pixels: the least that a finger hits surely, and the most on offer. */
const FINGER = 44;
const ZOOMED = 50;
const LARGEST = 96;

export interface Point {
  x: number;
  y: number;
}

export class Lens {
  cols = 1;
  rows = 1;
  #zoom = 1;
  #isSmall = false;
  #frame: HTMLElement | undefined;
  #resizes: ResizeObserver | undefined;

  constructor(readonly onChange: () => void) {}

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  /** Whether there is a use for a zoom button. */
  get isWanted(): boolean {
    return this.#isSmall || this.isZoomed;
  }

  /** Is given the element that scrolls, and later nothing. */
  readonly attach = (frame: Element | undefined): void => {
    this.#resizes?.disconnect();
    this.#frame = frame as HTMLElement | undefined;
    if (!this.#frame || typeof ResizeObserver === "undefined") return;
    this.#apply();
    this.#resizes = new ResizeObserver(() => {
      const isSmall = this.#fittedCell < FINGER;
      if (isSmall === this.#isSmall) return;
      this.#isSmall = isSmall;
      this.onChange();
    });
    this.#resizes.observe(this.#frame, { box: "border-box" });
  };

  toggle(centre: Cell): void {
    this.#setZoom(this.isZoomed ? 1 : Math.max(ZOOMED / this.#fittedCell, 1.25));
    const frame = this.#frame?.getBoundingClientRect();
    if (!frame) return;
    const { x, y } = this.#pointOf(centre);
    this.pan(frame.x + frame.width / 2 - x, frame.y + frame.height / 2 - y);
  }

  /** Scales the board, and brings what was at `from` to `to`. */
  pinch(factor: number, from: Point, to: Point): void {
    const before = this.#box;
    this.#setZoom(Math.max(1, Math.min(this.#zoom * factor, LARGEST / this.#fittedCell)));
    const after = this.#box;
    const scale = after.width / before.width;
    this.pan(
      to.x - (after.x + (from.x - before.x) * scale),
      to.y - (after.y + (from.y - before.y) * scale),
    );
  }

  /** Moves the board by so many pixels. */
  pan(right: number, down: number): void {
    this.#frame?.scrollBy(-right, -down);
  }

  /** Which way, if any, a point is within `margin` pixels of leaving the view. */
  edgeAt({ x, y }: Point, margin: number): Point {
    const frame = this.isZoomed ? this.#frame?.getBoundingClientRect() : undefined;
    if (!frame) return { x: 0, y: 0 };
    const past = (at: number, low: number, high: number) =>
      Math.max(0, at - (high - margin)) + Math.min(0, at - (low + margin));
    return { x: past(x, frame.left, frame.right), y: past(y, frame.top, frame.bottom) };
  }

  reveal(cell: Cell): void {
    if (!this.isZoomed) return;
    const { x, y } = this.edgeAt(this.#pointOf(cell), this.#box.width / this.cols);
    this.pan(-x, -y);
  }

  get #box(): DOMRect {
    return this.#frame?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();
  }

  get #fittedCell(): number {
    return this.#box.width / this.cols / this.#zoom;
  }

  #pointOf({ x, y }: Cell): Point {
    const box = this.#box;
    return {
      x: box.x + ((x + 0.5) * box.width) / this.cols,
      y: box.y + ((y + 0.5) * box.height) / this.rows,
    };
  }

  #setZoom(zoom: number): void {
    const wasZoomed = this.isZoomed;
    this.#zoom = zoom;
    this.#apply();
    if (wasZoomed !== this.isZoomed) this.onChange();
  }

  #apply(): void {
    this.#frame?.style.setProperty("--zoom", String(this.#zoom));
    this.#frame?.toggleAttribute("data-zoomed", this.isZoomed);
  }
}
