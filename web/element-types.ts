/** What a host sets on the elements, and hears from them. Attributes are in kebab-case. */

import type {
  AttemptInfo,
  AttemptLog,
  Game,
  Level,
  LevelData,
  ManiaGame,
  NetwalkGame,
  Progress,
  ProgressData,
  Scoring,
} from "piperunner";

/** A catalogue number, a Level, or a level file's data. */
export type LevelLike = number | Level | LevelData;
/** Why a log is being handed over. After `hidden` or `removed`, the attempt may still go on. */
export type AttemptReason = "finished" | "abandoned" | "hidden" | "removed";

interface SharedOptions {
  /** Reads and writes nothing in local storage. */
  noStorage: boolean;
}

interface SharedEvents {
  /** A property could not be used. The element shows the message. */
  "game-error": CustomEvent<Error>;
}

export interface PipeRunnerOptions extends SharedOptions {
  /** The level on show, or null on the menu and the list. Setting it opens even a locked level. */
  level: LevelLike | null;
  /** What is on show while `level` is null. */
  screen: "menu" | "levels";
  /** A sequence to play in place of the catalogue. */
  levels: readonly LevelLike[] | null;
  /** Goes into the logs, and gives the player a save of their own. */
  player: string | null;
  /** What to group the logs by, such as the cohort. */
  labels: NonNullable<AttemptInfo["labels"]> | null;
  /** Terms to override. Results under them do not count as progress. */
  scoring: Partial<Scoring> | null;
  /** A save from the host. Any local one is merged into it. */
  progress: ProgressData | Progress | string | null;
  /** Is given each log, even as the element is removed, when no event could bubble. */
  attemptCallback: ((log: AttemptLog, reason: AttemptReason) => void) | null;
  /** Shows the loading screen, as while the host fetches `progress`. */
  loading: boolean;
  noHint: boolean;
  noLiveScore: boolean;
  noTimer: boolean;
  /** Opens every level in the list. */
  noLocks: boolean;
  /** Shows the best routes beside the player's after a level. */
  showBest: boolean;
}

export interface PipeRunnerEvents extends SharedEvents {
  /** The save, to be stored. */
  "progress-change": CustomEvent<ProgressData>;
  /** The sum of the best scores, after each level that counts. */
  "platform-score": CustomEvent<{ score: number }>;
  /** The player's first completion ever. `event` is `TNW_COMPLETE`. */
  "first-completion": CustomEvent<{ event: string; level: number }>;
  /** A log. A later one with the same `attempt` id replaces it. */
  attempt: CustomEvent<AttemptLog>;
  /** The player has moved to another screen. */
  "screen-change": CustomEvent<{ screen: "menu" | "levels" | "play"; level: Level | null }>;
}

interface BoardOptions extends SharedOptions {
  /** From 2 to 50. */
  cols: number;
  /** From 2 to 50. */
  rows: number;
  /** Whether opposite borders are joined. */
  wrap: boolean;
  /** By default a random one. */
  seed: number;
}

export interface NetWalkOptions extends BoardOptions {
  /** From 0, for long lines, to 1. By default 0.5. */
  branching: number;
}

export interface NetWalkEvents extends SharedEvents {
  solved: CustomEvent<{ seed: number; turns: number; hints: number; seconds: number }>;
}

export interface PipeManiaOptions extends BoardOptions {
  /** The rung of the ladder to start on. */
  level: number;
  lives: number;
  /** Whether each round has a drain. */
  drain: boolean;
  /** Lets the planning autopilot play. */
  autopilot: boolean;
}

export interface PipeManiaEvents extends SharedEvents {
  "round-end": CustomEvent<{
    won: boolean;
    level: number;
    score: number;
    lives: number;
    /** Whether the autopilot has played any part of this run. */
    assisted: boolean;
  }>;
}

/** Every event bubbles, and crosses shadow roots. */
interface Typed<Events> {
  addEventListener<Name extends keyof Events>(
    type: Name,
    listener: (event: Events[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof Events>(
    type: Name,
    listener: (event: Events[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

interface PipeRunnerProperties extends PipeRunnerOptions {
  get progress(): ProgressData;
  set progress(save: PipeRunnerOptions["progress"]);
}

interface Playing<Kind> {
  /** The game in play, or null. The element follows any move that is made on it. */
  readonly game: Kind | null;
}

export type PipeRunnerElement = Typed<PipeRunnerEvents> &
  HTMLElement &
  PipeRunnerProperties &
  Playing<Game>;
export type NetWalkElement = Typed<NetWalkEvents> &
  HTMLElement &
  NetWalkOptions &
  Playing<NetwalkGame>;
export type PipeManiaElement = Typed<PipeManiaEvents> &
  HTMLElement &
  PipeManiaOptions &
  Playing<ManiaGame>;

declare global {
  interface HTMLElementTagNameMap {
    "pipe-runner": PipeRunnerElement;
    "net-walk": NetWalkElement;
    "pipe-mania": PipeManiaElement;
  }
}
