/** The engine without its wasm module. Pass `piperunner/piperunner.wasm` to `init` before use. */

export * from "./api.js";
export { init, initSync } from "./wasm.js";
