/** An attempt on the screen: the parts of the layout, the pause, and the cards over it. */

import { html, nothing, type TemplateResult } from "lit";
import type { AnyGame, Cell } from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { Lens } from "../board/lens.js";
import type { Mark } from "../board/marks.js";
import { zoomTool } from "../board/zoom-tool.js";
import type { Text, TextKey } from "../texts/text.js";
import { iconButton, mainButton, tool } from "../widgets/buttons.js";
import { type Card, card, cover, giveUpCard } from "../widgets/cards.js";
import { arrange, type Regions } from "./arrange.js";
import { type Notice, Notices } from "./notices.js";
import { ReplayOverlay } from "./replay-overlay.js";
import type { Shell } from "./shell.js";

export interface Parts extends Omit<Regions, "line"> {
  /** What the line beside the board has to say while it holds, in place of any news. */
  status?: Notice | undefined;
  /** What it says when there is no news. */
  help?: string;
  isResults?: boolean;
}

export abstract class Play<Game extends AnyGame> {
  /** What the cover says of why the game is paused. */
  pauseNote: TextKey | undefined;
  isNewBest = false;
  protected readonly game: Game;
  readonly text: Text;
  protected readonly notices: Notices;
  protected readonly lens: Lens;
  /** The points last lost, where they were lost. */
  protected cost: Mark | undefined;
  readonly #unsubscribe: () => void;
  #card: Card | undefined;
  #isPausedForCard = false;
  readonly #replay: ReplayOverlay;

  constructor(
    readonly attempt: LiveAttempt<Game>,
    protected readonly shell: Shell,
  ) {
    this.game = attempt.game;
    this.text = shell.text;
    this.notices = new Notices(attempt.has("teaching") ? shell.lessons : undefined);
    this.lens = new Lens(shell.redraw);
    this.#replay = new ReplayOverlay(attempt, shell);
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
    return `${this.attempt.id} ${this.moment} ${isPaused} ${this.#card?.title} ${this.#replay.isOpen}`;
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

  /** Keeps what the game itself does not say, from a screen that this one replaces. */
  takeOverFrom(old: Play<Game>): void {
    this.pauseNote = old.pauseNote;
    this.isNewBest = old.isNewBest;
  }

  /** The host's pause, which closing a card does not end. */
  pause(): void {
    this.#isPausedForCard = false;
    this.attempt.pause();
  }

  resume(): void {
    if (this.game.phase !== "paused" || !this.shell.isWatched) return;
    this.closeCard();
    this.pauseNote = undefined;
    this.attempt.resume();
  }

  /** The keys that work wherever the focus is. */
  onKey({ key }: KeyboardEvent): void {
    if (this.#replay.isOpen && key === "Escape") this.#replay.close();
    else if (!this.#card && ["p", "P", "Escape"].includes(key)) this.togglePause();
    else if (key === "Escape") this.closeCard();
  }

  togglePause(): void {
    this.pauseNote = undefined;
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
    this.openCard(giveUpCard(text("giveUp.body"), text(action), act, this.closeCard, text));
  }

  protected refuse(reason: string): void {
    this.notices.refuse(reason);
    this.shell.sound.play("refuse");
    this.shell.announce(reason);
  }

  protected showCost(at: Cell, points: number): void {
    this.cost = { at, kind: "cost", label: this.text.signed(-points) };
  }

  /** The buttons that leave the attempt, or the host's own where the puzzle is fixed. */
  protected waysOn(buttons: unknown): unknown {
    return this.shell.isFixed ? html`<slot name="actions"></slot>` : buttons;
  }

  /** The button that opens the replay of a finished game. */
  protected replayTool(): unknown {
    if (!this.attempt.has("replay")) return nothing;
    return tool("replay", this.text("replay.open"), this.#replay.open);
  }

  /** Zoom, where the board needs it, and help. */
  protected viewTools(): TemplateResult {
    const { text, lens } = this;
    const zoom = zoomTool(lens, () => this.focusCell, text);
    const help = () => this.openCard({ title: text("help.title"), body: () => this.helpCard() });
    return html`${zoom}${tool("help", text("help"), help)}`;
  }

  render(): TemplateResult {
    if (this.#replay.isOpen) return this.#replay.render();
    const { status, help, stage, isResults, ...regions } = this.parts();
    const isPaused = this.game.phase === "paused";
    const screen = arrange(this.shell.layout, {
      ...regions,
      buttons: html`${this.shell.muteButton()}${isResults ? nothing : this.#pauseButton(isPaused)}`,
      line: isResults ? "results" : this.#line(status, help),
      stage: html`<div class="boards ${isPaused ? "covered" : ""}">${stage}</div>
        ${isPaused && !this.#card ? this.#pauseCover() : nothing}`,
      isInert: this.#card !== undefined,
    });
    return html`${screen}${this.#card ? card(this.#card, this.text, this.closeCard) : nothing}`;
  }

  #line(status: Notice | undefined, help = ""): Notice {
    const { warning } = this.shell;
    // While the game is paused, the cover has the warning.
    const otherwise: Notice =
      warning && this.game.phase !== "paused"
        ? { text: warning, tone: "refusal" }
        : { text: this.notices.lessons ? help : "", tone: "help" };
    return this.notices.refusal ?? status ?? this.notices.news ?? otherwise;
  }

  #pauseButton(isPaused: boolean): TemplateResult {
    const label = this.text(isPaused ? "goOn" : "pause");
    const toggle = () => this.togglePause();
    return iconButton(isPaused ? "play" : "pause", label, toggle, !this.attempt.isUnderWay);
  }

  #pauseCover(): TemplateResult {
    const { text } = this;
    const pauseNote = this.shell.warning || (this.pauseNote && text(this.pauseNote));
    const body = html`${pauseNote ? html`<p class="muted">${pauseNote}</p>` : nothing}
      ${mainButton(text("resume"), () => this.togglePause())}
      <div class="buttons">${this.waysOn(this.pauseButtons())}</div>`;
    return cover(text("paused"), body);
  }
}
