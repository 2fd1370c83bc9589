/** The faults that arise in JavaScript alone. */

import type { Fault } from "./data.js";

/** @internal */
export const OWN_SENTENCES = {
  "wrong-type": "got {got}, expected {expected}",
  "not-a-whole-cell": "got ({x}, {y}), expected whole numbers that fit in 32 bits",
  "not-started":
    'piperunner/slim has not been started: await init(url) first, or import "piperunner"',
  freed: "this {name} has been freed",
};

/** @internal */
export function ownFault(
  place: string,
  code: keyof typeof OWN_SENTENCES,
  values: Record<string, string | number>,
): Fault {
  const message = OWN_SENTENCES[code].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return { place, message, code, values };
}
