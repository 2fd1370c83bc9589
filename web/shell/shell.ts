/** The frame of a game, which adds sound, lessons and a guard against stray taps. */

import type { TemplateResult } from "lit";
import { emit } from "../host/events.js";
import type { SheetElement } from "../host/sheet-element.js";
import { onChange, readStored, store, tellPage } from "../storage.js";
import type { SharedEvents } from "../types/index.js";
import { iconButton } from "../widgets/buttons.js";
import { Frame } from "./frame.js";
import { Lessons } from "./lessons.js";
import { Sound } from "./sound.js";
import { TapGuard } from "./tap-guard.js";

const MUTED_KEY = "pipe-runner-muted";

/** What the player last chose in any of the page's elements. */
let chosenOnThisPage: boolean | undefined;

export class Shell extends Frame {
  readonly sound = new Sound();
  readonly guard: TapGuard;
  lessons = new Lessons(null, false);
  /** What the player should know about their data. */
  warning = "";
  passingWarning = "";
  /** Whether the host alone chooses what is played, and when it starts again. */
  isFixed = false;
  /** What the host has set since the player last chose. */
  #hostMuted: boolean | null = null;
  #chosenMuted = false;
  #connection = new AbortController();

  constructor(override readonly element: SheetElement) {
    super(element);
    const wake = () => this.sound.wake();
    for (const gesture of ["pointerup", "keydown"]) element.addEventListener(gesture, wake, true);
    this.guard = new TapGuard(element);
  }

  configure(player: string | null, isStored: boolean): void {
    if (this.lessons.player !== player || this.lessons.isStored !== isStored) {
      this.lessons = new Lessons(player, isStored);
    }
    if (!this.element.hasUpdated) this.#catchUpWithMute();
  }

  /** Shows a warning until the screen changes. */
  warn(text: string): void {
    this.passingWarning = text;
    this.announce(text);
  }

  /** Null leaves it to the player. */
  setMuted(isMuted: boolean | null): void {
    this.#hostMuted = isMuted;
    this.#applyMute();
  }

  muteButton(): TemplateResult {
    const { isMuted } = this.sound;
    return iconButton(isMuted ? "muted" : "loud", this.text(isMuted ? "unmute" : "mute"), () => {
      chosenOnThisPage = !isMuted;
      if (this.lessons.isStored) store(MUTED_KEY, String(!isMuted));
      tellPage(MUTED_KEY, String(!isMuted));
      this.sound.wake();
    });
  }

  override hostConnected(): void {
    super.hostConnected();
    if (this.element.hasUpdated) this.#catchUpWithMute();
    this.#connection = new AbortController();
    onChange(this.#connection.signal, ({ key, text, isFromOtherTab }) => {
      if (key !== MUTED_KEY || (isFromOtherTab && !this.lessons.isStored)) return;
      const wasMuted = this.sound.isMuted;
      this.#chosenMuted = text === "true";
      if (isFromOtherTab) chosenOnThisPage = undefined;
      else this.#hostMuted = null;
      this.#applyMute();
      const muted = this.sound.isMuted;
      if (muted !== wasMuted) emit<SharedEvents>(this.element, "mute-change", { muted });
    });
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#connection.abort();
    this.sound.close();
  }

  override hostUpdated(): void {
    super.hostUpdated();
    if (!this.isNewScreen) return;
    this.guard.screenChanged();
    this.passingWarning = "";
  }

  #catchUpWithMute(): void {
    const isStoredAsMuted = this.lessons.isStored && readStored(MUTED_KEY) === "true";
    this.#chosenMuted = chosenOnThisPage ?? isStoredAsMuted;
    this.#applyMute();
  }

  #applyMute(): void {
    this.sound.isMuted = this.#hostMuted ?? this.#chosenMuted;
    if (this.sound.isMuted) this.sound.close();
    this.redraw();
  }
}
