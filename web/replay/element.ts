/** `<pipe-replay>`: the viewer, on the film of a host's log. */

import type { PropertyValues } from "lit";
import { define } from "../host/hosted-element.js";
import { data } from "../host/properties.js";
import { checkMessages } from "../host/refuse.js";
import type { PipeReplayOptions } from "../types/index.js";
import { LogFilm } from "./log-film.js";
import { ReplayViewer } from "./viewer.js";

export class PipeReplay extends ReplayViewer implements PipeReplayOptions {
  // Text is left for the engine to read, which can say where it is damaged.
  static override properties = { log: { hasChanged: data.hasChanged } };
  declare log: PipeReplayOptions["log"];

  #film: LogFilm | undefined;

  constructor() {
    super();
    this.log = null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#film?.stopReviewing();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("log") || changed.has("messages")) {
      this.guarded(() => {
        if (changed.has("log") || !this.#film) this.#open();
        checkMessages(this.messages);
      });
    }
    if (!this.#film) return;
    this.#film.tellsMistakes = !this.noMistakes;
    const needsReview = this.showBest || !this.noMistakes;
    if (needsReview && this.isConnected) this.#film.review(this.frame.redraw);
  }

  #open(): void {
    this.#film?.stopReviewing();
    this.#film = undefined;
    try {
      if (this.log) this.#film = new LogFilm(this.log);
    } finally {
      this.show(this.#film);
    }
  }
}

define("pipe-replay", PipeReplay);
