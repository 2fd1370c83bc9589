/** The controls of a level in play, and the question that comes before a move with a price. */

import { html, nothing, type TemplateResult } from "lit";
import type { Game, MoveResult, SystemStatus } from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import type { Shell } from "../shell/shell.js";
import { button, mainButton, tool } from "../widgets/buttons.js";
import { badges, layerLabel, type PaletteActions, palette } from "./hud.js";

type Move = (game: Game) => MoveResult;

export class Dock implements PaletteActions {
  #question: { words: string; answer: string; move: Move } | undefined;
  /** A locked system cannot be made active, but can be picked for hiding or clearing. */
  #picked: string | undefined;

  constructor(
    readonly attempt: LiveAttempt<Game>,
    readonly shell: Shell,
    readonly play: (move: Move) => MoveResult,
  ) {}

  get isAsking(): boolean {
    return this.#question !== undefined;
  }

  reset(): void {
    this.#question = undefined;
    this.#picked = undefined;
    this.shell.redraw();
  }

  select(system: string): void {
    if (!this.play((game) => game.select(system)).ok) this.#picked = system;
  }

  toggleLayer(system: string): void {
    const picked = this.#picked;
    this.play((game) => game.toggleLayer(system));
    this.#picked = picked;
  }

  hint(): void {
    if (!this.attempt.has("hint")) return;
    const { hud } = this.attempt.game;
    const { text } = this.shell;
    const { symbol = "", length = 0 } = hud.systems.find(({ active }) => active) ?? {};
    const move: Move = (game) => game.hint();
    if (!hud.hintAvailable) {
      this.play(move);
      return;
    }
    const words = text(length > 1 ? "ask.hint.replacing" : "ask.hint", { symbol });
    this.#ask(words, text("ask.hint.yes", { points: text.signed(-hud.legend.hintPenalty) }), move);
  }

  clear(id: string): void {
    const { hud } = this.attempt.game;
    const { text } = this.shell;
    const { symbol = "", length = 0, finished } = hud.systems.find((it) => it.id === id) ?? {};
    const move: Move = (game) => game.clear(id);
    if (length < 2) {
      this.play(move);
      return;
    }
    const words = text(finished ? "ask.clear" : "ask.clear.unfinished", { symbol });
    this.#ask(
      words,
      text("ask.clear.yes", { points: text.signed(-hud.legend.reworkPenalty) }),
      move,
    );
  }

  #ask(words: string, answer: string, move: Move): void {
    this.#question = { words, answer, move };
    this.shell.redraw();
  }

  render(viewTools: TemplateResult): TemplateResult {
    const { game } = this.attempt;
    const { hud } = game;
    const { text, layout } = this.shell;
    const hasRows = layout === "roomy";
    const isIdle = game.phase !== "playing" || hud.revealing;
    const hintCaption = text("hint.priced", { points: text.signed(-hud.legend.hintPenalty) });
    const hint = tool("hint", hintCaption, () => this.hint(), { isDisabled: !hud.hintAvailable });
    const target = hud.systems.find(({ id }) => id === (this.#picked ?? game.active));
    return html`<div class="dock">
      <div class="stack" ?inert=${isIdle || this.isAsking}>
        ${badges(hud, this.attempt.has("liveScore"), text)}
        ${palette(game, hasRows, text, this)}
        <div class="tools">
          ${this.attempt.has("hint") ? hint : nothing}
          ${hasRows ? nothing : this.#systemTools(target ?? hud.systems[0])}${viewTools}
        </div>
      </div>
      ${this.#questionBox()}
    </div>`;
  }

  #systemTools(system: SystemStatus | undefined): unknown {
    if (!system) return nothing;
    const { text } = this.shell;
    const { id, symbol, visible, canClear } = system;
    const points = text.signed(-this.attempt.game.hud.legend.reworkPenalty);
    const clearing = { label: text("clear.label", { points, symbol }), isDisabled: !canClear };
    const layer = text(visible ? "hide" : "show");
    return html`${tool("clear", text("clear.priced", { points }), () => this.clear(id), clearing)}
      ${tool(visible ? "shown" : "hidden", layer, () => this.toggleLayer(id), { label: layerLabel(system, text) })}`;
  }

  /** The board stays in view and the clock runs, so asking buys no time to think. */
  #questionBox(): unknown {
    if (!this.#question) return nothing;
    const { words, answer, move } = this.#question;
    return html`<div class="question panel stack" role="dialog" aria-label=${words}>
      <p>${words}</p>
      <div class="buttons">
        ${button(this.shell.text("cancel"), () => this.reset())}${mainButton(answer, () => this.play(move))}
      </div>
    </div>`;
  }
}
