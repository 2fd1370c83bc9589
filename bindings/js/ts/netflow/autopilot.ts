import type { CoreAutopilot, CoreRun } from "../../generated/core.js";
import type { PipeAct, PipeAutopilotOptions } from "../data.js";
import type { NetflowSnapshot } from "../documents.js";
import { asNumber, onlyKeys, refuse } from "../input.js";
import { documentBytes, optionsText } from "../json.js";
import { keepUnproxied } from "../unproxied.js";
import { core } from "../wasm.js";
import { ManiaGame } from "./mania.js";
import { PipeRun, type RestoreOptions } from "./run.js";

/**
 * Plays the rounds of a run or a `ManiaGame` at a person's pace. It leaves starting the next one to
 * you.
 */
export class PipeAutopilot<Run extends PipeRun | ManiaGame = PipeRun> {
  /** The run or game that it plays. */
  readonly run: Run;
  readonly #handle: CoreAutopilot;

  constructor(run: Run, options: PipeAutopilotOptions = {}) {
    const { CoreAutopilot } = core();
    if (!(run instanceof PipeRun || run instanceof ManiaGame)) {
      refuse("run", run, "a PipeRun or a ManiaGame");
    }
    this.run = run;
    const isHandle = options instanceof CoreAutopilot;
    this.#handle = isHandle ? options : new CoreAutopilot(optionsText(options));
  }

  /** The autopilot in a snapshot, with what it plays as `run`. */
  static restore<Run extends PipeRun | ManiaGame = PipeRun>(
    snapshot: NetflowSnapshot | string,
    options: RestoreOptions = {},
  ): PipeAutopilot<Run> {
    const handle = core().CoreAutopilot.restore(documentBytes(snapshot));
    const piloted = handle.takePiloted();
    if (piloted instanceof core().CoreMania) onlyKeys(options);
    const run =
      piloted instanceof core().CoreMania
        ? ManiaGame.wrap(piloted)
        : PipeRun.adopt(piloted as CoreRun, options);
    return new PipeAutopilot(run as Run, handle as PipeAutopilotOptions);
  }

  /** Lets `dt` seconds pass, and acts at most once. Call it before the run's `step` or `tick`. */
  act(dt: number): PipeAct | null {
    const run: PipeRun | ManiaGame = this.run;
    if (run instanceof ManiaGame) {
      const act = this.#handle.actIn(run.core, asNumber("dt", dt));
      if (act) run.changed(true);
      return act;
    }
    const { grid, handle } = run;
    const length = grid.queue.length;
    const act = this.#handle.act(handle, grid.synced(), asNumber("dt", dt));
    if (act || grid.handle.queueLength() !== length) grid.pullQueue();
    return act;
  }

  /** The autopilot and its run as plain data. */
  snapshot(): NetflowSnapshot {
    const run: PipeRun | ManiaGame = this.run;
    if (run instanceof ManiaGame) return this.#handle.snapshotIn(run.core);
    return this.#handle.snapshot(run.handle, run.grid.synced());
  }

  /** The same as `snapshot`, so that `JSON.stringify(pilot)` can be restored. */
  toJSON(): NetflowSnapshot {
    return this.snapshot();
  }

  /** A copy that plays a copy of the run. */
  clone(): PipeAutopilot<Run> {
    return new PipeAutopilot(this.run.clone() as Run, this.#handle.copy() as PipeAutopilotOptions);
  }
}

/** An autopilot for a run or a `ManiaGame`. */
export function pipeAutopilot<Run extends PipeRun | ManiaGame = PipeRun>(
  run: Run,
  options?: PipeAutopilotOptions,
): PipeAutopilot<Run> {
  return new PipeAutopilot(run, options);
}

keepUnproxied(PipeAutopilot, "PipeAutopilot");
