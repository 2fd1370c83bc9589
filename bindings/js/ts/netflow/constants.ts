import * as built from "../../generated/constants.js";
import type { PipeLadder, PipePiece, PipeScoring } from "../data.js";
import { deepFreeze } from "../input.js";

/** The edge bit towards row 0. */
export const UP: 1 = built.EDGES[0];
/** The edge bit away from column 0. */
export const RIGHT: 2 = built.EDGES[1];
/** The edge bit away from row 0. */
export const DOWN: 4 = built.EDGES[2];
/** The edge bit towards column 0. */
export const LEFT: 8 = built.EDGES[3];
/** The default ladder. */
export const PIPE_LADDER: Readonly<PipeLadder> = deepFreeze(built.PIPE_LADDER);
/** The two straights, the four corners, and the cross at half their weight. */
export const PIPE_PIECES: readonly PipePiece[] = deepFreeze(built.PIPE_PIECES);
/** The default scoring. */
export const PIPE_SCORING: Readonly<PipeScoring> = deepFreeze(built.PIPE_SCORING);
