/** The draft in hand, with the way back from each change. */

import { draftScene, type Scene } from "piperunner/slim";
import type { Draft } from "./draft.js";
import { judge, type Verdict } from "./reading.js";

const MOST_UNDOS = 200;

export class Drafting {
  #draft: Draft;
  #worked: { verdict: Verdict; scene: Scene } | undefined;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  /** What the last change was part of, such as one stroke or the typing in one field. */
  #run: unknown;

  constructor(
    first: Draft,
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
    this.#draft = draft;
    this.#run = run;
    this.#worked = undefined;
    this.onChange();
  }

  #work() {
    this.#worked ??= { verdict: judge(this.#draft), scene: draftScene(this.#draft) };
    return this.#worked;
  }
}
