/** An element's use of the outbox: its address, its player, and telling its host. */

import type { Shelved } from "../attempts/shelf.js";
import { refuse, webAddress } from "../host/refuse.js";
import type { Delivery, FlushOptions, LogHeaders } from "../types/index.js";
import { Outbox } from "./outbox.js";

const NOTHING_PENDING: Delivery = { pending: 0, refused: [], error: null };

const summary = ({ pending, refused, error }: Delivery) => `${pending} ${refused.length} ${error}`;

export class Sender {
  status = NOTHING_PENDING;
  #outbox: Outbox | undefined;
  #player = "";
  #isStored = true;
  #isConnected = false;

  constructor(readonly onChange: (status: Delivery) => void) {}

  get url(): string | null {
    return this.#outbox?.url ?? null;
  }

  configure(
    url: string | null,
    headers: LogHeaders | null,
    player: string | null,
    isStored: boolean,
  ): void {
    if (headers && typeof headers !== "object" && typeof headers !== "function") {
      refuse("logHeaders", "not-headers");
    }
    const outbox = url ? Outbox.of(webAddress("logUrl", url).href, isStored) : undefined;
    this.#outbox?.removeEventListener("change", this.#follow);
    this.#outbox = outbox;
    this.#player = player ?? "";
    this.#isStored = isStored;
    outbox?.setHeaders(this.#player, headers ?? null);
    this.setConnected(this.#isConnected);
  }

  setConnected(isConnected: boolean): void {
    this.#isConnected = isConnected;
    if (isConnected) this.#outbox?.addEventListener("change", this.#follow);
    else this.#outbox?.removeEventListener("change", this.#follow);
    this.#follow();
  }

  /** A log goes where its attempt was bound, even if the host has just changed the address. */
  send(entry: Shelved, player: string | null): Promise<void> | undefined {
    return entry.url ? Outbox.of(entry.url, this.#isStored).add(entry, player ?? "") : undefined;
  }

  async flush({ signal, retryRefused }: FlushOptions): Promise<Delivery> {
    const outbox = this.#outbox;
    const player = this.#player;
    if (!outbox) return NOTHING_PENDING;
    await outbox.loaded;
    if (retryRefused) outbox.retryRefused(player);
    outbox.sendAll();
    while (outbox.status(player).pending > 0) {
      signal?.throwIfAborted();
      const waiting = new AbortController();
      await new Promise((resolve) => {
        outbox.addEventListener("change", resolve, { signal: waiting.signal });
        signal?.addEventListener("abort", resolve, { signal: waiting.signal });
      });
      waiting.abort();
    }
    this.#follow();
    return outbox.status(player);
  }

  readonly #follow = (): void => {
    const before = this.status;
    this.status = this.#outbox?.status(this.#player) ?? NOTHING_PENDING;
    if (summary(before) !== summary(this.status)) this.onChange(this.status);
  };
}
