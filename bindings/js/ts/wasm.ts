/** Starts the wasm module, and hands it out once it has started. */

import type { Fault } from "./data.js";
import * as errors from "./errors.js";
import { OWN_SENTENCES, ownFault } from "./faults.js";
import * as bindings from "./glue.js";

let memory: WebAssembly.Memory | undefined;
let compiled: WebAssembly.Module | undefined;
let starting: Promise<void> | undefined;
const errorClasses = { ...errors };

type Source = string | URL | Response | BufferSource | WebAssembly.Module;

/** Starts the engine from the module's bytes, or from the compiled module. */
export function initSync(module: BufferSource | WebAssembly.Module): void {
  if (memory) return;
  compiled = module instanceof WebAssembly.Module ? module : new WebAssembly.Module(module);
  memory = bindings.initSync({ module: compiled }).memory;
  bindings.setErrorFactory(
    (name: keyof typeof errors, message: string, faults: Fault[]) =>
      new errorClasses[name](message, faults),
  );
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  const given = isAddress ? await fetch(source) : source;
  if (!("arrayBuffer" in given)) return WebAssembly.compile(given);
  if (!given.ok) throw new Error(`${given.url} could not be fetched: ${given.status}`);
  return WebAssembly.compile(await given.arrayBuffer());
}

/**
 * Starts the engine from the module's address, a response for it, or its bytes. Once a call is under
 * way, later ones wait for it.
 */
export function init(source: Source | PromiseLike<Response>): Promise<void> {
  if (memory) return Promise.resolve();
  starting ??= Promise.resolve(source)
    .then(compile)
    .then(initSync)
    .finally(() => {
      starting = undefined;
    });
  return starting;
}

/** The compiled engine. Post it to a worker, which starts `piperunner/slim` on it with `initSync`. */
export function wasmModule(): WebAssembly.Module {
  core();
  return compiled as WebAssembly.Module;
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
