/** What the replay shows, as plain data. A log makes one in a page, and Python one in a notebook. */

import type { Scene } from "piperunner/slim";
import type { Mark } from "../board/marks.js";
import type { Text } from "../texts/text.js";

export interface Panel {
  caption: string;
  /** Null where there is nothing to draw but the caption. */
  scene: Scene | null;
  marks?: readonly Mark[];
}

/** One moment of an attempt. */
export interface Shot {
  player: Panel;
  /** What to hold the player's board against. */
  best: readonly Panel[];
  /** Each is a name and its value. */
  figures: readonly (readonly [string, string])[];
  /** What the last move did. */
  caption: string;
}

export interface Moment {
  /** How many moves have been made. */
  move: number;
  /** The game time, which may be after that of the move. */
  seconds: number;
}

export interface Film {
  /** The game time of each move. */
  readonly times: readonly number[];
  /** The game time at its end. */
  readonly seconds: number;
  /** Whether the board changes between moves. */
  readonly flows: boolean;
  /** The moves that made the best finish worse. Null for a game that has no best routes. */
  readonly mistakes: readonly number[] | null;
  heading(text: Text): { eyebrow: string; title: string };
  shot(moment: Moment, text: Text): Shot;
}
