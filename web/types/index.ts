/** The elements' public types. They mention no Lit, which is bundled. */

import type * as games from "./games.js";
import type * as tools from "./tools.js";

export type * from "./common.js";
export type * from "./games.js";
export type * from "./tools.js";

/** @internal */
export type AllEvents = games.PipeRunnerEvents &
  games.NetWalkEvents &
  games.PipeManiaEvents &
  tools.PipeReplayEvents &
  tools.LevelEditorEvents;

declare global {
  interface HTMLElementTagNameMap {
    "pipe-runner": games.PipeRunnerElement;
    "net-walk": games.NetWalkElement;
    "pipe-mania": games.PipeManiaElement;
    "pipe-replay": tools.PipeReplayElement;
    "level-editor": tools.LevelEditorElement;
  }
}
