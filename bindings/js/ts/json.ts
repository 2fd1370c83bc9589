/** Turns a host's data into the JSON that the core reads. */

import { refuse } from "./input.js";

/** Deeper than the core allows, so that it is the core that names its limit. */
const MAX_DEPTH = 40;
const LONE_SURROGATES = /\p{Cs}/gu;

function wellFormed(text: string): string {
  return text.replace(LONE_SURROGATES, "\ufffd");
}

/**
 * A copy that `JSON.stringify` loses nothing of. It would write NaN as `null`, which reads as left
 * out, and a Map as `{}`.
 */
function plain(value: unknown, depth: number): unknown {
  if (typeof value === "function" || typeof value === "symbol" || depth > MAX_DEPTH) {
    return refuse("a value", value, "plain data that does not contain itself");
  }
  if (typeof value === "string") return wellFormed(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  if (typeof value !== "object" || value === null) return value;
  if ("toJSON" in value && typeof value.toJSON === "function") {
    return plain(value.toJSON(), depth + 1);
  }
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.from(value as ArrayLike<unknown>, (item) => plain(item, depth + 1));
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, plain(item, depth + 1)]));
}

/**
 * @internal Options as JSON text. Any getter or `toJSON` runs here: one that threw while wasm was
 * reading it would leave the wasm object unusable.
 */
export function optionsText(options: unknown): string {
  return options === undefined ? "null" : JSON.stringify(plain(options, 0));
}

/** @internal A document as the bytes of its JSON. It may be text or bytes already. */
export function documentBytes(document: unknown): Uint8Array {
  // Not `instanceof`: a test runner's sandbox has a Uint8Array of its own.
  const isBytes = Object.prototype.toString.call(document) === "[object Uint8Array]";
  if (isBytes) return document as Uint8Array;
  return new TextEncoder().encode(typeof document === "string" ? document : optionsText(document));
}
