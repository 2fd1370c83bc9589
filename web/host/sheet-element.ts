/** What every element has: a language, a theme, and a way to say that a property is wrong. */

import {
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  render,
  type TemplateResult,
} from "lit";
import { boardStyles } from "../board/styles.js";
import { baseStyles } from "../look/base.js";
import { forcedColours } from "../look/forced-colours.js";
import { palette } from "../look/palette.js";
import type { Frame } from "../shell/frame.js";
import { layoutStyles } from "../shell/layout.js";
import { languageAt, loadLanguage, textFor } from "../texts/language.js";
import type { CommonEvents, CommonOptions } from "../types/index.js";
import { errorScreen, loadingScreen } from "../widgets/cards.js";
import { engineStarting } from "./engine.js";
import { emit } from "./events.js";
import { HostedElement } from "./hosted-element.js";
import { data } from "./properties.js";

export function sheetStyles(...own: CSSResultGroup[]): CSSResultGroup {
  return [palette, baseStyles, layoutStyles, boardStyles, ...own, forcedColours];
}

export abstract class SheetElement extends HostedElement implements CommonOptions {
  static override properties: PropertyDeclarations = { theme: {}, messages: data };
  declare theme: CommonOptions["theme"];
  declare messages: CommonOptions["messages"];

  protected abstract readonly frame: Frame;
  /** Why the properties cannot be used. */
  protected error: Error | undefined;
  /** Ends every listener outside the element when it is removed. */
  protected connection = new AbortController();
  #lang = "en";
  #wantedLang = "";
  #hasNewLanguage = false;
  #isReady = false;

  constructor() {
    super();
    this.theme = "blueprint";
    this.messages = null;
  }

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass that is being defined.
    return [...super.observedAttributes, "lang", "hidden"];
  }

  protected abstract content(): unknown;
  /** It differs from screen to screen. */
  protected abstract get screenKey(): unknown;

  /** Whether there is nothing to show yet but that. */
  protected get isLoading(): boolean {
    return false;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === "lang") this.requestUpdate();
    if (name === "hidden") this.frame.checkShown();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const languages = new MutationObserver(() => this.requestUpdate());
    languages.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    this.connection.signal.addEventListener("abort", () => languages.disconnect());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    this.connection.abort();
    super.disconnectedCallback();
  }

  /** Puts the focus where the screen on show starts. */
  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.frame.focusStart(options));
  }

  /** Runs something that depends on the host's properties, and shows its error if it fails. */
  protected guarded(job: () => void): void {
    const before = this.error;
    this.error = undefined;
    try {
      job();
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      this.fail(error);
      // A host that renders again on hearing of it would otherwise do so for ever.
      if (error.message !== before?.message) emit<CommonEvents>(this, "game-error", error);
    }
    this.requestUpdate();
  }

  protected fail(error: Error): void {
    this.error = error;
  }

  /** The first screen waits for its language and the engine. */
  protected async prepare(): Promise<void> {
    const language = this.#followLanguage();
    const engine = engineStarting();
    if (engine) this.#showMeanwhile(loadingScreen());
    await language;
    try {
      await engine;
    } catch (error) {
      this.#showMeanwhile(errorScreen(error as Error, textFor(this.#lang, this.messages)));
      emit<CommonEvents>(this, "game-error", error as Error);
      // With no engine there is nothing to update.
      await new Promise(() => {});
    }
  }

  #showMeanwhile(content: unknown): void {
    render(this.frame.sheet("", this.theme, content), this.renderRoot, this.renderOptions);
  }

  /** The texts on show stay until those of a new language have come. */
  #followLanguage(): Promise<void> | undefined {
    const lang = this.isConnected || !this.#wantedLang ? languageAt(this) : this.#wantedLang;
    if (lang === this.#wantedLang) return undefined;
    this.#wantedLang = lang;
    const takeUp = () => {
      if (lang !== this.#wantedLang) return;
      this.#lang = lang;
      this.#hasNewLanguage = true;
      this.requestUpdate();
    };
    const loading = loadLanguage(lang);
    if (!loading) takeUp();
    return loading?.then(takeUp);
  }

  protected override willUpdate(changed: PropertyValues): void {
    void this.#followLanguage();
    if (!this.#hasNewLanguage && !changed.has("messages")) return;
    this.#hasNewLanguage = false;
    this.frame.text = textFor(this.#lang, this.messages);
  }

  protected override render(): TemplateResult {
    return this.frame.sheet(this.screenKey, this.theme, this.content());
  }

  protected override updated(): void {
    if (this.#isReady || this.error || this.isLoading) return;
    this.#isReady = true;
    emit<CommonEvents>(this, "ready", null);
  }
}
