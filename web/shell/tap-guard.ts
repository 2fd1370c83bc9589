/** Keeps a tap that was meant for one screen from acting on the next. */

/** A person cannot see a new screen and aim at it in less. In milliseconds. */
const REACTION = 500;
/** This long after a change of their own making, even someone who has not stopped tapping means it. */
const LONGEST_BURST = 1500;
/** How far, in pixels, the presses of a double tap or click fall from each other. */
const SPREAD = { touch: 40, mouse: 5 };

export class TapGuard {
  #last = { x: 0, y: 0, time: -Infinity };
  /** When the screen changed, if no press has been let through since. */
  #changedAt: number | undefined;
  #surprisedAt = -Infinity;
  #isStray = false;
  /** Whether a pointer's click is yet to come. One from a key or a screen reader always passes. */
  #isClickDue = false;

  constructor(root: HTMLElement) {
    root.addEventListener("pointerdown", (event) => this.#press(event), true);
    root.addEventListener("pointerup", (event) => this.#release(event), true);
    root.addEventListener("click", (event) => this.#click(event), true);
    root.addEventListener("keydown", (event) => this.#key(event), true);
  }

  screenChanged(): void {
    this.#changedAt = performance.now();
  }

  /** The screen changes by itself, so a finger may be on its way to any part of the old one. */
  surprise(): void {
    this.#surprisedAt = performance.now();
  }

  #press(event: PointerEvent): void {
    const now = performance.now();
    const { x, y, time } = this.#last;
    const spread = event.pointerType === "mouse" ? SPREAD.mouse : SPREAD.touch;
    const isRepeat =
      now - time < REACTION && Math.hypot(event.clientX - x, event.clientY - y) < spread;
    const changedAt = this.#changedAt;
    const isUnseen =
      changedAt !== undefined &&
      (now - changedAt < LONGEST_BURST || changedAt - this.#surprisedAt < REACTION);
    this.#isStray = now - this.#surprisedAt < REACTION || (isUnseen && isRepeat);
    if (this.#isStray) swallow(event);
    else this.#changedAt = undefined;
  }

  #release({ clientX, clientY }: PointerEvent): void {
    this.#last = { x: clientX, y: clientY, time: performance.now() };
    this.#isClickDue = true;
  }

  /** A click lands on whatever is under the pointer by the time that it is released. */
  #click(event: MouseEvent): void {
    const isPointers = this.#isClickDue && performance.now() - this.#last.time < REACTION;
    this.#isClickDue = false;
    const isOutOfDate = this.#isStray || this.#changedAt !== undefined;
    if (isPointers && event.detail > 0 && isOutOfDate) swallow(event);
  }

  #key(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    const isHeldOver = event.repeat && this.#changedAt !== undefined;
    if (isHeldOver || performance.now() - this.#surprisedAt < REACTION) swallow(event);
    else this.#changedAt = undefined;
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
