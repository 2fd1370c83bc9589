/** A participant's token and place, in local storage. Of several tabs, the last one opened has it. */

import { randomId } from "../../random-id.js";
import { onChange, readJson, store, unstore } from "../../storage.js";
import type { Answers, Played } from "./plan.js";

const VERSION = 1;

export interface Place {
  /** The furthest that they have got. */
  step: number;
  /** Earlier steps that the server never got, which come first. */
  redo: number[];
  answers: Answers;
  /** What has been typed or chosen on a page of questions, by each field's name. */
  drafts: Record<string, string>;
  /** By the task's number. The last is the one on show. */
  played: Record<number, Played[]>;
  /** The logs that neither the server nor this browser has. */
  lost: number;
}

interface Stored {
  version: number;
  tab: string;
  token: string;
  place: Place;
}

const beginning = (): Place => ({
  step: 0,
  redo: [],
  answers: {},
  drafts: {},
  played: {},
  lost: 0,
});

/** What follows the # is sent to no server. */
export const fragment = () => new URLSearchParams(location.hash.slice(1));

function putInFragment(token: string | undefined): void {
  const values = fragment();
  if (token) values.set("token", token);
  else values.delete("token");
  const address = new URL(location.href);
  address.hash = String(values);
  history.replaceState(null, "", address);
}

export class Bookmark {
  token: string | undefined;
  place = beginning();
  readonly #key: string;
  readonly #tab = randomId();

  /** `id` is the one in the address, so that people who share a browser are kept apart. */
  constructor(study: string, id: string) {
    this.#key = `pipe-runner-study:${study}:${encodeURIComponent(id)}`;
    this.pull();
  }

  /** Takes up what is stored. */
  pull(): void {
    const stored = this.#read();
    this.token = stored?.token ?? fragment().get("token") ?? undefined;
    this.place = stored?.place ?? beginning();
  }

  /** Makes this the tab that has it, with a new token if there is none. */
  claim(): string {
    this.token ??= randomId() + randomId();
    // With storage blocked, the address is all that outlasts a reload.
    if (!this.#write()) putInFragment(this.token);
    return this.token;
  }

  get isInOtherTab(): boolean {
    return (this.#read()?.tab ?? this.#tab) !== this.#tab;
  }

  watch(signal: AbortSignal, listener: () => void): void {
    onChange(signal, ({ key }) => key === this.#key && listener());
  }

  save(): void {
    if (this.token && !this.isInOtherTab) this.#write();
  }

  forget(): void {
    this.token = undefined;
    this.place = beginning();
    unstore(this.#key);
    putInFragment(undefined);
  }

  #read(): Stored | undefined {
    const stored = readJson(this.#key) as Stored | undefined;
    return stored?.version === VERSION ? stored : undefined;
  }

  #write(): boolean {
    const { token, place } = this;
    return store(this.#key, JSON.stringify({ version: VERSION, tab: this.#tab, token, place }));
  }
}
