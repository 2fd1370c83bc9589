/** Looks a text up in the table, and fills in its values. */

import { ENGLISH } from "./english.js";

export type TextKey = keyof typeof ENGLISH;
export type Values = Readonly<Record<string, string | number>>;
export type Text = (key: TextKey, values?: Values) => string;

const plurals = new Intl.PluralRules("en");

export const english: Text = (key, values = {}) => {
  const entry: string | Partial<Record<Intl.LDMLPluralRule, string>> = ENGLISH[key];
  const form =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return (form ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
};
