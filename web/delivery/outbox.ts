/** Delivers logs to one address. It belongs to the page, so it outlasts any element. */

import type { Shelved } from "../attempts/shelf.js";
import type { Delivery, LogHeaders } from "../types/index.js";
import { dropParcel, isLater, keepParcel, type Parcel, parcelsFor } from "./parcels.js";
import { post } from "./post.js";

/** The wait before a retry doubles from the first to the longest. In milliseconds. */
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 60_000;
const LONGEST_WAIT_ON_REQUEST = 3_600_000;

/** The latest log of one attempt, and how its delivery stands. */
interface Job {
  parcel: Parcel;
  isSending: boolean;
  failures: number;
  error: string | null;
  timer?: ReturnType<typeof setTimeout>;
  /** To call once the log cannot be lost with the page. */
  whenSafe: (() => void)[];
}

const outboxes = new Map<string, Outbox>();

const idOf = ({ player, attempt }: Parcel) => JSON.stringify([player, attempt]);

export class Outbox extends EventTarget {
  /** Settles when the logs of earlier visits have been read. */
  readonly loaded: Promise<void>;
  readonly #jobs = new Map<string, Job>();
  readonly #headers = new Map<string, LogHeaders | null>();

  private constructor(
    readonly url: string,
    readonly isStored: boolean,
  ) {
    super();
    this.loaded = isStored ? this.#load() : Promise.resolve();
    window.addEventListener("online", () => this.sendAll());
    window.addEventListener("pagehide", () => this.sendAll());
  }

  static of(url: string, isStored: boolean): Outbox {
    const key = `${isStored} ${url}`;
    const outbox = outboxes.get(key) ?? new Outbox(url, isStored);
    outboxes.set(key, outbox);
    return outbox;
  }

  /** Headers are never stored, so a log that had some waits for its player to give them again. */
  setHeaders(player: string, headers: LogHeaders | null): void {
    const hadHeaders = Boolean(this.#headers.get(player));
    const isNew = !this.#headers.has(player) || (headers !== null && !hadHeaders);
    this.#headers.set(player, headers);
    if (isNew) this.sendAll();
  }

  /** Settles once the log is on disk, here or on the server. */
  add({ log, hasHeaders }: Shelved, player: string): Promise<void> {
    const { attempt, seconds } = log;
    const job = this.#take({
      url: this.url,
      player,
      attempt,
      moves: log.moves.length,
      seconds,
      isFinished: log.result !== null,
      text: JSON.stringify(log),
      needsHeaders: hasHeaders || Boolean(this.#headers.get(player)),
      refusal: null,
    });
    const safe = new Promise<void>((resolve) => job.whenSafe.push(resolve));
    void this.#keep(job);
    void this.#send(job);
    this.#changed();
    return safe;
  }

  status(player: string): Delivery {
    const jobs = this.#jobsOf(player);
    const pending = jobs.filter(({ parcel }) => !parcel.refusal);
    const refused = jobs.flatMap(({ parcel: { refusal, text } }) =>
      refusal ? { ...refusal, log: JSON.parse(text) } : [],
    );
    const isWaiting = pending.some(({ parcel }) => this.#lacksHeaders(parcel));
    const error = isWaiting
      ? "waiting for logHeaders"
      : (pending.find((job) => job.error)?.error ?? null);
    return { pending: pending.length, refused, error };
  }

  retryRefused(player: string): void {
    for (const job of this.#jobsOf(player)) {
      if (job.parcel.refusal) job.parcel = { ...job.parcel, refusal: null };
    }
    this.#changed();
  }

  sendAll(): void {
    for (const job of this.#jobs.values()) void this.#send(job);
  }

  #lacksHeaders({ needsHeaders, player }: Parcel): boolean {
    return needsHeaders && !this.#headers.get(player);
  }

  #jobsOf(player: string): Job[] {
    return [...this.#jobs.values()].filter(({ parcel }) => parcel.player === player);
  }

  async #load(): Promise<void> {
    for (const parcel of await parcelsFor(this.url)) {
      const job = this.#take(parcel);
      if (job.failures === 0) void this.#send(job);
    }
    this.#changed();
  }

  #take(parcel: Parcel): Job {
    const job = this.#jobs.get(idOf(parcel)) ?? {
      parcel,
      isSending: false,
      failures: 0,
      error: null,
      whenSafe: [],
    };
    this.#jobs.set(idOf(parcel), job);
    if (isLater(parcel, job.parcel)) job.parcel = parcel;
    return job;
  }

  async #keep(job: Job): Promise<void> {
    const { parcel } = job;
    if (!this.isStored || !(await keepParcel(parcel)) || job.parcel !== parcel) return;
    for (const tell of job.whenSafe.splice(0)) tell();
  }

  async #send(job: Job): Promise<void> {
    const { parcel } = job;
    const headers = this.#headers.get(parcel.player) ?? null;
    const isNotOurs =
      !this.#headers.has(parcel.player) && [...this.#headers.values()].some(Boolean);
    if (job.isSending || parcel.refusal || this.#lacksHeaders(parcel) || isNotOurs) return;
    clearTimeout(job.timer);
    job.isSending = true;
    const answer = await post(parcel, headers);
    job.isSending = false;
    if (job.parcel !== parcel) {
      void this.#send(job);
    } else if (answer.outcome === "delivered") {
      await this.#finish(job);
    } else if (answer.outcome === "refused") {
      job.parcel = { ...parcel, refusal: { status: answer.status, message: answer.message } };
      await this.#keep(job);
    } else {
      job.error = answer.message;
      this.#retry(job, Math.min(answer.waitAtLeast, LONGEST_WAIT_ON_REQUEST));
    }
    this.#changed();
  }

  /** It counts as pending until it is off the disk, so a host that then leaves sends it once. */
  async #finish(job: Job): Promise<void> {
    const { parcel } = job;
    job.isSending = true;
    if (this.isStored) await dropParcel(parcel);
    job.isSending = false;
    if (job.parcel !== parcel) return this.#send(job);
    this.#jobs.delete(idOf(parcel));
    for (const tell of job.whenSafe.splice(0)) tell();
  }

  #retry(job: Job, waitAtLeast: number): void {
    // A class whose server comes back should not all call at once.
    const jitter = 0.75 + Math.random() / 2;
    const wait = jitter * Math.min(FIRST_WAIT * 2 ** job.failures, LONGEST_WAIT);
    job.failures += 1;
    job.timer = setTimeout(() => this.#send(job), Math.max(wait, waitAtLeast));
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
