import type { AllEvents } from "../types/index.js";

/** Those of all the elements. */
export const EVENT_NAMES = Object.keys({
  ready: true,
  "game-error": true,
  start: true,
  pause: true,
  resume: true,
  score: true,
  "mute-change": true,
  attempt: true,
  "delivery-change": true,
  "progress-change": true,
  "platform-score": true,
  "first-completion": true,
  "screen-change": true,
  "board-change": true,
  "bests-change": true,
  solved: true,
  "round-end": true,
  "move-change": true,
  "level-change": true,
} satisfies Record<keyof AllEvents, true>);
