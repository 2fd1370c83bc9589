/** The worker that `<pipe-runner show-best>` solves in. */

import { Level, solveBest } from "piperunner";

addEventListener("message", ({ data: { level, scoring } }) => {
  postMessage(solveBest(Level.fromJSON(level), { scoring, timeLimit: 5 }));
});
