/** Spanish. It is model-translated, and no native speaker has checked it. */

import type { Message, Messages } from "../../types/index.js";
import type { TextKey } from "../english/index.js";
import { EDITOR } from "./editor.js";
import { ERRORS } from "./errors.js";
import { GAMES } from "./games.js";
import { LEVELS } from "./levels.js";
import { REPLAY } from "./replay.js";
import { STUDY } from "./study.js";

export const SPANISH: Record<TextKey, Message> & Messages = {
  ...GAMES,
  ...ERRORS,
  ...REPLAY,
  ...EDITOR,
  ...STUDY,
  ...LEVELS,
};
