/** What is around every screen: the layout, the texts, sound, focus and the screen reader. */

import { html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { readStored, store } from "../storage.js";
import { english, type Text } from "../texts/text.js";
import { iconButton } from "../widgets/buttons.js";
import { Lessons } from "./lessons.js";
import { Sound } from "./sound.js";
import { TapGuard } from "./tap-guard.js";

const MUTED_KEY = "pipe-runner-muted";
/** The least box, in pixels, for a row for each system and for the settings beside the board. */
const ROOMY = { width: 840, height: 580 };
/** The least width that leaves a board worth having beside the controls. */
const SIDEWAYS_WIDTH = 500;

export type Layout = "upright" | "sideways" | "roomy";

function layoutFor(width: number, height: number): Layout {
  if (width <= height || width < SIDEWAYS_WIDTH) return "upright";
  return width >= ROOMY.width && height >= ROOMY.height ? "roomy" : "sideways";
}

export class Shell implements ReactiveController {
  readonly text: Text = english;
  readonly sound = new Sound();
  readonly guard: TapGuard;
  layout: Layout = "upright";
  lessons = new Lessons(null, false);
  /** Whether the device in hand is a touch screen, going by its last use. */
  isTouch = globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;
  /** What the player should know about their data. */
  warning = "";
  /** Whether the last redraw brought up another screen. */
  isNewScreen = false;
  readonly #element: LitElement;
  #resizes: ResizeObserver | undefined;
  #announcement = "";
  #screen: unknown;
  #lastScreen: unknown;
  #hadFocus = false;
  #redraws = true;

  constructor(element: LitElement) {
    this.#element = element;
    const wake = () => this.sound.wake();
    for (const gesture of ["pointerup", "keydown"]) element.addEventListener(gesture, wake, true);
    element.addEventListener("pointerdown", (event) => this.#notePointer(event), true);
    this.guard = new TapGuard(element);
    element.addController(this);
  }

  get isWatched(): boolean {
    return this.#element.isConnected && !document.hidden;
  }

  configure(player: string | null, isStored: boolean): void {
    if (!this.#element.hasUpdated)
      this.sound.isMuted = isStored && readStored(MUTED_KEY) === "true";
    if (this.lessons.player !== player || this.lessons.isStored !== isStored) {
      this.lessons = new Lessons(player, isStored);
    }
  }

  readonly redraw = (): void => {
    if (this.#redraws) this.#element.requestUpdate();
  };

  /** Does something whose drawing the caller sees to. */
  withoutRedraw<Result>(job: () => Result): Result {
    this.#redraws = false;
    try {
      return job();
    } finally {
      this.#redraws = true;
    }
  }

  /** Tells a screen reader. */
  announce(text: string): void {
    this.#announcement = text;
    this.redraw();
  }

  /** Scrolls the page no further than it takes to show the whole element. */
  bringIntoView(): void {
    this.#element.scrollIntoView({ block: "nearest" });
  }

  muteButton(): TemplateResult {
    const { isMuted } = this.sound;
    return iconButton(isMuted ? "muted" : "loud", this.text(isMuted ? "unmute" : "mute"), () => {
      this.sound.isMuted = !isMuted;
      if (isMuted) this.sound.wake();
      else this.sound.close();
      if (this.lessons.isStored) store(MUTED_KEY, String(!isMuted));
      this.redraw();
    });
  }

  /** When `screen` changes, the focus moves to the last `data-focus`. */
  sheet(screen: unknown, content: unknown): TemplateResult {
    this.#screen = screen;
    return html`<div class="sheet ${this.layout}" part="sheet">${content}</div>
      <p class="unseen" aria-live="polite">${this.#announcement}</p>`;
  }

  hostConnected(): void {
    if (typeof ResizeObserver === "undefined") return;
    this.#resizes = new ResizeObserver(() => this.#measure());
    this.#resizes.observe(this.#element);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.sound.close();
  }

  hostUpdate(): void {
    if (!this.#element.hasUpdated) this.#measure();
    this.#hadFocus = this.#element.matches(":focus-within");
  }

  hostUpdated(): void {
    const element = this.#element;
    this.isNewScreen = this.#screen !== this.#lastScreen;
    this.#lastScreen = this.#screen;
    if (this.isNewScreen) this.guard.screenChanged();
    // The focus is never taken from the rest of the page.
    if (!this.#hadFocus) return;
    const focused = element.shadowRoot?.activeElement;
    if (this.isNewScreen || !focused || focused.matches(":disabled, [inert] *")) {
      const targets = element.renderRoot.querySelectorAll<HTMLElement>(
        "[data-focus]:not([inert] *)",
      );
      [...targets].at(-1)?.focus({ preventScroll: true });
    }
  }

  #measure(): void {
    const layout = layoutFor(this.#element.clientWidth, this.#element.clientHeight);
    if (layout === this.layout) return;
    this.layout = layout;
    this.redraw();
  }

  #notePointer({ pointerType }: PointerEvent): void {
    this.isTouch = pointerType !== "mouse";
  }
}
