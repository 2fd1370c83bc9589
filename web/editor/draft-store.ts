/** Where one draft is kept through a reload. */

import { playersKey, readJson, store, storedKeys } from "../storage.js";
import type { Draft } from "./draft.js";
import { readDraft } from "./reading.js";

const VERSION = 1;

interface Entry {
  version: number;
  /** The host's level that it was begun from, as text. */
  given: string | null;
  draft: Draft;
}

function entryAt(key: string): Entry | undefined {
  const entry = readJson(key) as Entry | undefined;
  try {
    return entry?.version === VERSION ? { ...entry, draft: readDraft(entry.draft) } : undefined;
  } catch {
    return undefined;
  }
}

export class DraftStore {
  readonly key: string;
  #given: string | null;

  constructor(player: string | null, given: Draft | null) {
    const prefix = `${playersKey("pipe-runner-draft", player)}/`;
    this.#given = given && JSON.stringify(given);
    // A host that holds the draft gives it back to each new editor, and it is still the same one.
    const isHeld = (key: string) => JSON.stringify(entryAt(key)?.draft) === this.#given;
    const held = storedKeys(prefix).find(isHeld);
    this.key = held ?? prefix + encodeURIComponent(given?.id ?? "");
    if (held) this.#given = entryAt(held)?.given ?? null;
  }

  /** A draft is taken up only while the host gives the level that it was begun from. */
  read(): Draft | undefined {
    const entry = entryAt(this.key);
    return entry?.given === this.#given ? entry.draft : undefined;
  }

  /** Says whether it was stored. */
  write(draft: Draft): boolean {
    return store(this.key, JSON.stringify({ version: VERSION, given: this.#given, draft }));
  }

  /** The host has given another version of its level. */
  beginFrom(given: Draft | null): void {
    this.#given = given && JSON.stringify(given);
  }
}
