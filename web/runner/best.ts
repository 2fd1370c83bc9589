/** Finds a level's best routes off the main thread. */

import { type BestSolution, type Level, type Scoring, solveBest } from "piperunner";

/** Short enough not to be felt, and long enough to prove a catalogue level. */
const SECONDS_ON_THE_MAIN_THREAD = 0.05;

export class BestRoutes {
  solution: BestSolution | undefined;
  #worker: Worker | undefined;

  constructor(
    readonly level: Level,
    scoring: Scoring,
    onFound: () => void,
  ) {
    const finish = (solution: BestSolution) => {
      this.stop();
      this.solution = solution;
      onFound();
    };
    // A page's security policy, or its bundler, may leave no way to start a worker.
    const solveHere = () =>
      finish(solveBest(level, { scoring, timeLimit: SECONDS_ON_THE_MAIN_THREAD }));
    try {
      this.#worker = new Worker(new URL("./solver-worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => finish(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        solveHere();
      };
      this.#worker.postMessage({ level: level.toJSON(), scoring });
    } catch {
      solveHere();
    }
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
