/**
 * Every text that a player sees or hears, but for the levels' and the engine's faults.
 *
 * `{name}` stands for a value. An entry with `one` and `other` is chosen by the value `count`. The
 * line beside the board has room for about 90 characters, and a tool's caption for about 7.
 */

import { EDITOR } from "./editor.js";
import { ERRORS } from "./errors.js";
import { GAMES } from "./games.js";
import { REPLAY } from "./replay.js";
import { STUDY } from "./study.js";

export type TextKey =
  | keyof typeof GAMES
  | keyof typeof ERRORS
  | keyof typeof REPLAY
  | keyof typeof EDITOR
  | keyof typeof STUDY;

/** @internal */
export const ENGLISH = { ...GAMES, ...ERRORS, ...REPLAY, ...EDITOR, ...STUDY };
