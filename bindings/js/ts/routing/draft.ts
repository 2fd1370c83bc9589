/** Pictures of a level file that need not be valid yet, as in an editor. */

import type { Scene } from "../data.js";
import type { LevelData } from "../documents.js";
import { captionOption } from "../input.js";
import { documentBytes } from "../json.js";
import { core } from "../wasm.js";

/** As much of a level file's data as can be made out, as data to draw. */
export function draftScene(data: Partial<LevelData> | string | object): Scene {
  return core().draftScene(documentBytes(data));
}

/** The same as a picture. */
export function draftToSVG(
  data: Partial<LevelData> | string | object,
  options: { caption?: string } = {},
): string {
  return core().draftSvg(documentBytes(data), captionOption(options));
}
