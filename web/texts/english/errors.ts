/** What introduces each kind of error, and the faults that the elements add to the engine's. */

export const ERRORS = {
  "error.title": "This game cannot start",
  "error.at": "{place}: {cause}",
  "error.LevelError": "The level cannot be played.",
  "error.SaveError": "The save cannot be read.",
  "error.LogError": "The log cannot be read.",
  "fault.not-a-campaign": "expected a list of one level or more",
  "fault.not-an-address": "got {got:?}, expected an http or https address",
  "fault.not-headers": "expected an object or a function",
  "fault.not-messages": "expected an object of texts",
  "fault.not-a-message": "expected text, or plural forms with one called other",
  "fault.not-in-range": "got {got}, expected {least} to {most}",
  "fault.other-games-log": "it is not {game}'s",
  "fault.other-players-log": "it is {got}'s, and the player is {expected}",
  "fault.link-damaged": "This link is damaged or cut short. Ask for it to be sent again, whole.",
  "fault.link-too-large": "This level is too large for a link. Send it as a file.",
} as const;
