import type { CoreGame } from "../../generated/core.js";
import {
  asBoolean,
  asNumber,
  asString,
  type CellLike,
  deepFreeze,
  onlyKeys,
  plain,
  refuse,
} from "../input.js";
import { alive, core } from "../wasm.js";
import type { AttemptInfo, AttemptLog, GameSnapshot } from "./documents.js";
import { Level } from "./level.js";
import { packCells } from "./pack.js";
import type { Crossing, Hud, MoveResult, Phase, Routes, Score, ScoringOption } from "./types.js";

export interface GameOptions extends ScoringOption {
  /** Begin at the intro, not in play. */
  intro?: boolean | undefined;
}

/** Everything there is to draw. It is frozen, and is the same object until the game changes. */
export interface GameView {
  readonly phase: Phase;
  readonly active: string | null;
  readonly routes: Routes;
  readonly crossingCells: readonly Crossing[];
  readonly hud: Hud;
  readonly result: Score | null;
}

/** What `verify` found. */
export interface Verdict {
  readonly ok: boolean;
  /** What the moves earn; null if they are impossible or leave the level unfinished. */
  readonly result: Score | null;
  readonly problems: readonly string[];
}

/**
 * One attempt at a level. It reads no clock: call `tick`.
 *
 * In React: `useSyncExternalStore(game.subscribe, () => game.view)`.
 */
export class Game {
  /** The level being played. */
  readonly level: Level;
  #handle: CoreGame | null;
  readonly #listeners = new Set<() => void>();
  #view: GameView | undefined;
  // Time passing leaves these alone, so a host can skip redrawing the board on each tick.
  #routes: Routes | undefined;
  #crossingCells: readonly Crossing[] | undefined;

  constructor(level: Level, options?: GameOptions) {
    const { CoreGame } = core();
    this.level = level;
    this.#handle =
      options instanceof CoreGame ? options : new CoreGame(Level.handle(level), plain(options));
  }

  /** The game in a snapshot, or in its JSON text. */
  static restore(snapshot: GameSnapshot | string): Game {
    return Game.wrap(core().CoreGame.restore(plain(snapshot)));
  }

  /** Retracts the head, extends the active route, or picks up an endpoint: the first that applies. */
  tap(x: number, y: number): MoveResult {
    return this.#moved(this.#core.tap(asNumber("x", x), asNumber("y", y)));
  }

  /** Begins a drag: a tap that never retracts, and that selects a system by its head. */
  press(x: number, y: number): MoveResult {
    return this.#moved(this.#core.press(asNumber("x", x), asNumber("y", y)));
  }

  /** Moves the head towards the cell, longer axis first, as far as it can go. */
  drag(x: number, y: number): MoveResult {
    return this.#moved(this.#core.drag(asNumber("x", x), asNumber("y", y)));
  }

  /** Makes a system the active one. */
  select(system: string): MoveResult {
    return this.#moved(this.#core.select(asString("system", system)));
  }

  /** Removes a system's route. One of two or more cells counts as a reroute. */
  clear(system: string): MoveResult {
    return this.#moved(this.#core.clear(asString("system", system)));
  }

  /** Lays a route, or the beginning of one: all of it or none. A broken one is a `RouteError`. */
  route(system: string, cells: readonly CellLike[]): MoveResult {
    return this.#moved(this.#core.route(asString("system", system), packCells(system, cells)));
  }

  /** Routes the active system, once per attempt. A blocked hint is not spent. */
  hint(): MoveResult {
    return this.#moved(this.#core.hint());
  }

