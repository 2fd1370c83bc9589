/** The replay of a finished attempt, in the place of its results. */

import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { AnyLog } from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { muffle } from "../host/events.js";
import { iconButton } from "../widgets/buttons.js";
import type { Shell } from "./shell.js";

export class ReplayOverlay {
  #log: AnyLog | undefined;

  constructor(
    readonly attempt: LiveAttempt,
    readonly shell: Shell,
  ) {}

  get isOpen(): boolean {
    return this.#log !== undefined;
  }

  /** A page fetches the replay only when a player asks for it. */
  readonly open = async (): Promise<void> => {
    try {
      await import("../replay/element.js");
      this.#log = this.attempt.game.log();
      this.shell.redraw();
    } catch {
      this.shell.warn(this.shell.text("replay.unavailable"));
    }
  };

  readonly close = (): void => {
    this.#log = undefined;
    this.shell.redraw();
  };

  /** It gives away no more than the host's switches let the results do. */
  render(): TemplateResult {
    const { attempt } = this;
    const { text, element } = this.shell;
    return html`<pipe-replay class="inner" part="replay" data-focus autoplay ${ref(muffle)}
      .log=${this.#log} .theme=${element.theme} .messages=${element.messages}
      .noBest=${!attempt.has("bestRoutes", false)} .noMistakes=${!attempt.has("teaching")}>
      <span slot="back">${iconButton("back", text("replay.close"), this.close)}</span>
    </pipe-replay>`;
  }
}
