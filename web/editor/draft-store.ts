/**
 * Where one draft is kept through a reload.
 *
 * A host may give the level that the draft was begun from, or any state of it that it has saved since.
 * So an entry has a fingerprint of each, and comes back for any of them, but for no other level.
 */

import { playersKey, readJson, store, storedKeys } from "../storage.js";
import type { Draft } from "./draft.js";
import { readDraft } from "./reading.js";

const VERSION = 1;
/** Besides the first. */
const MOST_STATES = 1000;

interface Entry {
  version: number;
  states: number[];
  draft: Draft;
}

/** FNV-1a, of the draft as it would be read back. */
function fingerprint(draft: Draft): number {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(readDraft(draft))) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return hash;
}

function entryAt(key: string): Entry | undefined {
  const entry = readJson(key) as Entry | undefined;
  if (entry?.version !== VERSION || !Array.isArray(entry.states)) return undefined;
  try {
    return { ...entry, draft: readDraft(entry.draft) };
  } catch {
    return undefined;
  }
}

export class DraftStore {
  readonly key: string;
  readonly #given: number | undefined;
  readonly #states: number[];

  constructor(player: string | null, given: Draft | null) {
    const prefix = `${playersKey("pipe-runner-draft", player)}/`;
    const ownKey = prefix + encodeURIComponent(given?.id ?? "");
    this.#given = given ? fingerprint(given) : undefined;
    this.key =
      [ownKey, ...(given ? storedKeys(prefix) : [])].find((key) => this.#readAt(key)) ?? ownKey;
    this.#states =
      this.#readAt(this.key)?.states ?? (this.#given === undefined ? [] : [this.#given]);
  }

  read(): Draft | undefined {
    return this.#readAt(this.key)?.draft;
  }

  /** Says whether it was stored. */
  write(draft: Draft): boolean {
    const states = this.#states;
    const state = fingerprint(draft);
    if (!states.includes(state)) states.push(state);
    if (states.length > 1 + MOST_STATES) states.splice(1, 1);
    return store(this.key, JSON.stringify({ version: VERSION, states, draft }));
  }

  #readAt(key: string): Entry | undefined {
    const entry = entryAt(key);
    return this.#given === undefined || entry?.states.includes(this.#given) ? entry : undefined;
  }
}
