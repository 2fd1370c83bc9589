/** A level's title, description and scenario in the player's language. */

import { level as catalogueLevel, type Level, levels } from "piperunner/slim";
import type { Text } from "./text.js";

export function prose(
  level: Level,
  part: "title" | "description" | "scenario",
  text: Text,
): string {
  const number = level.number ?? levels().find(({ id }) => id === level.id)?.number;
  // A level that borrows a catalogue id keeps the words that its author gave it.
  const isReworded = number && catalogueLevel(number)[part] !== level[part];
  return (isReworded ? undefined : text.find(`level.${level.id}.${part}`)) ?? level[part];
}
