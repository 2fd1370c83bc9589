import { nothing } from "lit";
import type { Cell } from "piperunner/slim";
import type { Text } from "../texts/text.js";
import { tool } from "../widgets/buttons.js";
import type { Lens } from "./lens.js";

/** The zoom button, where a board needs one. `centre` is asked where to go as it is pressed. */
export function zoomTool(lens: Lens, centre: () => Cell, text: Text): unknown {
  if (!lens.isWanted) return nothing;
  return tool("zoom", text("zoom"), () => lens.toggle(centre()), { isOn: lens.isZoomed });
}
