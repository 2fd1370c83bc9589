/** The replay's screen and controls. It needs no engine, so a notebook can show it too. */

import { html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { figure, loneCell, stillBoard } from "../board/board.js";
import { emit } from "../host/events.js";
import { flag, numeric } from "../host/properties.js";
import { SheetElement, sheetStyles } from "../host/sheet-element.js";
import { arrange } from "../shell/arrange.js";
import { Frame } from "../shell/frame.js";
import type { PipeReplayControls, PipeReplayEvents } from "../types/index.js";
import { iconButton, mainIconButton, tool } from "../widgets/buttons.js";
import { errorScreen } from "../widgets/cards.js";
import { choice } from "../widgets/fields.js";
import { stat } from "../widgets/numbers.js";
import type { Film, Panel, Shot } from "./film.js";
import { Playhead } from "./playhead.js";
import { styles } from "./styles.js";
import { timeline } from "./timeline.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** In seconds. A slow frame must not skip over what happened in it. */
const LONGEST_FRAME = 0.1;
const NO_MISTAKES: readonly number[] = [];

export class ReplayViewer extends SheetElement implements PipeReplayControls {
  static override styles = sheetStyles(styles);
  static override properties: PropertyDeclarations = {
    move: numeric,
    speed: numeric,
    autoplay: flag("autoplay"),
    showBest: flag("show-best"),
    noBest: flag("no-best"),
    noMistakes: flag("no-mistakes"),
  };
  declare speed: number;
  declare autoplay: boolean;
  declare showBest: boolean;
  declare noBest: boolean;
  declare noMistakes: boolean;

  protected readonly frame: Frame = new Frame(this);
  #playhead: Playhead | undefined;
  /** A move that was set since the last update, and so goes with any film that was set with it. */
  #wantedMove: number | undefined;
  #isPlaying = false;
  /** Whether `play` was called since the last update, and so is for any film that was set with it. */
  #wantsPlay = false;
  #frameRequest: number | undefined;
  #lastFrame: number | undefined;

  constructor() {
    super();
    this.move = 0;
    this.speed = 1;
    this.autoplay = false;
    this.showBest = false;
    this.noBest = false;
    this.noMistakes = false;
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get move(): number {
    return this.#wantedMove ?? this.#playhead?.move ?? 0;
  }

  set move(move: number) {
    this.#wantedMove = Math.floor(move) || 0;
    this.requestUpdate();
  }

  get paused(): boolean {
    return !this.#isPlaying;
  }

  play(): void {
    if (this.#playhead?.isAtEnd && this.#wantedMove === undefined) this.#seek(0);
    this.#isPlaying = true;
    this.#wantsPlay = true;
    this.requestUpdate();
  }

  pause(): void {
    this.#wantsPlay = false;
    this.#isPlaying = false;
    this.requestUpdate();
  }

  show(film: Film | undefined): void {
    this.#isPlaying = this.#wantsPlay || this.autoplay;
    this.#playhead = film && new Playhead(film);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keepTime();
  }

  protected get screenKey(): unknown {
    return this.#playhead;
  }

  protected override update(changed: PropertyValues): void {
    const playhead = this.#playhead;
    if (playhead && this.#wantedMove !== undefined) {
      if (this.#wantedMove !== playhead.move) playhead.position = this.#wantedMove;
      this.#wantedMove = undefined;
    }
    this.#wantsPlay = false;
    super.update(changed);
  }

  protected override updated(): void {
    super.updated();
    this.#keepTime();
  }

  #keepTime(): void {
    if (this.#isPlaying && this.#playhead && this.frame.isWatched) {
      this.#frameRequest ??= requestAnimationFrame((now) => this.#advance(now));
      return;
    }
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = undefined;
    this.#lastFrame = undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this.connection;
    document.addEventListener("visibilitychange", this.frame.redraw, { signal });
  }

  #advance(now: number): void {
    const seconds = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME);
    this.#frameRequest = undefined;
    this.#lastFrame = now;
    this.#moveBy((playhead) => playhead.advance(seconds * this.#speed));
    if (this.#playhead?.isAtEnd) this.pause();
  }

  get #speed(): number {
    return this.speed > 0 ? this.speed : 1;
  }

  get #mistakes(): readonly number[] {
    return (this.noMistakes ? null : this.#playhead?.film.mistakes) ?? NO_MISTAKES;
  }

  #moveBy(change: (playhead: Playhead) => void): void {
    const playhead = this.#playhead;
    if (!playhead) return;
    const before = playhead.move;
    change(playhead);
    this.requestUpdate();
    const { move } = playhead;
    if (move !== before) emit<PipeReplayEvents>(this, "move-change", { move });
  }

  #seek(position: number): void {
    this.pause();
    this.#moveBy((playhead) => {
      playhead.position = position;
    });
  }

  /** What a button or a key does is said aloud. The scrubber speaks for itself. */
  #jump(change: (playhead: Playhead) => void): void {
    this.pause();
    this.#moveBy(change);
    const playhead = this.#playhead;
    if (!playhead || this.shadowRoot?.activeElement instanceof HTMLInputElement) return;
    this.frame.announce(playhead.film.shot(playhead.moment, this.frame.text).caption);
  }

  #step(moves: number): void {
    this.#jump((playhead) => playhead.step(moves));
  }

  readonly #toggle = (): void => (this.#isPlaying ? this.pause() : this.play());

  readonly #nextMistake = (): void => {
    const mistakes = this.#mistakes;
    this.#jump((playhead) => {
      const next = mistakes.find((move) => move > playhead.move) ?? mistakes[0];
      playhead.position = next ?? playhead.position;
    });
  };

  #onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isOwn = event.target === this && !(target instanceof HTMLSelectElement);
    if (!isOwn || event.ctrlKey || event.metaKey || event.altKey) return;
    const keys: Record<string, (() => void) | undefined> = {
      " ": target instanceof HTMLButtonElement ? undefined : this.#toggle,
      p: this.#toggle,
      m: this.#nextMistake,
      arrowleft: () => this.#step(-1),
      arrowdown: () => this.#step(-1),
      arrowright: () => this.#step(1),
      arrowup: () => this.#step(1),
      home: () => this.#step(-Infinity),
      end: () => this.#step(Infinity),
    };
    const act = keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  }

  protected content(): unknown {
    const { text, layout } = this.frame;
    const back = html`<slot name="back"></slot>`;
    if (this.error) return errorScreen(this.error, text, back, "replay.error");
    const playhead = this.#playhead;
    if (!playhead) return html`<div class="message"><p>${text("replay.empty")}</p>${back}</div>`;
    const shot = playhead.film.shot(playhead.moment, text);
    const isMistake = this.#mistakes.includes(playhead.move);
    return arrange(layout, {
      back,
      ...playhead.film.heading(text),
      figures: html`<dl class="stats">${shot.figures.map(([name, value]) => stat(name, value))}</dl>`,
      line: { text: shot.caption, tone: isMistake ? "penalty" : "help" },
      stage: html`<div class="boards">${this.#boards(shot)}</div>`,
      controls: html`${this.#queue(shot)}
        ${timeline(playhead, this.#mistakes, shot.caption, text, (to) => this.#seek(to))}
        ${this.#buttons(playhead)}`,
    });
  }

  #boards({ player, best }: Shot): unknown {
    const { text } = this.frame;
    const board = ({ scene, caption, marks }: Panel) =>
      scene ? stillBoard(scene, caption, text, marks) : nothing;
    if (!this.showBest || best.length === 0) return board(player);
    return [player, ...best].map((panel) => figure(panel.caption, board(panel)));
  }

  #queue({ player: { scene } }: Shot): unknown {
    if (!scene?.queue.length) return nothing;
    const pieces = scene.queue.map((cell) => loneCell(cell, scene));
    return html`<div class="queue" role="img" aria-label=${this.frame.text("mania.queue")}>${pieces}</div>`;
  }

  #buttons({ film }: Playhead): unknown {
    const { text } = this.frame;
    const speeds = [...new Set([...SPEEDS, this.#speed])].sort((a, b) => a - b);
    const choices = speeds.map((speed) => [speed, text("replay.times", { speed })] as const);
    const setSpeed = (speed: number) => {
      this.speed = speed;
    };
    const toggleBest = () => {
      this.showBest = !this.showBest;
    };
    const mistakes = { label: text("replay.nextMistake"), isDisabled: this.#mistakes.length === 0 };
    const best = { label: text("replay.best.label"), isOn: this.showBest };
    const playing = this.#isPlaying ? "pause" : "play";
    return html`<div class="tools">
      <div class="transport">
        ${iconButton("previous", text("replay.previous"), () => this.#step(-1))}
        ${mainIconButton(playing, text(`replay.${playing}`), this.#toggle)}
        ${iconButton("next", text("replay.next"), () => this.#step(1))}
      </div>
      ${choice(choices, this.#speed, setSpeed, text("replay.speed"))}
      ${film.mistakes && !this.noMistakes ? tool("warning", text("replay.mistake"), this.#nextMistake, mistakes) : nothing}
      ${film.mistakes && !this.noBest ? tool("star", text("replay.best"), toggleBest, best) : nothing}
    </div>`;
  }
}
