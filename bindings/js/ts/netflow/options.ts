/**
 * Arguments of the netflow API. Its types are structural, so a host's own cell, tile, piece or rung
 * may have more keys than ours. Only ours are passed on.
 */

import { optionsText } from "../json.js";

/** With neither limit, a search gives up after 10 seconds. It blocks its thread until then. */
export interface NetSearchOptions {
  /** In seconds; `Infinity` for none. */
  timeLimit?: number;
  /** In units of work. It gives the same answer on every machine. */
  workLimit?: number;
}

type Entries = Record<string, unknown>;

function isObject(value: unknown): value is Entries {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Anything but an object stays as it is, for the core to judge. */
function only(value: unknown, ...keys: string[]): unknown {
  return isObject(value) ? Object.fromEntries(keys.map((key) => [key, value[key]])) : value;
}

const cell = (value: unknown) => only(value, "x", "y");
const piece = (value: unknown) => only(value, "mask", "weight");

function ladder(rungs: unknown): unknown {
  if (!isObject(rungs)) return rungs;
  const entries = rungs instanceof Map ? [...rungs] : Object.entries(rungs);
  return new Map(entries.map(([name, rung]) => [name, only(rung, "start", "step", "limit")]));
}

const NARROWED: Readonly<Record<string, (value: unknown) => unknown>> = {
  source: cell,
  start: cell,
  drain: (drain) => (isObject(drain) ? { at: cell(drain.at), entry: drain.entry } : drain),
  pieces: (pieces) => (Array.isArray(pieces) ? pieces.map(piece) : pieces),
  ladder,
};

/** @internal */
export function netflowText(options: unknown): string {
  if (!isObject(options)) return optionsText(options);
  const narrowed = new Map(options instanceof Map ? options : Object.entries(options));
  for (const [key, narrow] of Object.entries(NARROWED)) {
    if (narrowed.has(key)) narrowed.set(key, narrow(narrowed.get(key)));
  }
  return optionsText(narrowed);
}

/** @internal */
export function tileText(tile: unknown): string {
  return optionsText(only(tile, "mask", "kind", "locked"));
}

/** @internal */
export function ladderText(rungs: unknown): string {
  return optionsText(ladder(rungs));
}