  /** Shows or hides a system's layer. A hidden pipe still counts. */
  setVisible(system: string, visible: boolean): MoveResult {
    return this.#moved(
      this.#core.setVisible(asString("system", system), asBoolean("visible", visible)),
    );
  }

  /** Hides a system's layer if it is shown, and shows it if not. */
  toggleLayer(system: string): MoveResult {
    return this.#moved(this.#core.toggleLayer(asString("system", system)));
  }

  /** Leaves the intro for the countdown. */
  start(): MoveResult {
    return this.#moved(this.#core.start());
  }

  /** Stops the clock. Moves are refused until `resume`. */
  pause(): MoveResult {
    return this.#moved(this.#core.pause());
  }

  /** Starts the clock again. */
  resume(): MoveResult {
    return this.#moved(this.#core.resume());
  }

  /** Lets `dt` seconds pass. They count as game time only in play. */
  tick(dt: number): void {
    if (this.#core.tick(asNumber("dt", dt))) this.#changed();
  }

  /** Gives the real time since the attempt began, pauses included, for the moves that follow. */
  setRealTime(seconds: number): void {
    this.#core.setRealTime(asNumber("seconds", seconds));
  }

  get phase(): Phase {
    return this.#core.phase() as Phase;
  }

  /** The time spent in play. */
  get seconds(): number {
    return this.#core.seconds();
  }

  /** The id of the system that moves go to; null once the level is complete. */
  get active(): string | null {
    return this.level.systems[this.#core.active() ?? -1]?.id ?? null;
  }

  /** Each system's cells, from the endpoint it was begun at to its head. */
  get routes(): Routes {
    this.#routes ??= deepFreeze<Routes>(this.#core.routes());
    return this.#routes;
  }

  /** The cells that pipes share, each with its systems from bottom to top. */
  get crossingCells(): readonly Crossing[] {
    this.#crossingCells ??= deepFreeze<Crossing[]>(this.#core.crossingCells());
    return this.#crossingCells;
  }

  /** Everything that a host shows beside the board. */
  get hud(): Hud {
    return this.view.hud;
  }

  /** The score and its terms; null until the last system is finished. */
  get result(): Score | null {
    return this.#core.result();
  }

  get view(): GameView {
    this.#view ??= deepFreeze({
      phase: this.phase,
      active: this.active,
      routes: this.routes,
      crossingCells: this.crossingCells,
      hud: this.#core.hud(),
      result: this.result,
    });
    return this.#view;
  }

  /** Calls `listener` after each change, until the function that this returns is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== "function") refuse("listener", listener, "a function");
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** The attempt so far as plain data. */
  log(info?: AttemptInfo): AttemptLog {
    return JSON.parse(this.#core.log(plain(info)));
  }

  /** The whole game as plain data, for `Game.restore`. */
  snapshot(): GameSnapshot {
    return JSON.parse(this.#core.snapshot());
  }

  /** The same as `snapshot`, so that `JSON.stringify(game)` can be restored. */
  toJSON(): GameSnapshot {
    return this.snapshot();
  }

  /** A copy that plays on by itself, with no listeners. */
  clone(): Game {
    return Game.wrap(this.#core.copy(), this.level);
  }

  /** A picture of the board as the player sees it. */
  toSVG(options: { caption?: string } = {}): string {
    const { caption } = onlyKeys(options, "caption");
    return this.#core.svg(caption === undefined ? caption : asString("caption", caption));
  }

  /** Releases its memory now. Only a loop that makes very many games without yielding gains by it. */
  free(): void {
    this.#handle?.free();
    this.#handle = null;
  }

  /** @internal */
  static wrap(handle: CoreGame, level = Level.wrap(handle.level())): Game {
    return new Game(level, handle as GameOptions);
  }

  /** @internal */
  static handle(game: Game): CoreGame {
    return game instanceof Game ? game.#core : refuse("game", game, "a Game");
  }

  get #core(): CoreGame {
    return alive(this.#handle, "Game");
  }

  #moved(result: MoveResult): MoveResult {
    if (result.ok && result.effect !== "unchanged") {
      this.#routes = this.#crossingCells = undefined;
      this.#changed();
    }
    return result;
  }

  #changed(): void {
    this.#view = undefined;
    for (const listener of [...this.#listeners]) listener();
  }
}

/** The game that a log's moves lead to. The log is plain data or JSON text. */
export function replay(log: AttemptLog | string): Game {
  return Game.wrap(core().CoreGame.replay(plain(log)));
}

/** Checks an untrusted log against your level and scoring. A bad log is a verdict, not an error. */
export function verify(log: unknown, level: Level, options?: ScoringOption): Verdict {
  const [handle, checked] = [Level.handle(level), plain(options)];
  let data: unknown;
  try {
    data = plain(log);
  } catch (error) {
    return { ok: false, result: null, problems: [String(error)] };
  }
  return core().verify(data, handle, checked);
}
