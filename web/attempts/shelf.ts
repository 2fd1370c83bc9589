/**
 * One player's attempts at one game: those that can go on, and the last few that have ended.
 *
 * They are in local storage, since a write there is done before a closing page is. What cannot go
 * there stays in memory, and other tabs hear of it over a channel.
 */

import { type AnyLog, logExtends } from "piperunner/slim";
import { randomId } from "../random-id.js";
import { readJson, readStored, store, storedKeys, unstore } from "../storage.js";

const VERSION = 1;
/** More than the catalogue has levels. */
const MOST_UNFINISHED = 40;
/** An ended attempt stays so that no tab or host goes on from an earlier part of it. */
const MOST_ENDED_MOVES = 5000;
/** What an entry takes besides its moves, counted in moves. */
const ENTRY_IN_MOVES = 100;

/** Where a log is to be delivered. */
export interface Destination {
  url: string | null;
  hasHeaders: boolean;
}

export interface Shelved extends Destination {
  log: AnyLog & { attempt: string };
  /** The board that the host asked for, which the player may have changed since. */
  asked: string | null;
  /** It is new at each write. */
  revision: string;
  savedAt: number;
  /** Finished, or given up. */
  isEnded: boolean;
}

type Message = { id: string; entry: Shelved } | { id: string; goesOnFrom: AnyLog };

/** How far a log goes. */
export function extentOf({ moves, seconds }: AnyLog): string {
  return `${moves.length} ${seconds}`;
}

const receiptFor = ({ log, url }: Shelved): string => `${extentOf(log)} ${url}`;

export class Shelf {
  /** Whether local storage refused the last write. */
  hasFailed = false;
  readonly #prefix: string;
  /** Receipts have keys of their own, so that writing one never undoes another tab's move. */
  readonly #receiptPrefix: string;
  readonly #inMemory = new Map<string, Shelved>();
  /** The logs that this page has handed over, safely or not yet. */
  readonly #receipts = new Map<string, string>();
  #channel: BroadcastChannel | undefined;

  constructor(
    game: string,
    readonly player: string | null,
    readonly isStored: boolean,
  ) {
    const owner = `${game}:${encodeURIComponent(player ?? "")}:`;
    this.#prefix = `pipe-runner-attempt:${owner}`;
    this.#receiptPrefix = `pipe-runner-handed:${owner}`;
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

  write(contents: Omit<Shelved, "revision" | "savedAt">): Shelved {
    const entry = { ...contents, revision: randomId(), savedAt: Date.now() };
    const id = entry.log.attempt;
    const isWritten = this.isStored && this.#store(entry);
    this.hasFailed = this.isStored && !isWritten;
    if (isWritten) {
      this.#inMemory.delete(id);
      return entry;
    }
    // The part that is stored can still be handed over, but going on from it would fork the attempt.
    const earlier = this.#inMemory.has(id) ? undefined : this.read(id);
    if (earlier) this.#store({ ...earlier, revision: randomId(), isEnded: true });
    this.#inMemory.set(id, entry);
    this.#tell({ id, entry });
    return entry;
  }

  /** The attempt will not go on. */
  end(id: string): void {
    const entry = this.read(id);
    if (entry && !entry.isEnded) this.write({ ...entry, isEnded: true });
  }

  /**
   * Calls `hand`, unless this log has gone to this address already. If it returns a promise, a later
   * visit hands the log over again until that has settled.
   */
  handOnce(entry: Shelved, hand: () => Promise<void> | undefined): void {
    const id = entry.log.attempt;
    const receipt = receiptFor(entry);
    if (this.#receipts.get(id) === receipt || this.#isHanded(entry)) return;
    this.#receipts.set(id, receipt);
    const keepReceipt = () => {
      if (!this.isStored || this.#receipts.get(id) !== receipt) return;
      store(this.#receiptPrefix + id, receipt);
      if (entry.isEnded) this.makeRoom();
    };
    const safe = hand();
    if (safe) void safe.then(keepReceipt);
    else keepReceipt();
  }

  /** Drops the oldest attempts, but none whose log would be lost. */
  makeRoom(): void {
    let unfinished = 0;
    let endedMoves = 0;
    for (const entry of this.all()) {
      if (entry.isEnded) endedMoves += ENTRY_IN_MOVES + entry.log.moves.length;
      else unfinished += 1;
      const isPast = entry.isEnded ? endedMoves > MOST_ENDED_MOVES : unfinished > MOST_UNFINISHED;
      if (isPast && (!this.isStored || this.#isHanded(entry))) this.#remove(entry.log.attempt);
    }
  }

  /** Calls `listener` whenever another tab changes an attempt, until the signal ends. */
  watch(id: string, listener: () => void, signal: AbortSignal): void {
    const follow = ({ key }: StorageEvent) => {
      if (key !== this.#prefix + id) return;
      this.#inMemory.delete(id);
      listener();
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

  #store(entry: Shelved): boolean {
    return store(this.#prefix + entry.log.attempt, JSON.stringify({ ...entry, version: VERSION }));
  }

  #isHanded(entry: Shelved): boolean {
    return (
      this.isStored && readStored(this.#receiptPrefix + entry.log.attempt) === receiptFor(entry)
    );
  }

  #remove(id: string): void {
    this.#inMemory.delete(id);
    if (!this.isStored) return;
    unstore(this.#prefix + id);
    unstore(this.#receiptPrefix + id);
  }

  #hear(message: Message): void {
    const { id } = message;
    if ("entry" in message) {
      this.#inMemory.set(id, message.entry);
      // The tab that wrote it hands it over.
      this.#receipts.set(id, receiptFor(message.entry));
      return;
    }
    const entry = this.#inMemory.get(id);
    if (entry && logExtends(entry.log, message.goesOnFrom)) this.#tell({ id, entry });
  }

  #tell(message: Message): void {
    this.#channel?.postMessage(message);
  }
}
