/** The engine, ready at once: the wasm module is inlined and started on import. */

import { inflateSync } from "fflate";
import { DEFLATED, SIZE } from "../generated/inline.js";
import { initSync } from "./wasm.js";

const text = atob(DEFLATED);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
// Not top-level await: that would make a worker lose its first message, and break `require`.
initSync(inflateSync(bytes, { out: new Uint8Array(SIZE) }) as Uint8Array<ArrayBuffer>);

export * from "./api.js";
