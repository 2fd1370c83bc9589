/** One participant's way through their steps. It needs the server only at the end. */

import type { AnyLog } from "piperunner/slim";
import { Shelf } from "../../attempts/shelf.js";
import { Sender } from "../../delivery/sender.js";
import { randomId } from "../../random-id.js";
import type { RefusedLog } from "../../types/index.js";
import type { Bookmark } from "./bookmark.js";
import type { Answers, Completion, Played, Session, Step, Task } from "./plan.js";
import { Refusal, type Server } from "./server.js";

export const LOG_URL = "api/logs";

export interface VisitHost {
  redraw(): void;
  stop(error: unknown): void;
}

const isTask = (step: Step): step is Task => step.kind === "task";
const isFurther = (a: Played, b: Played) => a.moves > b.moves || a.seconds > b.seconds;

export class Visit {
  readonly headers: Record<string, string>;
  readonly sender: Sender;
  completion: Completion | undefined;
  /** What keeps the participant from finishing. */
  refused: readonly RefusedLog[] = [];
  #isReporting = false;
  #isReportDue = false;

  constructor(
    readonly session: Session,
    readonly bookmark: Bookmark,
    readonly server: Server,
    readonly host: VisitHost,
  ) {
    this.headers = { Authorization: `Bearer ${bookmark.token}` };
    // It delivers what an earlier visit left, whichever page is on show.
    this.sender = new Sender(() => host.redraw());
    this.sender.configure(LOG_URL, this.headers, session.handle, true);
    this.sender.setConnected(true);
    for (const task of this.tasks) {
      for (const played of task.played) this.#note(task.number, played);
    }
    this.#catchUp();
    this.#arrive();
  }

  /** Another browser has got further. What it played and never delivered is played again. */
  #catchUp(): void {
    const { place } = this.bookmark;
    const { step, steps, undone } = this.session;
    if (step <= place.step) return;
    const passed = undone.filter((index) => index >= place.step && index < step);
    place.lost += passed.filter((index) => steps[index]?.kind === "task").length;
    place.redo = [...place.redo, ...passed];
    place.step = step;
  }

  get tasks(): Task[] {
    return this.session.steps.filter(isTask);
  }

  get stepIndex(): number {
    const { redo, step } = this.bookmark.place;
    return redo[0] ?? step;
  }

  get step(): Step {
    return this.session.steps[this.stepIndex] ?? { kind: "end" };
  }

  playedAt({ number }: Pick<Task, "number">): Played[] {
    const { played } = this.bookmark.place;
    played[number] ??= [];
    return played[number];
  }

  next(answers: Answers = {}): void {
    const { place } = this.bookmark;
    place.answers = { ...answers, ...place.answers };
    if (place.redo.length > 0) place.redo.shift();
    else place.step += 1;
    this.#arrive();
  }

  beginAttempt(task: Task): void {
    this.playedAt(task).push({ attempt: randomId(), moves: 0, seconds: 0, isFinished: false });
    this.bookmark.save();
  }

  /** A log of the task's last attempt. The game goes on from any later part that it has stored. */
  logToOpen(task: Task): AnyLog {
    const { handle, condition, design } = this.session;
    const { lastLog } = task;
    if (this.playedAt(task).length === 0) this.beginAttempt(task);
    const attempt = this.playedAt(task).at(-1)?.attempt;
    return {
      ...(lastLog && lastLog.attempt === attempt ? lastLog : task.log),
      attempt,
      player: handle,
      labels: { condition, design, task_number: task.number },
      features: task.features,
    };
  }

  /** Notes a log that has been handed over, so that the end can ask the server for it. */
  readonly noteLog = ({ attempt, moves, seconds, result, labels }: AnyLog): void => {
    const played = { attempt: String(attempt), moves: moves.length, seconds, isFinished: !!result };
    this.#note(Number(labels?.task_number), played);
    this.bookmark.save();
    this.host.redraw();
  };

  /** Tries until the server gives the code, or until there is something for the participant to do. */
  async finish(): Promise<void> {
    this.refused = [];
    const sentAgain = new Set<string>();
    while (this.step.kind === "end" && !this.completion && this.refused.length === 0) {
      const { refused } = await this.sender.flush({ retryRefused: true });
      const logs = this.tasks
        .flatMap((it) => this.playedAt(it))
        .filter((it) => it.moves || it.seconds);
      try {
        this.completion = await this.#call("finish", { logs });
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "not-finished")) throw error;
        const { missing, steps } = error.lacking;
        if (refused.length > 0) this.refused = refused;
        else if (missing.length > 0) for (const id of missing) this.#sendAgain(id, sentAgain);
        else this.#makeUp(steps);
      }
    }
    this.host.redraw();
  }

  #note(number: number, played: Played): void {
    const all = this.playedAt({ number });
    const known = all.find(({ attempt }) => attempt === played.attempt);
    if (!known) all.push(played);
    else if (isFurther(played, known)) Object.assign(known, played);
  }

  #arrive(): void {
    this.bookmark.save();
    this.host.redraw();
    this.#report().catch(this.host.stop);
    if (this.step.kind === "end") this.finish().catch(this.host.stop);
  }

  #call<Answer>(path: string, more: object = {}): Promise<Answer> {
    const { step, answers, lost } = this.bookmark.place;
    return this.server.call(path, this.bookmark.token, { step, answers, lost, ...more });
  }

  /** A report says all that earlier ones did, so only one is ever on its way. */
  async #report(): Promise<void> {
    this.#isReportDue = true;
    if (this.#isReporting) return;
    this.#isReporting = true;
    while (this.#isReportDue) {
      this.#isReportDue = false;
      await this.#call("progress");
    }
    this.#isReporting = false;
  }

  /** The page died before the log left, or the server's data was put back from a backup. */
  #sendAgain(id: string, sentAgain: Set<string>): void {
    const { handle } = this.session;
    const { place } = this.bookmark;
    for (const task of this.tasks) {
      const others = this.playedAt(task).filter(({ attempt }) => attempt !== id);
      if (others.length === this.playedAt(task).length) continue;
      const entry = new Shelf(task.game, handle, true).read(id);
      if (entry && !sentAgain.has(id)) {
        sentAgain.add(id);
        void this.sender.send(entry, handle);
      } else {
        place.played[task.number] = others;
        place.lost += 1;
      }
    }
    this.bookmark.save();
  }

  #makeUp(steps: number[]): void {
    this.bookmark.place.redo = steps;
    this.#arrive();
  }
}
