import * as built from "../../generated/constants.js";
import type { Scoring, SystemStyle, SystemType } from "../data.js";
import { deepFreeze } from "../input.js";

/** The version of this package. */
export const VERSION: string = built.VERSION;
/** The number of levels in the catalogue. */
export const LEVEL_COUNT: number = built.LEVEL_COUNT;
/** The default scoring. */
export const SCORING_CONFIG: Scoring = deepFreeze(built.SCORING_CONFIG);
/** The name, symbol and colour of each type of system. */
export const SYSTEM_TYPES: Readonly<Record<SystemType, SystemStyle>> = deepFreeze(
  built.SYSTEM_TYPES,
);
/** The key that hosts store a save under. */
export const STORAGE_KEY: string = built.STORAGE_KEY;
/** The platform event for a player's first completion ever. */
export const TNW_COMPLETE: string = built.TNW_COMPLETE;
