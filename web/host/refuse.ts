/** The errors that an element adds to the engine's. Like those, each has a code and its values. */

import { InputError } from "piperunner/slim";
import { english } from "../texts/language.js";
import { isMessage, type TextKey } from "../texts/text.js";

type CodeIn<Key> = Key extends `fault.${infer Code}` ? Code : never;

/** Past this many cells a side, a redraw is too slow. */
export const MAX_SIDE = 50;

export function refuse(
  place: string,
  code: CodeIn<TextKey>,
  values: Record<string, unknown> = {},
): never {
  const message = english(`fault.${code}`, values);
  const whole = place ? `invalid input: ${place}: ${message}` : message;
  throw new InputError(whole, [{ place, message, code, values }]);
}

export function checkSize({ cols, rows }: { cols: number; rows: number }, least = 2): void {
  for (const [name, got] of Object.entries({ cols, rows })) {
    if (got >= least && got <= MAX_SIDE) continue;
    refuse(name, "not-in-range", { got, least, most: MAX_SIDE });
  }
}

/** An address that the host gave, which may be relative to the page's. */
export function webAddress(name: string, got: string): URL {
  const link = Object.assign(document.createElement("a"), { href: got });
  if (link.protocol === "http:" || link.protocol === "https:") return new URL(link.href);
  return refuse(name, "not-an-address", { got });
}

export function checkMessages(messages: unknown): void {
  if (messages === null) return;
  if (typeof messages !== "object" || Array.isArray(messages)) refuse("messages", "not-messages");
  for (const [key, message] of Object.entries(messages ?? {})) {
    if (!isMessage(message ?? "")) refuse(`messages.${key}`, "not-a-message");
  }
}
