/** The engine, ready at once: the wasm module is inlined and started on import. */

import { PACKED, SIZE, UNPACKER } from "../generated/inline.js";
import { initSync } from "./wasm.js";

interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(size: number): number;
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = Number.parseInt(hex.slice(2 * index, 2 * index + 2), 16);
  }
  return bytes;
}

function unpacked(): Uint8Array<ArrayBuffer> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromHex(UNPACKER)));
  const { memory, reserve, unpack } = exports as unknown as Unpacker;
  const packed = fromBase64(PACKED);
  const input = reserve(packed.length);
  new Uint8Array(memory.buffer).set(packed, input);
  const output = unpack(SIZE);
  return new Uint8Array(memory.buffer, output, SIZE);
}

// Not top-level await: that would make a worker lose its first message, and break `require`.
// The bytes get a name first, since webpack's minifier breaks the two calls as one.
const bytes = unpacked();
initSync(bytes);

export * from "./api.js";
