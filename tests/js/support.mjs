import { readFileSync } from "node:fs";

export function linesOf(name) {
  const text = readFileSync(new URL(`../playthroughs/${name}`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const pairs = (cells) => cells.map(({ x, y }) => [x, y]);

/** The keys of `value` that `expected` has. */
export const pick = (value, expected) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, value[key]]));
