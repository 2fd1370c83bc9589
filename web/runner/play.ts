/** One level, from its intro to its results. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Cell, Game, Hud, Effect as MoveEffect, MoveResult, Score } from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { liveBoard, pipes } from "../board/board.js";
import { describeCell, isSame } from "../board/cells.js";
import { Gestures } from "../board/gestures.js";
import type { Mark } from "../board/marks.js";
import { Patch } from "../board/patch.js";
import { type Parts, Play } from "../shell/play.js";
import type { Shell } from "../shell/shell.js";
import type { Effect } from "../shell/sound.js";
import { button, mainButton } from "../widgets/buttons.js";
import { Search } from "../work/search.js";
import { describeLevel, firstRouteGuide } from "./board.js";
import { Coach } from "./coach.js";
import { Controls, headOf, type Moves } from "./controls.js";
import { Dock } from "./dock.js";
import { figures } from "./hud.js";
import { breakdown, pointsLost } from "./penalties.js";
import { nextStar, routes, verdict } from "./results.js";
import { type Heading, intro, page, rules } from "./screens.js";

const GO_SECONDS = 0.6;
/** A finger hides the board as it finishes, so the board stays on show. In milliseconds. */
const FINISH_ON_SHOW = 900;
const SOUNDS: Partial<Record<MoveEffect, Effect>> = {
  selected: "select",
  started: "select",
  extended: "step",
  retracted: "back",
  finished: "finish",
  cleared: "clear",
  layer: "back",
};

/** What a level in play needs from its element. */
export interface Host {
  heading(): Heading;
  /** Whether the player has yet to complete any level. */
  isBeginner(): boolean;
  restart(): void;
  leave(): void;
  /** Opens the next level, if there is one. */
  next(): (() => void) | undefined;
}

