/** The draft in hand, with the way back from each change. It is kept through a reload. */

import { draftScene, type Scene } from "piperunner/slim";
import { playersKey, readJson, store } from "../storage.js";
import type { Draft } from "./draft.js";
import { judge, readDraft, type Verdict } from "./reading.js";

const VERSION = 1;
const MOST_UNDOS = 200;

/** Where a draft is kept, and what the host gave for it to start from. */
export interface Origin {
  key: string | null;
  given: string | null;
}

export function originOf(player: string | null, isStored: boolean, given: Draft | null): Origin {
  const key = `${playersKey("pipe-runner-draft", player)}/${encodeURIComponent(given?.id ?? "")}`;
  return { key: isStored ? key : null, given: given && JSON.stringify(given) };
}

/** A draft is taken up only while the host gives the level that it was begun from. */
export function storedDraft({ key, given }: Origin): Draft | undefined {
  const entry = (key && readJson(key)) as {
    version?: number;
    given?: unknown;
    draft: Draft;
  } | null;
  if (entry?.version !== VERSION || entry.given !== given) return undefined;
  try {
    return readDraft(entry.draft);
  } catch {
    return undefined;
  }
}

export class Drafting {
  /** Whether local storage refused the last write. */
  cannotStore = false;
  #draft: Draft;
  #worked: { verdict: Verdict; scene: Scene } | undefined;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  /** What the last change was part of, such as one stroke or the typing in one field. */
  #run: unknown;

  constructor(
    first: Draft,
    readonly origin: Origin,
    readonly onChange: () => void,
  ) {
    this.#draft = first;
  }

  get draft(): Draft {
    return this.#draft;
  }

  get verdict(): Verdict {
    return this.#work().verdict;
  }

  get scene(): Scene {
    return this.#work().scene;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `run` are undone as one. */
  edit(next: Draft, run?: unknown): void {
    if (JSON.stringify(next) === JSON.stringify(this.#draft)) return;
    if (run === undefined || run !== this.#run) this.#past.push(this.#draft);
    if (this.#past.length > MOST_UNDOS) this.#past.shift();
    this.#future = [];
    this.#become(next, run);
  }

  readonly undo = (): void => this.#travel(this.#past, this.#future);
  readonly redo = (): void => this.#travel(this.#future, this.#past);

  #travel(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#draft);
    this.#become(draft, undefined);
  }

  #become(draft: Draft, run: unknown): void {
    const { key, given } = this.origin;
    this.#draft = draft;
    this.#run = run;
    this.#worked = undefined;
    this.cannotStore =
      key !== null && !store(key, JSON.stringify({ version: VERSION, given, draft }));
    this.onChange();
  }

  #work() {
    this.#worked ??= { verdict: judge(this.#draft), scene: draftScene(this.#draft) };
    return this.#worked;
  }
}
