/** A task on the screen: its game, its limits, and the ways on from it. */

import { html, nothing, render, type TemplateResult } from "lit";
import { type AnyElement, elementFor } from "../../element-for.js";
import type { Text, TextKey } from "../../texts/text.js";
import { button, mainButton } from "../../widgets/buttons.js";
import { card, giveUpCard } from "../../widgets/cards.js";
import type { Task } from "./plan.js";
import { continueButton, message } from "./screens.js";
import { LOG_URL, type Visit } from "./visit.js";

const MILLISECONDS_PER_LOOK = 100;

export interface TaskHost {
  text(): Text;
  redraw(): void;
  /** The screen has changed by itself, under the participant's finger. */
  surprise(): void;
}

/** Something that cannot be undone, while the participant is asked about it. */
interface Doubt {
  action: string;
  warning: TextKey;
  act(): void;
}

export class TaskView {
  #element: AnyElement | undefined;
  #doubt: Doubt | undefined;
  /** What was last drawn of the game, whose clock runs by itself. */
  #seen = "";
  /** It is noted a moment late, once the game has drawn its results and they can take the focus. */
  #hasResult = false;
  readonly #timer = setInterval(() => this.#look(), MILLISECONDS_PER_LOOK);

  constructor(
    readonly task: Task,
    readonly visit: Visit,
    readonly host: TaskHost,
  ) {
    const isFinished = visit.playedAt(task).at(-1)?.isFinished;
    if (isFinished || this.#secondsLeft > 0) this.#open();
  }

  get screenKey(): string {
    const attempts = this.visit.playedAt(this.task).length;
    return `${this.task.number} ${attempts} ${this.#element === undefined} ${this.#hasResult} ${this.#doubt?.warning}`;
  }

  /** Removing the game hands its log over. */
  close(): void {
    clearInterval(this.#timer);
    this.#putAway();
  }

  #open(): void {
    const { visit } = this;
    const { theme, messages } = visit.session.look;
    this.#element = elementFor(visit.logToOpen(this.task), {
      fixed: true,
      theme,
      messages,
      logUrl: LOG_URL,
      logHeaders: visit.headers,
      attemptCallback: visit.noteLog,
    });
    const element: HTMLElement = this.#element;
    element.dataset.focus = "";
    element.addEventListener("ready", () => this.#startClock());
  }

  /** A Netwalk is on show before its first move, and planning is part of the task. Any tick starts it. */
  #startClock(): void {
    const game = this.#element?.game;
    if (this.task.game === "netwalk" && game?.phase === "playing") game.tick(0.001);
  }

  #putAway(): void {
    this.#element?.remove();
    this.#element = undefined;
    this.#doubt = undefined;
  }

  get #secondsLeft(): number {
    const played = this.visit.playedAt(this.task);
    const earlier = played.slice(0, -1).reduce((sum, { seconds }) => sum + seconds, 0);
    const own = this.#element?.game?.seconds ?? played.at(-1)?.seconds ?? 0;
    return (this.task.timeLimit ?? Infinity) - earlier - own;
  }

  #look(): void {
    const game = this.#element?.game;
    if (!game) return;
    if (this.#secondsLeft <= 0 && !game.result) {
      this.#putAway();
      this.host.surprise();
    }
    if (game.result && !this.#hasResult) this.host.surprise();
    this.#hasResult = game.result !== null;
    const seen = `${game.phase} ${game.seconds > 0} ${Math.ceil(this.#secondsLeft)}`;
    if (seen !== this.#seen || !this.#element) this.host.redraw();
    this.#seen = seen;
  }

  readonly #next = (): void => {
    this.close();
    this.visit.next();
  };

  readonly #again = (): void => {
    this.#putAway();
    this.visit.beginAttempt(this.task);
    this.#open();
    this.host.redraw();
  };

  #ask(doubt: Doubt | undefined): void {
    this.#doubt = doubt;
    this.host.redraw();
  }

  /** What the results offer, or else the pause. */
  #actions(text: Text): TemplateResult[] {
    const played = this.visit.playedAt(this.task);
    const count = this.#secondsLeft > 0 ? this.task.attempts - played.length : 0;
    const again = text("study.again", { count });
    if (this.#element?.game?.result) {
      const next = mainButton(text("study.continue"), this.#next);
      return count > 0 ? [button(again, this.#again), next] : [next];
    }
    const doubts: Doubt[] = [];
    if (count > 0) doubts.push({ action: again, warning: "study.again.ask", act: this.#again });
    if (this.task.canSkip || played.some(({ isFinished }) => isFinished)) {
      doubts.push({ action: text("study.skip"), warning: "study.skip.ask", act: this.#next });
    }
    return doubts.map((doubt) => button(doubt.action, () => this.#ask(doubt)));
  }

  #doubtCard({ action, warning, act }: Doubt, text: Text): TemplateResult {
    const close = () => this.#ask(undefined);
    return card(giveUpCard(text(warning), action, act, close, text), text, close);
  }

  #bar(element: AnyElement, hasWayOut: boolean, text: Text): TemplateResult {
    const { task } = this;
    const alike = this.visit.tasks.filter(({ isPractice }) => isPractice === task.isPractice);
    const place = { number: alike.indexOf(task) + 1, total: alike.length };
    const time = text.clock(Math.max(Math.ceil(this.#secondsLeft), 0));
    const showsTime = task.timeLimit !== null && task.features.timer !== false;
    const isInPlay = Boolean(element.game?.seconds) && !element.game?.result;
    return html`<div class="task-bar">
      <h1>${text(task.isPractice ? "study.practice" : "study.task", place)}</h1>
      ${showsTime ? html`<span class="muted" role="timer">${text("study.timeLeft", { time })}</span>` : nothing}
      ${hasWayOut && isInPlay ? button(text("study.stuck"), () => element.pause()) : nothing}
    </div>`;
  }

  render(): TemplateResult {
    const text = this.host.text();
    const element = this.#element;
    if (!element) {
      return message(text("study.timeUp"), continueButton(text, this.#next));
    }
    const actions = this.#actions(text);
    render(html`<div class="buttons actions" slot="actions">${actions}</div>`, element);
    return html`<div class="task" ?inert=${this.#doubt !== undefined}>
        ${this.#bar(element, actions.length > 0, text)}${element}
      </div>
      ${this.#doubt ? this.#doubtCard(this.#doubt, text) : nothing}`;
  }
}
