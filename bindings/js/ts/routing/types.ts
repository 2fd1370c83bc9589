/** What the engine returns, and the options that several calls share. */

import type { Cell, CellLike } from "../input.js";

export type Difficulty = "easy" | "medium" | "hard" | "expert";
export type Phase = "intro" | "countdown" | "playing" | "paused" | "results";
export type Grade = "S" | "A" | "B" | "C" | "D";
export type Band = "green" | "yellow" | "amber" | "red";
export type CellType = "empty" | "wall" | "structural" | "endpoint";
export type SystemType =
  | "plumbing-supply"
  | "plumbing-waste"
  | "hvac-supply"
  | "hvac-return"
  | "electrical"
  | "fire-suppression";

/** What an accepted move did. */
export type Effect =
  | "selected"
  | "started"
  | "extended"
  | "retracted"
  | "finished"
  | "cleared"
  | "layer"
  | "phase"
  | "unchanged";

/** Why a move was refused. */
export type Refusal =
  | "outside"
  | "obstacle"
  | "other-endpoint"
  | "own-pipe"
  | "occupied"
  | "not-adjacent"
  | "not-started"
  | "locked"
  | "finished"
  | "drag-ended"
  | "empty"
  | "hint-used"
  | "blocked"
  | "paused"
  | "wrong-phase"
  | "complete";

/** The answer to a move. A refused move has changed nothing; `message` is fit to show a player. */
export type MoveResult =
  | { readonly ok: true; readonly effect: Effect; readonly reason: null; readonly message: null }
  | {
      readonly ok: false;
      readonly effect: null;
      readonly reason: Refusal;
      readonly message: string;
    };

/** Each system's cells, by its id. */
export type Routes = Readonly<Record<string, readonly Cell[]>>;
/** Routes as an argument. A system may be left out, and a route may be unfinished. */
export type RoutesLike =
  Readonly<Record<string, readonly CellLike[]>> | ReadonlyMap<string, readonly CellLike[]>;

/** How a type of system is shown. */
export interface SystemStyle {
  readonly name: string;
  readonly symbol: string;
  /** As `#rrggbb`. */
  readonly color: string;
  readonly colorName: string;
  readonly description: string;
}

interface SystemIdentity {
  readonly id: string;
  readonly type: SystemType;
  readonly name: string;
  /** The label on its endpoints. */
  readonly symbol: string;
  readonly color: string;
  /** The most cells that it may use without a penalty. */
  readonly budget: number | null;
  /** Its place in the routing order; 1 goes first. */
  readonly priority: number | null;
}

/** One pipe to be routed, from either endpoint. */
export interface System extends SystemIdentity {
  readonly start: Cell;
  readonly end: Cell;
  /** The cells in its shortest route. */
  readonly shortest: number;
}

/** One cell of a level. */
export interface GridCell extends Cell {
  readonly type: CellType;
  /** The name of a structural element. */
  readonly label: string | null;
  /** The id of the system whose endpoint this is. */
  readonly system: string | null;
}

/** The sides by which a pipe enters or leaves a cell. */
export type Connections = Readonly<Record<"up" | "right" | "down" | "left", boolean>>;

/** A cell that pipes share. */
export interface Crossing {
  readonly cell: Cell;
  /** From the bottom pipe to the top one. */
  readonly systems: readonly string[];
}

/** The value of every term of the score. */
export interface Scoring {
  readonly maxScore: number;
  readonly timePenaltyAtPar: number;
  readonly crossingPenalty: number;
  readonly reworkPenalty: number;
  readonly overBudgetPenaltyPerCell: number;
  readonly excessPipePenaltyPerCell: number;
  readonly outOfOrderPenalty: number;
  readonly hintPenalty: number;
  readonly efficiencyBonus: number;
}

export interface ScoringOption {
  /** Terms to use in place of those in `SCORING_CONFIG`. */
  scoring?: Partial<Scoring> | undefined;
}

/** Everything about an attempt that its score depends on. */
export interface Tally {
  readonly seconds: number;
  readonly crossings: number;
  readonly reroutes: number;
  readonly overBudgetCells: number;
  /** Cells past shortest + 2, over the systems that have no budget. */
  readonly excessCells: number;
  readonly outOfOrder: number;
  readonly hintUsed: boolean;
  /** Whether every route is within shortest + 2. */
  readonly allOptimal: boolean;
}

/** The result of a finished attempt: the verdict, the counts, and each term in points. */
export interface Score extends Tally {
  readonly score: number;
  readonly stars: 1 | 2 | 3;
  readonly grade: Grade;
  readonly accuracy: number;
  readonly timePenalty: number;
  readonly baseScore: number;
  readonly crossingPenalty: number;
  readonly reworkPenalty: number;
  readonly budgetPenalty: number;
  readonly excessPipePenalty: number;
  readonly outOfOrderPenalty: number;
  readonly hintPenalty: number;
  readonly efficiencyBonus: number;
  /** The crossing, budget and excess penalties less the bonus. */
  readonly routeCost: number;
}

/** A count, the points that it costs, its colour, and whether to show it. */
export interface Badge {
  readonly count: number;
  readonly deduction: number;
  readonly band: Band;
  readonly visible: boolean;
}

/** Cells laid against cells allowed, over the systems that have a budget. */
export interface BudgetBadge {
  readonly used: number;
  readonly total: number;
  readonly over: number;
  readonly deduction: number;
  readonly band: Band;
}

/** One entry of the system palette. */
export interface SystemStatus extends SystemIdentity {
  readonly length: number;
  readonly budgetBand: Band | null;
  readonly locked: boolean;
  /** Whether finishing it now would count as out of order. */
  readonly early: boolean;
  readonly active: boolean;
  readonly finished: boolean;
  readonly visible: boolean;
  readonly canClear: boolean;
}

/** Everything that a host shows beside the board. */
export interface Hud {
  readonly phase: Phase;
  /** 3, 2 or 1 during the countdown. */
  readonly countdown: number | null;
  /** Whether a hint has finished the level and is still on show. */
  readonly revealing: boolean;
  readonly seconds: number;
  readonly parTime: number;
  /** The live score. */
  readonly score: number;
  readonly crossings: Badge;
  readonly budget: BudgetBadge | null;
  readonly excess: Badge;
  readonly rework: Badge;
  readonly outOfOrder: Badge;
  readonly hint: Badge;
  readonly hintAvailable: boolean;
  /** Whether priorities lock systems, or only recommend an order. */
  readonly priorityEnforced: boolean;
  readonly systems: readonly SystemStatus[];
  readonly legend: Scoring;
}

/** Every system's shortest route, taken with no regard for the others. */
export interface NaiveSolution {
  readonly routes: Routes;
  readonly optimalLength: number;
  readonly crossings: number;
  /** The least of budget less shortest length. */
  readonly minSlack: number | null;
}
