/** The line beside the board: the last refusal, or else the last penalty or lesson. */

import type { Lessons } from "./lessons.js";

/** How long a lesson stays, in milliseconds, once the player has moved on. */
const READING_TIME = 10_000;

export interface Notice {
  text: string;
  tone: "help" | "lesson" | "refusal" | "penalty" | "success";
}

export class Notices {
  #refusal: Notice | undefined;
  #news: (Notice & { lesson?: string; since: number }) | undefined;
  readonly #waiting: { lesson: string; text: string }[] = [];

  /** With no `lessons`, the teaching is off. */
  constructor(readonly lessons: Lessons | undefined) {}

  get refusal(): Notice | undefined {
    return this.#refusal;
  }

  get news(): Notice | undefined {
    return this.#news;
  }

  isNew(lesson: string): boolean {
    return this.lessons?.has(lesson) === false;
  }

  /** Tells a rule that the player has not met, at once or after the next move. */
  teach(lesson: string, text: string): void {
    if (!this.isNew(lesson)) return;
    this.#waiting.push({ lesson, text });
    if (!this.#news) this.#nextLesson();
  }

  refuse(text: string): void {
    this.#refusal = { text, tone: "refusal" };
  }

  /** It stays until there is other news. */
  tell(text: string, tone: Notice["tone"]): void {
    this.#refusal = undefined;
    this.#news = { text, tone, since: performance.now() };
  }

  dismissRefusal(): void {
    this.#refusal = undefined;
  }

  clear(): void {
    this.#refusal = undefined;
    this.#news = undefined;
  }

  /** A move was accepted, so the player has seen what was on show. */
  moved(): void {
    this.#refusal = undefined;
    const news = this.#news;
    if (news && news.tone !== "lesson") return;
    if (news?.lesson) this.lessons?.learn(news.lesson);
    if (!news || this.#waiting.length > 0 || performance.now() - news.since > READING_TIME) {
      this.#nextLesson();
    }
  }

  #nextLesson(): void {
    const next = this.#waiting.shift();
    this.#news = next && { ...next, tone: "lesson", since: performance.now() };
  }
}