export class LevelInPlay extends Play<Game> implements Moves {
  readonly #host: Host;
  readonly #gestures: Gestures;
  readonly #coach: Coach;
  readonly #dock: Dock;
  readonly #pipes = new Patch();
  readonly #label = describeLevel(this.game.level, this.text);
  /** The game as it was last heard of, to tell what has changed. */
  #seen: Pick<Game, "hud" | "routes" | "crossingCells">;
  readonly #isGuided: boolean;
  #penaltyLine = "";
  #headMark: Mark | undefined;
  #best: Search<"best"> | undefined;
  #finishTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(attempt: LiveAttempt<Game>, shell: Shell, host: Host) {
    super(attempt, shell);
    this.#host = host;
    this.#isGuided = attempt.has("teaching") && host.isBeginner();
    this.#gestures = new Gestures(this.lens, new Controls(this.game, this));
    this.#coach = new Coach(this.notices, this.text, attempt.has("liveScore"));
    this.#dock = new Dock(attempt, shell, (move) => this.play(move));
    this.#seen = this.game.view;
    this.#coach.introduce(this.game.hud);
  }

  play(move: (game: Game) => MoveResult): MoveResult {
    const hints = this.#seen.hud.hint.count;
    this.#penaltyLine = "";
    this.#headMark = undefined;
    this.#dock.reset();
    const result = this.attempt.play(move);
    if (!result.ok) {
      if (result.reason === "not-adjacent") this.#markHead();
      this.refuse(this.text(`runner.refused.${result.reason}`));
      return result;
    }
    this.notices.moved();
    const effect = this.#seen.hud.hint.count > hints ? "hint" : SOUNDS[result.effect];
    if (effect) this.shell.sound.play(effect);
    if (!this.game.result) this.shell.announce(this.#describe(result.effect));
    return result;
  }

  /**
   * To stay within a slow phone's frame, a step draws only the pipes. The score and the reasons
   * follow together, at the clock's next tick or as the finger lifts.
   */
  drag({ x, y }: Cell): MoveResult {
    const result = this.shell.withoutRedraw(() => this.play((game) => game.drag(x, y)));
    this.#pipes.set(pipes(this.game.scene()));
    if (this.game.result) this.shell.redraw();
    return result;
  }

  redraw(): void {
    this.shell.redraw();
  }

  #describe(effect: MoveEffect): string {
    const { text, game } = this;
    const head = headOf(game);
    const system = game.active ?? "";
    const place = head
      ? text("runner.headAt", { system, cell: describeCell(head, text) })
      : text("runner.notBegun", { system });
    return `${effect === "finished" ? text("runner.connected") : ""} ${place} ${this.#penaltyLine}`;
  }

  hint(): void {
    this.#dock.hint();
  }

  clear(system: string): void {
    this.#dock.clear(system);
  }

  reveal(cell: Cell): void {
    this.lens.reveal(cell);
  }

  explainBegun(): void {
    const { finished, symbol = "" } = this.game.hud.systems.find((it) => it.active) ?? {};
    if (!finished) this.#markHead();
    this.refuse(this.text(finished ? "runner.refused.finished" : "runner.begun", { symbol }));
  }

  #markHead(): void {
    const at = headOf(this.game);
    this.#headMark = at && { at, kind: "guide", label: "" };
  }

  protected follow(): void {
    const before = this.#seen;
    const { phase, routes } = this.game;
    // Most changes are the clock's alone.
    if (phase === "playing" && phase === before.hud.phase && routes === before.routes) return;
    const { hud } = this.game;
    this.#seen = this.game.view;
    const changes = pointsLost(before.hud, hud);
    const penalties = changes.filter(([, points]) => points > 0);
    if (penalties.length > 0) {
      const moved = hud.systems.find(
        (it, index) => it.length !== before.hud.systems[index]?.length,
      );
      this.#penaltyLine = this.#coach.explain(penalties, moved);
      const at = this.#placeOfPenalty(before, moved?.id ?? "");
      const total = penalties.reduce((sum, [, points]) => sum + points, 0);
      if (at && this.attempt.has("liveScore")) this.showCost(at, total);
    } else if (changes.length > 0) {
      this.notices.clear();
      this.cost = undefined;
    }
    if (hud.phase !== before.hud.phase || hud.countdown !== before.hud.countdown) {
      this.#cue(before.hud);
    }
  }

  /** The newest crossing, or else the head of the route that changed. */
  #placeOfPenalty(
    before: Pick<Game, "routes" | "crossingCells">,
    system: string,
  ): Cell | undefined {
    const depth = (crossings: Game["crossingCells"], cell: Cell) =>
      crossings.find((it) => isSame(it.cell, cell))?.systems.length ?? 0;
    const route = [...(this.game.routes[system] ?? [])].reverse();
    const crossed = route.find(
      (cell) => depth(this.game.crossingCells, cell) > depth(before.crossingCells, cell),
    );
    return crossed ?? route[0] ?? before.routes[system]?.at(-1);
  }

  #cue(before: Hud): void {
    const { shell, text } = this;
    const { phase, hud, result } = this.game;
    const say = (sound: Effect, words: string) => {
      shell.sound.play(sound);
      shell.announce(words);
    };
    if (result) {
      say("win", text("results.spoken", { score: result.score, count: result.stars }));
      this.#coach.finish(hud);
      if (before.revealing) shell.guard.surprise();
      else if (shell.isTouch && shell.isWatched) this.#keepFinishOnShow();
    } else if (phase === "countdown") {
      say("count", text.number(hud.countdown ?? 0));
    } else if (phase === "paused") {
      this.#gestures.stop();
      this.#dock.reset();
      say("pause", text("paused"));
    } else {
      say("go", `${text("go")} ${this.notices.news?.text ?? ""}`);
    }
  }

  #keepFinishOnShow(): void {
    this.#finishTimer = setTimeout(() => {
      this.#finishTimer = undefined;
      this.shell.guard.surprise();
      this.shell.redraw();
    }, FINISH_ON_SHOW);
  }

  override keepTime(isWatched: boolean): void {
    this.attempt.runClock(isWatched && ["countdown", "playing"].includes(this.game.phase));
  }

  override stop(): void {
    super.stop();
    this.#gestures.stop();
    clearTimeout(this.#finishTimer);
    this.#finishTimer = undefined;
    this.#best?.stop();
    if (!this.#best?.answer) this.#best = undefined;
  }

  override onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.#dock.isAsking) this.#dock.reset();
    else super.onKey(event);
  }

  /** The result, once it is time to show it. */
  get #shownResult(): Score | null {
    return this.game.phase === "results" && !this.#finishTimer ? this.game.result : null;
  }

  protected get moment(): string {
    return `${this.game.phase === "intro"} ${this.#shownResult !== null} ${this.#dock.isAsking}`;
  }

  override render(): TemplateResult {
    if (this.game.phase !== "intro") return super.render();
    const start = () => {
      this.attempt.play((game) => game.start());
      this.shell.bringIntoView();
    };
    const body = intro(this.game, this.attempt.has("timer"), this.text);
    const footer = html`<div class="buttons footer">${mainButton(this.text("start"), start)}</div>`;
    return page(this.shell, this.#host.heading(), body, footer);
  }

  protected parts(): Parts {
    const { game, attempt, text } = this;
    const result = this.#shownResult;
    if (result) return this.#results(result);
    const score = attempt.has("liveScore");
    const time = attempt.has("timer");
    const routed = this.shell.layout === "roomy" || !score || !time;
    const guide = this.#isGuided && game.phase === "playing" ? firstRouteGuide(game, text) : [];
    const marks = [this.cost, this.#headMark, ...guide];
    const view = { scene: game.scene(), marks, patch: this.#pipes };
    return {
      ...this.#host.heading(),
      figures: figures(game.hud, { score, time, routed, par: !this.shell.isFixed }, text),
      status:
        game.result && !this.#penaltyLine
          ? { text: text("results.complete"), tone: "success" }
          : undefined,
      help: this.#help(),
      stage: html`${liveBoard(view, this.#label, text, this.#gestures)}${this.#countdown()}`,
      controls: this.#dock.render(this.viewTools()),
    };
  }

  protected get focusCell(): Cell {
    return headOf(this.game) ?? this.#activeSystem?.start ?? { x: 0, y: 0 };
  }

  get #activeSystem() {
    return this.game.level.systems.find(({ id }) => id === this.game.active);
  }

  #help(): string {
    const { text, attempt } = this;
    const symbol = this.#activeSystem?.symbol;
    if (!symbol) return "";
    const { parTime, legend } = this.game.hud;
    const showsTimeCost = !this.#isGuided && attempt.has("timer") && attempt.has("liveScore");
    const inTenSeconds = (legend.timePenaltyAtPar * 10) / parTime;
    const points = Math.round(inTenSeconds * 10) / 10;
    return text(showsTimeCost ? "runner.help.time" : "runner.help", { symbol, points });
  }

  #countdown(): unknown {
    const { hud, result, phase } = this.game;
    if (hud.countdown !== null) {
      return html`<div class="cover countdown" aria-hidden="true">${keyed(hud.countdown, html`<span>${this.text.number(hud.countdown)}</span>`)}</div>`;
    }
    if (hud.seconds >= GO_SECONDS || result || phase !== "playing") return nothing;
    return html`<div class="countdown go" aria-hidden="true"><span>${this.text("go")}</span></div>`;
  }

  #results(result: Score): Parts {
    const { game, attempt, shell, text } = this;
    const { legend } = game.hud;
    if (attempt.has("bestRoutes", false) && shell.isWatched) {
      this.#best ??= new Search(
        "best",
        { level: game.level.toJSON(), scoring: legend },
        shell.redraw,
      );
    }
    const { leave, restart } = this.#host;
    const next = this.#host.next();
    const buttons = html`${button(text("results.again"), restart)}
      ${next ? mainButton(text("results.next"), next) : mainButton(text("levels"), leave)}`;
    const controls = html`
      <div class="scroll stack" tabindex="0" role="group" aria-label=${text("scoring")}>
        <slot name="results"></slot>
        ${breakdown(result, legend.maxScore, text)}
        ${attempt.has("teaching") ? nextStar(game, result, text) : nothing}
        ${shell.warning ? html`<p class="advice" role="status">${shell.warning}</p>` : nothing}
      </div>
      <div class="buttons">${this.replayTool()}${this.waysOn(buttons)}</div>`;
    return {
      ...this.#host.heading(),
      figures: verdict(result, this.isNewBest, text),
      stage: routes(game, result, this.#best, text),
      controls,
      isResults: true,
    };
  }

  protected pauseButtons(): unknown {
    const restart = () => this.askToGiveUp("restart", this.#host.restart);
    return html`${button(this.text("restart"), restart)}${button(this.text("quit"), this.#host.leave)}`;
  }

  protected helpCard(): unknown {
    return rules(this.game.hud.legend, this.attempt.has("hint"), this.shell);
  }
}
