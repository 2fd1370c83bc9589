/** Puts an error into the player's words, by the codes of its faults. */

import type { Fault } from "piperunner/slim";
import type { Text } from "./text.js";

/** A level can have hundreds, and the first few are enough to go on. */
const MOST_SHOWN = 8;

/** The engine has its own English sentences, so the English table leaves them out. */
export function describeFault({ code, values, message }: Fault, text: Text): string {
  return text.find(`fault.${code}`, values) ?? message;
}

/** What kind of thing is wrong, and then a line for each fault with its place. */
export function describeError(error: Error & { faults?: readonly Fault[] }, text: Text): string {
  if (!error.faults?.length) return error.message;
  const lines = error.faults.slice(0, MOST_SHOWN).map((fault) => {
    const cause = describeFault(fault, text);
    return fault.place ? text("error.at", { place: fault.place, cause }) : cause;
  });
  return [text.find(`error.${error.name}`) ?? "", ...lines].join("\n").trim();
}
