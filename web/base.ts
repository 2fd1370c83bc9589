/** What the three elements share: sound, focus, the hidden tab, and leaving nothing behind. */

import {
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { AttemptReason } from "./element-types.js";
import { Sound } from "./sound.js";
import { readStored, store } from "./storage.js";
import { iconButton } from "./widgets/icons.js";

const MUTED_KEY = "pipe-runner-muted";

/** A boolean property with an attribute. */
export const flag = (attribute: string) => ({ type: Boolean, attribute });

type Detail<Event> = Event extends CustomEvent<infer Value> ? Value : never;

export abstract class GameElement<Events> extends LitElement {
  static override properties: PropertyDeclarations = { noStorage: flag("no-storage") };
  declare noStorage: boolean;

  protected readonly sound = new Sound();
  /** Why the properties cannot be used. */
  protected error: Error | undefined;
  /** Ends every listener outside the element when it is removed. */
  protected connection = new AbortController();
  #announcement = "";
  #focusKey: unknown;
  #hadFocus = false;

  constructor() {
    super();
    this.noStorage = false;
    const wake = () => this.sound.wake();
    for (const gesture of ["pointerup", "keydown"]) this.addEventListener(gesture, wake, true);
  }

  /** Stops the clock, since the player is not there. */
  protected abstract suspend(reason: AttemptReason): void;
  protected abstract content(): unknown;
  /** When this changes, the focus moves to the new `data-focus`. */
  protected abstract get focusKey(): unknown;
  /** Whether the music should be playing. */
  protected abstract get isInPlay(): boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    const hide = () => {
      this.suspend("hidden");
      this.requestUpdate();
    };
    const follow = () => (document.hidden ? hide() : this.requestUpdate());
    document.addEventListener("visibilitychange", follow, { signal });
    window.addEventListener("pagehide", hide, { signal });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    this.suspend("removed");
    this.sound.close();
  }

  protected get isWatched(): boolean {
    return this.isConnected && !document.hidden;
  }

  protected emit<Name extends keyof Events & string>(
    name: Name,
    detail: Detail<Events[Name]>,
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Runs something that depends on the host's properties, and shows its error if it fails. */
  protected guarded(job: () => void): void {
    try {
      job();
    } catch (error) {
      this.error = error instanceof Error ? error : new Error(String(error));
      (this as GameElement<unknown> as GameElement<{ "game-error": CustomEvent<Error> }>).emit(
        "game-error",
        this.error,
      );
    }
  }

  /** Tells a screen reader. */
  protected announce(text: string): void {
    this.#announcement = text;
    this.requestUpdate();
  }

  protected muteButton(): TemplateResult {
    const { isMuted } = this.sound;
    return iconButton(isMuted ? "muted" : "loud", isMuted ? "Turn sound on" : "Mute", () => {
      this.sound.isMuted = !isMuted;
      if (isMuted) this.sound.wake();
      else this.sound.close();
      if (!this.noStorage) store(MUTED_KEY, String(!isMuted));
      this.requestUpdate();
    });
  }

  protected override update(changed: PropertyValues): void {
    if (!this.hasUpdated) this.sound.isMuted = !this.noStorage && readStored(MUTED_KEY) === "true";
    this.#hadFocus = this.matches(":focus-within");
    super.update(changed);
  }

  protected override render(): TemplateResult {
    return html`<div class="sheet" part="sheet">${this.content()}</div>
      <p class="unseen" aria-live="polite">${this.#announcement}</p>`;
  }

  protected override updated(): void {
    this.sound.setMusic(this.isWatched && this.isInPlay);
    const isLost =
      !this.matches(":focus-within") || this.shadowRoot?.activeElement?.matches(":disabled");
    // The focus is never taken from the rest of the page.
    if (this.#hadFocus && (isLost || this.#focusKey !== this.focusKey)) {
      const targets = this.renderRoot.querySelectorAll<HTMLElement>("[data-focus]");
      [...targets].at(-1)?.focus({ preventScroll: true });
    }
    this.#focusKey = this.focusKey;
  }
}
