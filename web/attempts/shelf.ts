/**
 * One player's unfinished attempts at one game.
 *
 * They are in local storage, since a write there is done before a closing page is. What cannot go
 * there stays in memory, and other tabs hear of it over a channel.
 */

import { type AnyLog, logExtends } from "piperunner";
import { readJson, store, storedKeys, unstore } from "../storage.js";

const VERSION = 1;
/** More than the catalogue has levels. */
const MOST_ATTEMPTS = 40;

export interface Shelved {
  log: AnyLog & { attempt: string };
  /** The board that the host asked for, which the player may have changed since. */
  asked: string | null;
  /** Where the log is to be delivered. */
  url: string | null;
  /** Differs whenever the log does, or the tab that wrote it. */
  revision: string;
  savedAt: number;
  /** Whether the host has this log, or it is safely on its way. */
  isHanded: boolean;
  /** Finished or given up, and here only until it is handed over. */
  isEnded: boolean;
}

type Message = { id: string; entry: Shelved | undefined } | { id: string; goesOnFrom: AnyLog };

export class Shelf {
  /** Whether local storage refused the last write. */
  hasFailed = false;
  readonly #prefix: string;
  readonly #inMemory = new Map<string, Shelved>();
  #channel: BroadcastChannel | undefined;

  constructor(
    game: string,
    readonly player: string | null,
    readonly isStored: boolean,
  ) {
    this.#prefix = `pipe-runner-attempt:${game}:${encodeURIComponent(player ?? "")}:`;
  }

  /** The latest first. */
  all(): Shelved[] {
    const keys = this.isStored ? storedKeys(this.#prefix) : [];
    const ids = new Set([
      ...keys.map((key) => key.slice(this.#prefix.length)),
      ...this.#inMemory.keys(),
    ]);
    return [...ids].flatMap((id) => this.read(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** An entry that is damaged, or is a later version's, is left where it is. */
  read(id: string): Shelved | undefined {
    if (this.#inMemory.has(id) || !this.isStored) return this.#inMemory.get(id);
    const entry = readJson(this.#prefix + id) as (Shelved & { version: number }) | undefined;
    const isWhole = entry?.log?.attempt === id && Array.isArray(entry.log.moves);
    return isWhole && entry.version === VERSION ? entry : undefined;
  }

  write(entry: Shelved): void {
    const id = entry.log.attempt;
    const key = this.#prefix + id;
    const isWritten = this.isStored && store(key, JSON.stringify({ ...entry, version: VERSION }));
    this.hasFailed = this.isStored && !isWritten;
    if (isWritten) {
      this.#inMemory.delete(id);
      return;
    }
    // Going on later from an earlier part would put two histories under one id.
    if (this.isStored) unstore(key);
    this.#inMemory.set(id, entry);
    this.#tell({ id, entry });
  }

  /** The attempt will not go on. */
  end(id: string): void {
    const entry = this.read(id);
    if (entry?.isHanded) this.#remove(id);
    else if (entry) this.write({ ...entry, isEnded: true });
  }

  markHanded({ log, revision }: Shelved): void {
    const entry = this.read(log.attempt);
    if (entry?.revision !== revision) return;
    if (entry.isEnded) this.#remove(log.attempt);
    else this.write({ ...entry, isHanded: true });
  }

  /** Drops the oldest attempts, but none whose log would be lost. */
  makeRoom(): void {
    for (const { log, isHanded } of this.all().slice(MOST_ATTEMPTS)) {
      if (isHanded) this.#remove(log.attempt);
    }
  }

  /** Calls `listener` whenever another tab changes an attempt, until the signal ends. */
  watch(id: string, listener: () => void, signal: AbortSignal): void {
    const follow = ({ key }: StorageEvent) => {
      if (key === this.#prefix + id) listener();
    };
    window.addEventListener("storage", follow, { signal });
    if (typeof BroadcastChannel === "undefined") return;
    const channel = new BroadcastChannel(this.#prefix);
    this.#channel = channel;
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data.id !== id) return;
      this.#hear(data);
      listener();
    };
    signal.addEventListener("abort", () => {
      channel.close();
      if (this.#channel === channel) this.#channel = undefined;
    });
  }

  /** Asks whether another tab has got further than this log, with no storage to say so. */
  askOtherTabs(log: Shelved["log"]): void {
    this.#tell({ id: log.attempt, goesOnFrom: log });
  }

  #hear(message: Message): void {
    const { id } = message;
    if ("goesOnFrom" in message) {
      const entry = this.#inMemory.get(id);
      if (entry && logExtends(entry.log, message.goesOnFrom)) this.#tell({ id, entry });
    } else if (message.entry) {
      this.#inMemory.set(id, message.entry);
    } else {
      this.#inMemory.delete(id);
    }
  }

  #remove(id: string): void {
    if (this.isStored) unstore(this.#prefix + id);
    if (this.#inMemory.delete(id)) this.#tell({ id, entry: undefined });
  }

  #tell(message: Message): void {
    this.#channel?.postMessage(message);
  }
}
