// The JavaScript half of bench_netflow.py: per level, the planner's wins and seconds per decision.

import { json } from "node:stream/consumers";
import { createPipeRun, pipeAutopilot } from "piperunner";

const { levels, seeds } = await json(process.stdin);
const results = levels.map((level) => {
  let [won, decisions, elapsed] = [0, 0, 0];
  for (let seed = 1; seed <= seeds; seed++) {
    const run = createPipeRun({ cols: 10, rows: 7, seed, level });
    const pilot = pipeAutopilot(run, { strategy: "plan" });
    while (run.phase === "playing") {
      const start = performance.now();
      if (pilot.act(1 / 60)?.kind === "place") {
        elapsed += performance.now() - start;
        decisions++;
      }
      run.step(1 / 60);
    }
    won += run.phase === "won";
  }
  return [won, elapsed / 1000 / decisions];
});
console.log(JSON.stringify(results));
