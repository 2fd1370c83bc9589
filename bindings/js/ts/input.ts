/**
 * Checks the types of arguments before they cross into wasm, which would coerce them silently.
 * Their values are the core's to check.
 */

import type { Cell } from "./data.js";
import { InputError } from "./errors.js";
import { ownFault } from "./faults.js";

/** A cell as `{x, y}` or `[x, y]`. */
export type CellLike = Cell | readonly [number, number] | readonly number[];

/** @internal */
export function refuse(place: string, value: unknown, expected: string): never {
  const found = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  const fault = ownFault(place, "wrong-type", { got: found, expected });
  throw new InputError(`invalid input: ${place}: ${fault.message}`, [fault]);
}

/** @internal */
export function asNumber(place: string, value: unknown): number {
  return typeof value === "number" ? value : refuse(place, value, "a number");
}

/** @internal */
export function asString(place: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(place, value, "text");
}

/** @internal */
export function asBoolean(place: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(place, value, "true or false");
}

/** @internal */
export function asCell(place: string, value: CellLike): Cell {
  const cell = Array.isArray(value) && value.length === 2 ? { x: value[0], y: value[1] } : value;
  const { x, y } = (cell ?? {}) as Partial<Cell>;
  return typeof x === "number" && typeof y === "number"
    ? (cell as Cell)
    : refuse(place, value, "a cell such as {x: 2, y: 5} or [2, 5]");
}

/** @internal An options object that may have only `keys`. */
export function onlyKeys<Options extends object>(options: Options, ...keys: string[]): Options {
  if (typeof options !== "object" || options === null) refuse("options", options, "an object");
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown === undefined) return options;
  const message = `unknown key, expected one of ${keys.join(", ")}`;
  const fault = {
    place: unknown,
    message,
    code: "unknown-key",
    values: { key: unknown, allowed: keys },
  };
  throw new InputError(`invalid input: ${unknown}: ${message}`, [fault]);
}

/** @internal The caption in options that have no other key. */
export function captionOption(options: { caption?: string }): string | undefined {
  const { caption } = onlyKeys(options, "caption");
  return caption === undefined ? undefined : asString("caption", caption);
}

/** @internal */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const item of Object.values(Object.freeze(value))) deepFreeze(item);
  }
  return value;
}
