/** Starts the wasm module, and hands it out once it has started. */

import load, * as bindings from "../generated/core.js";
import type { Fault } from "./data.js";
import * as errors from "./errors.js";
import { OWN_SENTENCES, ownFault } from "./faults.js";

let memory: WebAssembly.Memory | undefined;
const errorClasses = { ...errors };

function connect(started: bindings.InitOutput): void {
  bindings.setErrorFactory(
    (name: keyof typeof errors, message: string, faults: Fault[]) =>
      new errorClasses[name](message, faults),
  );
  memory = started.memory;
}

/** Starts the engine from the module's bytes, or from the compiled module. */
export function initSync(module: BufferSource | WebAssembly.Module): void {
  connect(bindings.initSync({ module }));
}

/** Starts the engine from the module's address, a response for it, or its bytes. */
export async function init(
  source: string | URL | Response | PromiseLike<Response> | BufferSource | WebAssembly.Module,
): Promise<void> {
  connect(await load({ module_or_path: await source }));
}

/** @internal */
export function core(): typeof bindings {
  if (!memory) {
    const fault = ownFault("", "not-started", {});
    throw new errors.PipeRunnerError(fault.message, [fault]);
  }
  return bindings;
}

/** @internal Gives the wasm object behind a wrapper, which `free` may have released. */
export function alive<Handle>(handle: Handle | null, name: string): Handle {
  if (handle !== null) return handle;
  const fault = ownFault("", "freed", { name });
  throw new errors.PipeRunnerError(fault.message, [fault]);
}

/** @internal Growing the memory detaches this buffer, which empties every view of it. */
export function memoryBuffer(): ArrayBuffer {
  return memory?.buffer as ArrayBuffer;
}

/**
 * The English sentence of each of the engine's faults, by its code. `{name}` stands for one of the
 * fault's values, and `{name:?}` for one that is quoted.
 */
export function faultSentences(): Record<string, string> {
  return { ...core().faultSentences(), ...OWN_SENTENCES };
}
