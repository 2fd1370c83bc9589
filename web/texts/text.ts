/** Looks a text up, and fills in its values in the way of its language. */

import type { Message } from "../types/index.js";
import type { TextKey } from "./english/index.js";

export type { TextKey };
export type Values = Readonly<Record<string, unknown>>;

/** Texts in one language. */
export interface Table {
  lang: string;
  messages: Readonly<Record<string, Message | undefined>>;
}

export interface Text {
  (key: TextKey, values?: Values): string;
  /** The language that it speaks. */
  readonly lang: string;
  /** A text that the English table need not have, such as a fault's or a level's. */
  find(key: string, values?: Values): string | undefined;
  number(value: number): string;
  /** Points with their sign. */
  signed(points: number): string;
  /** Minutes and seconds. */
  clock(seconds: number): string;
}

const PLACEHOLDER = /\{(\w+)(:\?)?\}/g;

export function isMessage(given: unknown): given is Message {
  if (typeof given !== "object" || given === null) return typeof given === "string";
  return "other" in given && Object.values(given).every((form) => typeof form === "string");
}

function formOf(message: Message, plurals: Intl.PluralRules, count: unknown): string {
  if (typeof message === "string") return message;
  return message[plurals.select(Number(count))] ?? message.other;
}

/** A key is looked up in each table in turn. The first table's language writes the numbers. */
export function textFrom(tables: readonly [Table, ...Table[]]): Text {
  const { lang } = tables[0];
  const formatter = (options: Intl.NumberFormatOptions) => {
    // A score of four digits reads better, and fits better, with no separator.
    const format = new Intl.NumberFormat(lang, { useGrouping: "min2", ...options });
    return (value: number) => format.format(value).replace("-", "−");
  };
  const number = formatter({ signDisplay: "negative" });
  const twoDigits = formatter({ minimumIntegerDigits: 2 });

  const write = (value: unknown, isQuoted: boolean): string => {
    if (typeof value === "number") return number(value);
    if (Array.isArray(value)) return value.map((it) => write(it, isQuoted)).join(", ");
    return typeof value === "string" && !isQuoted ? value : JSON.stringify(value);
  };
  const sources = tables.map((it) => ({ ...it, plurals: new Intl.PluralRules(it.lang) }));
  const find = (key: string, values: Values = {}) => {
    for (const { messages, plurals } of sources) {
      const message = messages[key];
      if (!isMessage(message)) continue;
      return formOf(message, plurals, values.count).replace(PLACEHOLDER, (whole, name, quote) =>
        Object.hasOwn(values, name) ? write(values[name], Boolean(quote)) : whole,
      );
    }
    return undefined;
  };

  return Object.assign((key: TextKey, values?: Values) => find(key, values) ?? key, {
    lang,
    find,
    number,
    signed: formatter({ signDisplay: "exceptZero", maximumFractionDigits: 1 }),
    clock: (seconds: number) =>
      `${number(Math.floor(seconds / 60))}:${twoDigits(Math.floor(seconds % 60))}`,
  });
}
