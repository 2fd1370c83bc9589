/** Reads the status that wasm has just put in its buffer. */

import { ROUND_PHASES } from "../../generated/constants.js";
import type { PipeStatus } from "../data.js";
import { core, memoryBuffer } from "../wasm.js";

let buffer = new Float64Array(0);

/** @internal */
export function readStatus(): PipeStatus {
  if (buffer.length === 0)
    buffer = new Float64Array(memoryBuffer(), core().statusBufferAddress(), 15);
  const at = (index: number) => buffer[index] as number;
  return {
    phase: ROUND_PHASES[at(0)] as PipeStatus["phase"],
    countdown: at(1),
    filled: at(2),
    target: at(3),
    crossings: at(4),
    replacements: at(5),
    score: at(6),
    unused: at(7),
    drained: at(8) === 1,
    head: at(9) < 0 ? null : { x: at(9), y: at(10) },
    entry: at(11),
    progress: at(12),
    ahead: at(13),
    reachesDrain: at(14) === 1,
  };
}
