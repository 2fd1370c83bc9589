/** Asks a worker what a level allows, once its rules have stopped changing. */

import type { Level, LevelReport } from "piperunner/slim";
import type { Notice } from "../shell/notices.js";
import type { Text } from "../texts/text.js";
import { Search } from "../work/search.js";

/** A stroke changes the level many times, and only its end is worth a search. In milliseconds. */
const SETTLING = 250;

export class Checker {
  #rules: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #check: Search<"check"> | undefined;
  #budgets: Search<"budgets"> | undefined;

  constructor(readonly onReport: () => void) {}

  /** Undefined until the search has ended. */
  get report(): LevelReport | null | undefined {
    return this.#check?.answer;
  }

  get isSuggesting(): boolean {
    return this.#budgets !== undefined;
  }

  /** Null stops all work. */
  follow(level: Level | null): void {
    const rules = level?.rulesHash;
    if (rules === this.#rules) return;
    this.#rules = rules;
    clearTimeout(this.#timer);
    this.#check?.stop();
    this.#budgets?.stop();
    this.#check = undefined;
    this.#budgets = undefined;
    if (!level) return;
    this.#timer = setTimeout(() => {
      this.#check = new Search("check", level.toJSON(), this.onReport);
    }, SETTLING);
  }

  /** `use` is not called if the rules change first. */
  suggestBudgets(level: Level, use: (budgets: number[] | null) => void): void {
    this.#budgets ??= new Search("budgets", level.toJSON(), (budgets) => {
      this.#budgets = undefined;
      use(budgets);
    });
  }

  verdict(level: Level | null, text: Text): Notice {
    const { report } = this;
    const tight = level?.systems.find(
      ({ budget, shortest }) => budget !== null && budget < shortest,
    );
    if (tight) {
      return {
        text: text("editor.tight", { system: tight.id, count: tight.shortest }),
        tone: "refusal",
      };
    }
    const time = text.clock(level?.parTime ?? 0);
    if (report === undefined) return { text: text("editor.checking"), tone: "help" };
    if (report?.threeStars) return { text: text("editor.threeStars", { time }), tone: "success" };
    if (report?.best.status === "impossible")
      return { text: text("editor.impossible"), tone: "penalty" };
    const isKnown = report?.threeStars === false;
    return { text: text(isKnown ? "editor.noThreeStars" : "editor.unknown"), tone: "refusal" };
  }
}
