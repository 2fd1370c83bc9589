/** What the line beside the board says of budgets, order and penalties. */

import type { Hud, SystemStatus } from "piperunner/slim";
import type { Notices } from "../shell/notices.js";
import type { Text } from "../texts/text.js";
import type { Penalty } from "./penalties.js";

export class Coach {
  constructor(
    readonly notices: Notices,
    readonly text: Text,
    readonly showsPoints: boolean,
  ) {}

  /** The rules that matter from this level's first move. */
  introduce({ systems, priorityEnforced, legend }: Hud): void {
    const { notices, text } = this;
    const priorities = new Set(systems.flatMap(({ priority }) => priority ?? []));
    if (priorities.size > 1) {
      const lesson = priorityEnforced ? "lesson.locks" : "lesson.order";
      notices.teach(lesson, text(lesson, { points: legend.outOfOrderPenalty }));
    }
    if (systems.some(({ budget }) => budget !== null)) {
      const points = legend.overBudgetPenaltyPerCell;
      notices.teach("lesson.budget", text("lesson.budget", { points }));
    }
  }

  /** Gives the reason for the points that a move has cost, and returns it. */
  explain(penalties: readonly [Penalty, number][], moved: SystemStatus | undefined): string {
    const { notices, text } = this;
    const { symbol = "", finished, length } = moved ?? {};
    const named = penalties.map(([penalty, points]) =>
      [text(`term.${penalty}`), ...(this.showsPoints ? [text.signed(-points)] : [])].join(" "),
    );
    const [penalty = "crossings"] = penalties[0] ?? [];
    const isLesson = penalty === "crossings" && notices.isNew("lesson.crossing");
    const why = text(isLesson ? "lesson.crossing" : `why.${penalty}`, { symbol });
    // A pipe that is finished or cleared cannot be taken back.
    const refund = finished || !length ? "" : text("why.refund");
    const values = { names: named.join(", "), why: named.length > 1 ? "" : why, refund };
    const line = text("penalty", values).trim();
    notices.tell(line, "penalty");
    return line;
  }

  /** A lesson that came with a penalty holds for the rest of the level. */
  finish({ crossings }: Hud): void {
    if (crossings.count > 0) this.notices.lessons?.learn("lesson.crossing");
  }
}
