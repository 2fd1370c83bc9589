import type { CoreLevel } from "../../generated/core.js";
import type { Difficulty, LevelFacts, Scene, System } from "../data.js";
import type { LevelData } from "../documents.js";
import { asNumber, asString, deepFreeze, onlyKeys, refuse } from "../input.js";
import { documentBytes, optionsText } from "../json.js";
import { core } from "../wasm.js";
import { writeRoutes } from "./cell-buffer.js";
import { LEVEL_COUNT } from "./constants.js";
import type { RoutesLike } from "./options.js";

/** A validated level. It cannot be changed: edit `toJSON()` and pass it to `Level.fromJSON`. */
export class Level implements LevelFacts {
  /** The name that logs know it by. */
  declare readonly id: string;
  /** Its number in the catalogue. */
  declare readonly number: number | null;
  declare readonly title: string;
  /** One line on what to do. */
  declare readonly description: string;
  /** The building that it is set in. */
  declare readonly scenario: string;
  declare readonly difficulty: Difficulty;
  /** In seconds. */
  declare readonly parTime: number;
  /** Whether two pipes may share a cell. */
  declare readonly allowCrossings: boolean;
  declare readonly cols: number;
  declare readonly rows: number;
  /** One string per row, as in the level file. */
  declare readonly grid: readonly string[];
  /** In file order. */
  declare readonly systems: readonly System[];
  /** The system ids by priority, then file order. */
  declare readonly routingOrder: readonly string[];
  /** A fingerprint of what bears on the rules; the prose is left out. */
  declare readonly rulesHash: string;
  readonly #handle: CoreLevel;
  /** A level has so few that going through them is quicker than a `Map`. */
  readonly #systemIds: string[];

  private constructor(handle: CoreLevel) {
    if (!(handle instanceof core().CoreLevel)) refuse("new Level", handle, "Level.fromJSON(data)");
    this.#handle = handle;
    Object.assign(this, handle.facts());
    this.#systemIds = this.systems.map(({ id }) => id);
    deepFreeze(this);
  }

  /** The level in a level file's data, or in its text. A `LevelError` lists every fault. */
  static fromJSON(data: LevelData | string | object): Level {
    return new Level(core().CoreLevel.read(documentBytes(data)));
  }

  /**
   * A Flow Free puzzle: a letter on both ends of each pair, `.` for empty and `#` for a wall.
   * `puzzle` picks one of several, from 1.
   */
  static fromLetters(text: string, id = "puzzle", options?: { puzzle?: number }): Level {
    const { CoreLevel } = core();
    return new Level(
      CoreLevel.fromLetters(asString("text", text), asString("id", id), optionsText(options)),
    );
  }

  /** A file of either kind, as text or as its bytes. A letter grid is given `id`. */
  static fromText(file: string | Uint8Array, id = "puzzle", options?: { puzzle?: number }): Level {
    const { CoreLevel } = core();
    return new Level(
      CoreLevel.fromText(documentBytes(file), asString("id", id), optionsText(options)),
    );
  }

  /** Its level file as plain data. */
  toJSON(): LevelData {
    return this.#handle.data();
  }

  /** It as data to draw, with `routes` if given. A later route lies on top. */
  scene(routes?: RoutesLike | null): Scene {
    return this.#handle.scene(writeRoutes(this, routes));
  }

  /** A picture of it, with `routes` if given. */
  toSVG(options: { routes?: RoutesLike | null; caption?: string } = {}): string {
    const { routes, caption = this.title } = onlyKeys(options, "routes", "caption");
    return this.#handle.svg(writeRoutes(this, routes), asString("caption", caption));
  }

  /** @internal */
  systemIndex(id: string): number {
    const index = this.#systemIds.indexOf(id);
    return index >= 0 ? index : this.#handle.systemIndex(asString("system", id));
  }

  /** @internal */
  static wrap(handle: CoreLevel): Level {
    return new Level(handle);
  }

  /** @internal */
  static handle(level: Level): CoreLevel {
    return level instanceof Level
      ? level.#handle
      : refuse("level", level, "a Level, such as level(8)");
  }
}

const catalogue = new Map<number, Level>();

/** Catalogue level `number`, from 1 to 32. */
export function level(number: number): Level {
  const found =
    catalogue.get(number) ?? Level.wrap(core().CoreLevel.catalogue(asNumber("level", number)));
  catalogue.set(number, found);
  return found;
}

/** The 32 catalogue levels, in order. */
export function levels(): Level[] {
  return Array.from({ length: LEVEL_COUNT }, (_, index) => level(index + 1));
}
