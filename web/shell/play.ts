/** An attempt on the screen: the parts of the layout, the pause, and the cards over it. */

import { html, nothing, type TemplateResult } from "lit";
import type { AnyGame, Cell } from "piperunner";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { Lens } from "../board/lens.js";
import type { Mark } from "../board/marks.js";
import type { Text, TextKey } from "../texts/text.js";
import { button, iconButton, mainButton, tool } from "../widgets/buttons.js";
import { type Card, card, cover } from "../widgets/cards.js";
import { signed } from "../widgets/numbers.js";
import { type Notice, Notices } from "./notices.js";
import type { Shell } from "./shell.js";

export interface Parts {
  /** The button that leaves, if there is anywhere to go. */
  back?: unknown;
  eyebrow: string;
  title: string;
  figures: unknown;
  /** What the line beside the board has to say while it holds, in place of any news. */
  status?: Notice | undefined;
  /** What it says when there is no news. */
  help?: string;
  stage: unknown;
  controls: unknown;
  /** The results take more room than the controls, and have no line. */
  isResults?: boolean;
}

export abstract class Play<Game extends AnyGame> {
  /** What the cover says of why the game is paused. */
  pauseNote = "";
  protected readonly game: Game;
  protected readonly text: Text;
  protected readonly notices: Notices;
  protected readonly lens: Lens;
  /** The points last lost, where they were lost. */
  protected cost: Mark | undefined;
  readonly #unsubscribe: () => void;
  #card: Card | undefined;
  #isPausedForCard = false;

  constructor(
    readonly attempt: LiveAttempt<Game>,
    protected readonly shell: Shell,
  ) {
    this.game = attempt.game;
    this.text = shell.text;
    this.notices = new Notices(attempt.has("teaching") ? shell.lessons : undefined);
    this.lens = new Lens(shell.redraw);
    this.#unsubscribe = this.game.subscribe(() => {
      this.follow();
      shell.redraw();
    });
  }

  /** The game has changed, by the player's doing, the host's or the clock's. */
  protected abstract follow(): void;
  protected abstract parts(): Parts;
  /** What else the pause offers. */
  protected abstract pauseButtons(): unknown;
  protected abstract helpCard(): unknown;
  /** Where the player is at work, for the zoom to go to. */
  protected abstract get focusCell(): Cell;
  /** It differs whenever the buttons on show do. */
  protected abstract get moment(): string;

  get screen(): string {
    const isPaused = this.game.phase === "paused";
    return `${this.attempt.id} ${this.moment} ${isPaused} ${this.#card?.title}`;
  }

  get isRunning(): boolean {
    return this.attempt.isUnderWay && this.game.phase === "playing";
  }

  /** Called after each redraw, with whether the player is there. */
  keepTime(isWatched: boolean): void {
    this.attempt.runClock(isWatched && this.isRunning);
  }

  /** Leaves no timer or worker running. */
  stop(): void {
    this.keepTime(false);
  }

  release(): void {
    this.stop();
    this.#unsubscribe();
  }

  /** The keys that work wherever the focus is. */
  onKey({ key }: KeyboardEvent): void {
    if (!this.#card && ["p", "P", "Escape"].includes(key)) this.togglePause();
    else if (key === "Escape") this.closeCard();
  }

  togglePause(): void {
    this.pauseNote = "";
    if (this.game.phase === "paused") {
      this.attempt.resume();
      this.shell.bringIntoView();
    } else {
      this.attempt.pause();
    }
  }

  /** A card hides the board, so the clock stops while it is open. */
  openCard(opened: Card): void {
    this.#isPausedForCard ||= this.attempt.pause();
    this.#card = opened;
    this.shell.redraw();
  }

  readonly closeCard = (): void => {
    if (this.#isPausedForCard) this.attempt.resume();
    this.#isPausedForCard = false;
    this.#card = undefined;
    this.shell.redraw();
  };

  /** Does something that gives the attempt up, but asks first if play would be lost. */
  askToGiveUp(action: TextKey, act: () => void): void {
    if (!this.attempt.isUnderWay) {
      act();
      return;
    }
    const { text } = this;
    const body = () => html`<p>${text("giveUp.body")}</p>
      <div class="buttons">${button(text(action), act)}${mainButton(text("giveUp.no"), this.closeCard)}</div>`;
    this.openCard({ title: text("giveUp.title"), body });
  }

  protected refuse(reason: string): void {
    this.notices.refuse(reason);
    this.shell.sound.play("refuse");
    this.shell.announce(reason);
  }

  protected showCost(at: Cell, points: number): void {
    this.cost = { at, kind: "cost", label: signed(-points) };
  }

  /** Zoom, where the board needs it, and help. */
  protected viewTools(): TemplateResult {
    const { text, lens } = this;
    const zoom = tool("zoom", text("zoom"), () => lens.toggle(this.focusCell), {
      isOn: lens.isZoomed,
    });
    const help = () => this.openCard({ title: text("help.title"), body: () => this.helpCard() });
    return html`${lens.isWanted ? zoom : nothing}${tool("help", text("help"), help)}`;
  }

  render(): TemplateResult {
    const { back, eyebrow, title, figures, status, help, stage, controls, isResults } =
      this.parts();
    const isPaused = this.game.phase === "paused";
    const heading = html`<div class="title"><p class="eyebrow">${eyebrow}</p><h2>${title}</h2></div>`;
    const figuresBox = html`<div class="figures">${figures}</div>`;
    const areFiguresInBar = this.shell.layout === "upright" && !isResults;
    return html`<div class="play ${isResults ? "results" : ""}" ?inert=${Boolean(this.#card)}>
        ${areFiguresInBar ? heading : nothing}
        <div class="bar">
          ${back}${areFiguresInBar ? figuresBox : heading}
          ${this.shell.muteButton()}${isResults ? nothing : this.#pauseButton(isPaused)}
        </div>
        ${areFiguresInBar ? nothing : figuresBox}
        ${isResults ? nothing : this.#line(status, help)}
        <div class="stage">
          <div class="boards ${isPaused ? "covered" : ""}">${stage}</div>
          ${isPaused && !this.#card ? this.#pauseCover() : nothing}
        </div>
        <div class="controls">${controls}</div>
      </div>
      ${this.#card ? card(this.#card, this.text, this.closeCard) : nothing}`;
  }

  #line(status: Notice | undefined, help = ""): TemplateResult {
    const { warning } = this.shell;
    // While the game is paused, the cover has the warning.
    const otherwise: Notice =
      warning && this.game.phase !== "paused"
        ? { text: warning, tone: "refusal" }
        : { text: this.notices.lessons ? help : "", tone: "help" };
    const { text, tone } = this.notices.refusal ?? status ?? this.notices.news ?? otherwise;
    return html`<p class="notice ${tone}">${text}</p>`;
  }

  #pauseButton(isPaused: boolean): TemplateResult {
    const label = this.text(isPaused ? "goOn" : "pause");
    const toggle = () => this.togglePause();
    return iconButton(isPaused ? "play" : "pause", label, toggle, !this.attempt.isUnderWay);
  }

  #pauseCover(): TemplateResult {
    const { text } = this;
    const pauseNote = this.shell.warning || this.pauseNote;
    const body = html`${pauseNote ? html`<p class="muted">${pauseNote}</p>` : nothing}
      ${mainButton(text("resume"), () => this.togglePause())}
      <div class="buttons">${this.pauseButtons()}</div>`;
    return cover(text("paused"), body);
  }
}
