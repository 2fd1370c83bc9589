import type { CoreAutopilot, CoreRun } from "../../generated/core.js";
import { asNumber, plain, refuse } from "../input.js";
import { core } from "../wasm.js";
import { PipeRun, type RestoreOptions } from "./run.js";
import type { NetflowSnapshot, PipeAct, PipeAutopilotOptions } from "./types.js";

/** Plays the rounds of a run at a person's pace. It leaves starting the next one to you. */
export class PipeAutopilot {
  /** The run that it plays. */
  readonly run: PipeRun;
  readonly #handle: CoreAutopilot;

  constructor(run: PipeRun, options: PipeAutopilotOptions = {}) {
    const { CoreAutopilot } = core();
    if (!(run instanceof PipeRun)) refuse("run", run, "a PipeRun");
    this.run = run;
    this.#handle = options instanceof CoreAutopilot ? options : new CoreAutopilot(plain(options));
  }

  /** The autopilot in a snapshot, with its run as `run`. */
  static restore(snapshot: NetflowSnapshot | string, options: RestoreOptions = {}): PipeAutopilot {
    const handle = core().CoreAutopilot.restore(plain(snapshot));
    const run = PipeRun.adopt(handle.takeRun() as CoreRun, options);
    return new PipeAutopilot(run, handle as PipeAutopilotOptions);
  }

  /** Lets `dt` seconds pass, and acts at most once. Call it before the run's `step`. */
  act(dt: number): PipeAct | null {
    const { grid, handle } = this.run;
    const length = grid.queue.length;
    const act: PipeAct | null = this.#handle.act(handle, grid.synced(), asNumber("dt", dt));
    if (act || grid.handle.queueLength() !== length) grid.pullQueue();
    return act;
  }

  /** The autopilot and its run as plain data. */
  snapshot(): NetflowSnapshot {
    return JSON.parse(this.#handle.snapshot(this.run.handle, this.run.grid.synced()));
  }

  /** The same as `snapshot`, so that `JSON.stringify(pilot)` can be restored. */
  toJSON(): NetflowSnapshot {
    return this.snapshot();
  }

  /** A copy that plays a copy of the run. */
  clone(): PipeAutopilot {
    return new PipeAutopilot(this.run.clone(), this.#handle.copy() as PipeAutopilotOptions);
  }
}

/** An autopilot for a run. */
export function pipeAutopilot(run: PipeRun, options?: PipeAutopilotOptions): PipeAutopilot {
  return new PipeAutopilot(run, options);
}
