/**
 * Keeps one attempt on the shelf as it is played.
 *
 * Several tabs may show it, and the one that moved last has it. A tab writes or hands over a log
 * only on top of the revision that it last saw, so the logs of one id always extend each other.
 */

import type { AnyGame } from "piperunner";
import { type LiveAttempt, randomId } from "./live-attempt.js";
import type { Shelf, Shelved } from "./shelf.js";

/** The least time between two writes in play, in milliseconds. */
const SAVE_EVERY = 500;
/** A write takes longer as the log grows, and may take this share of the time. */
const SHARE_OF_TIME = 0.02;

export interface Place {
  shelf: Shelf;
  asked: string | null;
  url: string | null;
}

export interface Listener {
  finished(): void;
  /** Another tab has gone on to this entry, or has ended the attempt. */
  overtaken(entry: Shelved | undefined): void;
}

export class KeptAttempt<Game extends AnyGame> {
  readonly #writer = randomId();
  readonly #unsubscribe: () => void;
  #revision: string | undefined;
  #handedRevision: string | undefined;
  /** False for an attempt that was taken up from a log, until a move is made here. */
  #isOurs: boolean;
  #isOver: boolean;
  #phase: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #rest = SAVE_EVERY;
  #watch: AbortController | undefined;

  constructor(
    readonly attempt: LiveAttempt<Game>,
    readonly place: Place,
    readonly listener: Listener,
  ) {
    this.#revision = place.shelf.read(attempt.id)?.revision;
    this.#isOurs = !attempt.hasBegun;
    this.#isOver = attempt.game.result !== null;
    this.#phase = attempt.game.phase;
    this.#unsubscribe = attempt.game.subscribe(() => this.#follow());
  }

  /** Turns on or off the following of other tabs. */
  watch(isOn: boolean): void {
    this.#watch?.abort();
    this.#watch = isOn ? new AbortController() : undefined;
    if (this.#watch) {
      this.place.shelf.watch(this.attempt.id, () => this.isLatest(), this.#watch.signal);
    }
  }

  /** The host has turned storage on or off. What is on the old shelf must not go on separately. */
  moveTo(shelf: Shelf): void {
    if (this.#isOver) return;
    this.place.shelf.end(this.attempt.id);
    this.place.shelf = shelf;
    this.#revision = shelf.read(this.attempt.id)?.revision;
    this.watch(this.#watch !== undefined);
    this.save();
  }

  release(): void {
    this.#unsubscribe();
    this.watch(false);
    this.#cancelSave();
  }

  /** Whether no other tab has gone on with it. If one has, the listener is told. */
  isLatest(): boolean {
    if (this.#isOver) return true;
    const entry = this.place.shelf.read(this.attempt.id);
    // A tab that takes over pauses this one, so a running game's entry was only cleared away.
    const isRunning = this.#phase !== "paused" || this.attempt.game.phase !== "paused";
    const isCleared = !entry && isRunning;
    if (isCleared || (entry?.revision === this.#revision && !entry?.isEnded)) return true;
    this.release();
    this.listener.overtaken(entry?.isEnded ? undefined : entry);
    return false;
  }

  /** Writes what is waiting now, unless the log is so long that the player would feel it. */
  saveIfQuick(): void {
    if (this.#timer && this.#rest === SAVE_EVERY) this.save();
  }

  /** Returns the entry as it stands, if this tab has the attempt. */
  save(): Shelved | undefined {
    this.#cancelSave();
    if (!this.#isOurs || !this.attempt.hasBegun || !this.isLatest()) return undefined;
    const began = performance.now();
    const { shelf, asked, url } = this.place;
    const log = this.attempt.game.log() as Shelved["log"];
    const revision = `${this.#writer} ${log.moves.length} ${log.seconds}`;
    const isEnded = log.result !== null;
    const entry = { log, asked, url, revision, savedAt: Date.now(), isHanded: false, isEnded };
    if (revision === this.#revision) return entry;
    if (this.#revision === undefined) shelf.makeRoom();
    shelf.write(entry);
    this.#revision = revision;
    this.#rest = Math.max(SAVE_EVERY, (performance.now() - began) / SHARE_OF_TIME);
    return entry;
  }

  /** The entry, unless it has been taken as it stands. */
  take(): Shelved | undefined {
    const entry = this.save();
    if (!entry || entry.revision === this.#handedRevision) return undefined;
    this.#handedRevision = entry.revision;
    return entry;
  }

  #follow(): void {
    if (this.#isOver) return;
    const { phase, result } = this.attempt.game;
    const isUrgent = !this.#isOurs || phase !== this.#phase || result !== null;
    this.#isOurs = true;
    if (!isUrgent) {
      this.#timer ??= setTimeout(() => this.save(), this.#rest);
    } else if (this.save() && result) {
      this.#isOver = true;
      this.listener.finished();
    }
    this.#phase = phase;
  }

  #cancelSave(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
