/** Puts a scene together from the last one and what has changed. */

import type { Scene, SceneCell } from "./data.js";

/** A scene with only its new cells; and for every cell its index in the last scene, or null if new. */
export type SceneChanges = [Scene, (number | null)[]];

export function withChanges(last: Scene | undefined, [changed, kept]: SceneChanges): Scene {
  let next = 0;
  const cells = kept.map((index) => (index === null ? changed.cells[next++] : last?.cells[index]));
  return { ...changed, cells: cells as SceneCell[] };
}
