/** What the three games share: the clock, the pause, the log, and telling a host of changes. */

import type { AttemptInfo, MoveResult, Scene } from "./data.js";
import { asNumber, captionOption, deepFreeze, refuse } from "./input.js";
import { optionsText } from "./json.js";
import { type SceneChanges, withChanges } from "./scene-changes.js";
import { alive } from "./wasm.js";

/** The types that differ from game to game. */
interface GameTypes {
  entry: { t: number; op: string };
  answer: MoveResult<string, string>;
  phase: string;
  hud: object;
  result: object;
  log: object;
  snapshot: object;
}

/** @internal */
export interface AttemptHandle<Types extends GameTypes> {
  play(entry: string): Types["answer"];
  tick(dt: number): boolean;
  setRealTime(seconds: number): void;
  phase(): Types["phase"];
  seconds(): number;
  hud(): Types["hud"];
  result(): Types["result"] | null;
  log(info: string): Types["log"];
  snapshot(): Types["snapshot"];
  scene(): SceneChanges;
  svg(caption?: string): string;
  free(): void;
}

/** One attempt at a game. It reads no clock: call `tick`. */
export abstract class Attempt<Types extends GameTypes> {
  #handle: AttemptHandle<Types> | null;
  readonly #name: string;
  readonly #listeners = new Set<() => void>();
  #hud: Types["hud"] | undefined;
  #scene: Scene | undefined;
  #lastScene: Scene | undefined;

  /** @internal */
  constructor(handle: AttemptHandle<Types>, name: string) {
    this.#handle = handle;
    this.#name = name;
  }

  /** Stops the clock. Moves are refused until `resume`. */
  pause(): Types["answer"] {
    return this.#play({ op: "pause" });
  }

  /** Starts the clock again. */
  resume(): Types["answer"] {
    return this.#play({ op: "resume" });
  }

  /** Lets `dt` seconds pass. They count as game time only in play. */
  tick(dt: number): void {
    if (this.handle.tick(asNumber("dt", dt))) this.changed(this.isMovedByTime);
  }

  /** Gives the real time since the attempt began, pauses included, for the moves that follow. */
  setRealTime(seconds: number): void {
    this.handle.setRealTime(asNumber("seconds", seconds));
  }

  /** The stage that the game is at. */
  get phase(): Types["phase"] {
    return this.handle.phase();
  }

  /** The time spent in play. */
  get seconds(): number {
    return this.handle.seconds();
  }

  /** Everything that a host shows beside the board. It is the same object until the game changes. */
  get hud(): Types["hud"] {
    this.#hud ??= deepFreeze(this.handle.hud());
    return this.#hud;
  }

  /** What the game came to; null until it is over. */
  get result(): Types["result"] | null {
    return this.handle.result();
  }

  /** What the player sees, as data to draw. It and each cell stay the same object until they change. */
  scene(): Scene {
    this.#scene ??= deepFreeze(withChanges(this.#lastScene, this.handle.scene()));
    this.#lastScene = this.#scene;
    return this.#scene;
  }

  /** Calls `listener` after each change, until the function that this returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== "function") refuse("listener", listener, "a function");
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** The attempt so far as plain data. */
  log(info?: AttemptInfo): Types["log"] {
    const text = optionsText(info);
    return this.handle.log(text);
  }

  /** The whole game as plain data, for `restore`. */
  snapshot(): Types["snapshot"] {
    return this.handle.snapshot();
  }

  /** The same as `snapshot`, so that `JSON.stringify(game)` can be restored. */
  toJSON(): Types["snapshot"] {
    return this.snapshot();
  }

  /** A picture of the board as the player sees it. */
  toSVG(options: { caption?: string } = {}): string {
    return this.handle.svg(captionOption(options));
  }

  /** Releases its memory now. Only a loop that makes very many games without yielding gains by it. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }

  /** @internal */
  get handle(): AttemptHandle<Types> {
    return alive(this.#handle, this.#name);
  }

  /** @internal Whether the board changes as time passes. */
  protected get isMovedByTime(): boolean {
    return false;
  }

  /** @internal Plays a move, spelt as a log spells it. */
  protected play(move: Omit<Types["entry"], "t">): Types["answer"] {
    return this.#play(move);
  }

  /** @internal */
  protected moved(answer: Types["answer"]): Types["answer"] {
    if (answer.ok && answer.effect !== "unchanged") this.changed(true);
    return answer;
  }

  /** @internal */
  changed(hasBoardChanged: boolean): void {
    this.#hud = undefined;
    if (hasBoardChanged) this.#scene = undefined;
    for (const listener of [...this.#listeners]) listener();
  }

  #play(move: object): Types["answer"] {
    const entry = optionsText({ t: 0, ...move });
    return this.moved(this.handle.play(entry));
  }
}
