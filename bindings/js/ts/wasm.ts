/** Starts the wasm module, and hands it out once it has started. */

import load, * as bindings from "../generated/core.js";
import * as errors from "./errors.js";

let isReady = false;

function connect(): void {
  bindings.setErrorFactory(
    (name: keyof typeof errors, message: string, faults: errors.Fault[]) =>
      new errors[name](message, faults),
  );
  isReady = true;
}

/** Starts the engine from the module's bytes, or from the compiled module. */
export function initSync(module: BufferSource | WebAssembly.Module): void {
  bindings.initSync({ module });
  connect();
}

/** Starts the engine from the module's address, a response for it, or its bytes. */
export async function init(
  source: string | URL | Response | PromiseLike<Response> | BufferSource | WebAssembly.Module,
): Promise<void> {
  await load({ module_or_path: await source });
  connect();
}

/** @internal */
export function core(): typeof bindings {
  if (!isReady) {
    throw new errors.PipeRunnerError(
      'piperunner/slim has not been started: await init(url) first, or import "piperunner"',
    );
  }
  return bindings;
}

/** @internal Gives the wasm object behind a wrapper, which `free` may have released. */
export function alive<Handle>(handle: Handle | null, name: string): Handle {
  if (handle === null) throw new errors.PipeRunnerError(`this ${name} has been freed`);
  return handle;
}
