/** The film of a log. The engine plays the moves again for each moment that is asked for. */

import {
  type AnyGame,
  type AnyLog,
  Game,
  type LogReview,
  ManiaGame,
  replay,
  type Scene,
} from "piperunner/slim";
import type { Mark } from "../board/marks.js";
import { checkSize } from "../host/refuse.js";
import { prose } from "../texts/prose.js";
import type { Text } from "../texts/text.js";
import { Search } from "../work/search.js";
import { describeMistake, describeMove, figuresOf } from "./captions.js";
import type { Film, Moment, Panel, Shot } from "./film.js";

export class LogFilm implements Film {
  readonly times: readonly number[];
  readonly seconds: number;
  readonly flows: boolean;
  mistakes: readonly number[] | null;
  /** Whether captions say what a mistake cost. */
  tellsMistakes = true;
  readonly #whole: AnyGame;
  /** As the engine writes it, whatever form it came in. */
  readonly #log: AnyLog;
  readonly #text: string;
  #onShow: { move: number; game: AnyGame } | undefined;
  #search: Search<"review"> | undefined;
  #bestScene: Scene | undefined;

  /** It throws if the log cannot be played. */
  constructor(log: AnyLog | string) {
    this.#whole = replay(log);
    if (!(this.#whole instanceof Game)) checkSize(this.#whole.grid, 1);
    this.#log = this.#whole.log();
    this.#text = JSON.stringify(this.#log);
    this.times = this.#log.moves.map(({ t }) => t);
    this.seconds = this.#log.seconds;
    this.flows = this.#whole instanceof ManiaGame;
    this.mistakes = this.#whole instanceof Game ? [] : null;
  }

  /** Starts looking for the mistakes and the best routes, unless that is done or under way. */
  review(onFound: () => void): void {
    const whole = this.#whole;
    if (!(whole instanceof Game)) return;
    this.#search ??= new Search("review", this.#text, (review) => {
      this.mistakes = review?.mistakes.map(({ move }) => move) ?? [];
      if (review?.best.routes) this.#bestScene = whole.level.scene(review.best.routes);
      onFound();
    });
  }

  stopReviewing(): void {
    if (this.#search?.answer !== undefined) return;
    this.#search?.stop();
    this.#search = undefined;
  }

  heading(text: Text) {
    const whole = this.#whole;
    const eyebrow = text("replay.name");
    if (whole instanceof Game) return { eyebrow, title: prose(whole.level, "title", text) };
    return { eyebrow, title: text(this.flows ? "mania.name" : "netwalk.name") };
  }

  shot(moment: Moment, text: Text): Shot {
    const { move, seconds } = moment;
    const game = this.#gameAt(moment);
    const scene = game.scene();
    const review = this.#search?.answer;
    const { x = -1, y = -1 } = this.#log.moves[move - 1] ?? {};
    const isOnBoard = x >= 0 && y >= 0 && x < scene.cols && y < scene.rows;
    const marks: Mark[] = isOnBoard ? [{ at: { x, y }, kind: "spot", label: "" }] : [];
    const verdict =
      this.tellsMistakes && review !== undefined && describeMistake(review, move, text);
    return {
      player: { caption: text("replay.player"), scene, marks },
      best: this.mistakes ? [this.#bestPanel(review, text)] : [],
      figures: figuresOf(game, seconds, text),
      caption: `${describeMove(this.#log, move, game, text)} ${verdict || ""}`.trim(),
    };
  }

  #bestPanel(review: LogReview | null | undefined, text: Text): Panel {
    const scene = this.#bestScene ?? null;
    if (review === undefined) return { caption: text("loading"), scene };
    if (!scene) return { caption: text("replay.noBest"), scene };
    return { caption: text(review?.best.proved ? "replay.best.label" : "replay.bestFound"), scene };
  }

  #gameAt({ move, seconds }: Moment): AnyGame {
    if (move === this.times.length && seconds === this.seconds) return this.#whole;
    let shown = this.#onShow;
    if (shown?.move !== move || (this.flows && shown.game.seconds > seconds + 1e-6)) {
      shown?.game.free();
      shown = { move, game: replay<AnyGame>(this.#text, { moves: move }) };
      this.#onShow = shown;
    }
    if (this.flows) shown.game.tick(Math.max(0, seconds - shown.game.seconds));
    return shown.game;
  }
}
