/** Zooms and pans a board. The styles fit it to its stage, and this scales and scrolls that. */

import type { Cell } from "piperunner/slim";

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
  /** Is called when the board jumps under any finger that is on it, as when a phone is turned. */
  onJump: (() => void) | undefined;
  #zoom = 1;
  #width = 0;
  /** The size of a cell and the place in the middle of the view, as the player last left them. */
  #view = { cell: 0, centre: { x: 0, y: 0 } };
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
    this.#resizes = new ResizeObserver(() => this.#resized());
    this.#resizes.observe(this.#frame, { box: "border-box" });
  };

  toggle(centre: Cell): void {
    this.#setZoom(this.isZoomed ? 1 : Math.max(ZOOMED / this.#fittedCell, 1.25));
    this.#centreOn(centre);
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
    const box = this.#box;
    const cell = box.width / this.cols;
    const { x, y } = this.#middle;
    this.#view = { cell, centre: { x: (x - box.x) / cell - 0.5, y: (y - box.y) / cell - 0.5 } };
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

  #resized(): void {
    const width = this.#frame?.offsetWidth ?? 0;
    if (width === 0) return;
    if (this.#width > 0 && width !== this.#width) this.onJump?.();
    this.#width = width;
    if (this.isZoomed) {
      const { cell, centre } = this.#view;
      this.#setZoom(Math.max(1, cell / this.#fittedCell));
      this.#centreOn(centre);
    }
    const isSmall = this.#fittedCell < FINGER;
    if (isSmall !== this.#isSmall) this.onChange();
    this.#isSmall = isSmall;
  }

  #centreOn(cell: Cell): void {
    const { x, y } = this.#pointOf(cell);
    this.pan(this.#middle.x - x, this.#middle.y - y);
  }

  get #middle(): Point {
    const { x, y, width, height } = this.#frame?.getBoundingClientRect() ?? new DOMRect();
    return { x: x + width / 2, y: y + height / 2 };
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
