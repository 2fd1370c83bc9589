/** One level, from its intro to its results. */

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Effect as MoveEffect, MoveResult } from "piperunner";
import { describeCell } from "../board/cells.js";
import type { Effect, Sound } from "../sound.js";
import { mainButton, overlay } from "../widgets/cards.js";
import type { Attempt } from "./attempt.js";
import { BestRoutes } from "./best.js";
import { routingBoard } from "./board.js";
import { Controls, type Play } from "./controls.js";
import { figures, palette } from "./hud.js";
import { intro, results } from "./screens.js";

const GO_SECONDS = 0.6;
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
  sound: Sound;
  redraw(): void;
  announce(text: string): void;
  /** Records the result, and says whether it is a new best. */
  finish(): boolean;
  restart(): void;
  leave(): void;
  /** Opens the next level, if there is one. */
  next(): (() => void) | undefined;
}

export class LevelInPlay {
  readonly #controls: Controls;
  #notice = "";
  #isNewBest: boolean | undefined;
  #best: BestRoutes | undefined;
  #moment = "intro";

  constructor(
    readonly attempt: Attempt,
    readonly host: Host,
  ) {
    this.#controls = new Controls(attempt.game, this.#play, attempt.features.hint);
    attempt.game.subscribe(() => this.#follow());
  }

  readonly #play: Play = (move) => {
    const { game } = this.attempt;
    const hadHint = game.hud.hint.count;
    const result = this.attempt.play(move);
    const effect =
      game.hud.hint.count > hadHint ? "hint" : result.ok ? SOUNDS[result.effect] : "refuse";
    if (effect) this.host.sound.play(effect);
    this.#notice = result.message ?? "";
    if (!game.result) this.host.announce(this.#describe(result));
    return result;
  };

  #describe({ message, effect }: MoveResult): string {
    const { active, routes, hud } = this.attempt.game;
    const head = routes[active ?? ""]?.at(-1);
    const place = head ? `at ${describeCell(head)}` : "not begun";
    return (
      message ??
      `${effect === "finished" ? "Connected. " : ""}${active} ${place}. Crossings: ${hud.crossings.count}.`
    );
  }

  #follow(): void {
    const { game } = this.attempt;
    const moment = game.phase === "countdown" ? String(game.hud.countdown) : game.phase;
    if (game.result) this.#isNewBest ??= this.host.finish();
    if (moment !== this.#moment) {
      const [sound, text] = this.#cue();
      this.host.sound.play(sound);
      this.host.announce(text);
    }
    this.#moment = moment;
    this.host.redraw();
  }

  #cue(): [Effect, string] {
    const { phase, hud, result } = this.attempt.game;
    if (result) return ["win", `Level complete. ${result.score} points, ${result.stars} stars.`];
    if (phase === "countdown") return ["count", String(hud.countdown)];
    return phase === "paused" ? ["pause", "Paused"] : ["go", "Go"];
  }

  /** Leaves no timer or worker running. */
  suspend(): void {
    this.attempt.pause();
    this.attempt.runClock(false);
    this.#best?.stop();
    if (!this.#best?.solution) this.#best = undefined;
  }

  get canPause(): boolean {
    const { phase, result } = this.attempt.game;
    return (phase === "playing" || phase === "paused") && !result;
  }

  readonly togglePause = (): void => {
    if (this.canPause)
      this.attempt.play((game) => (game.phase === "paused" ? game.resume() : game.pause()));
  };

  render(isWatched: boolean): TemplateResult {
    const { game, features } = this.attempt;
    if (game.phase === "intro")
      return intro(game, features, () => this.attempt.play((it) => it.start()));
    const { result, hud } = game.view;
    if (game.phase === "results" && result) {
      if (features.bestRoutes && isWatched)
        this.#best ??= new BestRoutes(game.level, hud.legend, this.host.redraw);
      const next = this.host.next();
      const buttons = html`${next ? mainButton("Next level", next) : mainButton("Levels", this.host.leave)}
        <button @click=${this.host.restart}>Play again</button>`;
      return results(game, result, this.#isNewBest ?? false, this.#best, buttons);
    }
    return html`<section class="play">
      <div class="top">${figures(hud, features)}</div>
      <div class="stage">${routingBoard(this.#controls)}<p class="notice">${this.#notice}</p>${this.#overlay()}</div>
      <div class="side stack" ?inert=${game.phase !== "playing" || hud.revealing}>${palette(this.#controls, features)}</div>
    </section>`;
  }

  #overlay(): unknown {
    const { phase, hud, result } = this.attempt.game;
    if (phase === "paused") {
      const buttons = html`${mainButton("Resume", this.togglePause)}
        <button @click=${this.host.restart}>Restart</button>
        <button @click=${this.host.leave}>Quit to levels</button>`;
      return overlay("Paused", buttons, true);
    }
    const count = hud.countdown ?? (hud.seconds < GO_SECONDS && !result ? "GO" : undefined);
    if (count === undefined) return nothing;
    return html`<div class="overlay countdown ${count === "GO" ? "go" : "opaque"}" aria-hidden="true">${keyed(count, html`<span>${count}</span>`)}</div>`;
  }
}
