/** Every colour, in the two themes. A host changes one through its `--pr-` variable. */

import { css, unsafeCSS } from "lit";
import type { Paint } from "piperunner/slim";

/** By the name that the styles use: the host's name, then the blueprint's colour and the light one. */
const COLOURS = {
  ground: ["background", "#0b2145", "#eff3f9"],
  panel: ["panel", "#12305e", "#ffffff"],
  line: ["line", "#35609e", "#a9bad3"],
  text: ["text", "#eaf3ff", "#10233f"],
  muted: ["muted", "#a3bde3", "#465a7a"],
  accent: ["accent", "#5fd4ff", "#005c9e"],
  shadow: ["shadow", "color-mix(in srgb, var(--ground) 55%, black)", "#e3eaf4"],
  "on-accent": ["on-accent", "var(--shadow)", "#ffffff"],
  hatch: ["hatch", "#5480c2", "#64789a"],
  scrim: ["scrim", "color-mix(in srgb, var(--shadow) 80%, transparent)", "#10233f80"],
  green: ["good", "#5fe3a1", "#09673c"],
  yellow: ["caution", "#ffe066", "#735900"],
  amber: ["warning", "#ffb648", "#8c4a00"],
  red: ["bad", "#ff8585", "#b0231b"],
} as const;

/** The core's paints are made for a dark ground. These take their places on a light one. */
const LIGHT_PAINTS: Readonly<Record<string, string>> = {
  "3b82f6": "#1d4ed8",
  "22c55e": "#15803d",
  ff7059: "#dc4a14",
  "22d3ee": "#0886a3",
  facc15: "#a37800",
  dc1450: "#a50f45",
  "8296b5": "#64789a",
  ffb648: "#c26400",
  "5fe3a1": "#0b8a50",
  "38d0ff": "#0070e0",
};

/** The tones that are also colours of the interface. */
const THEMED: Readonly<Record<string, string>> = {
  shadow: "var(--shadow)",
  ink: "var(--text)",
  alert: "var(--red)",
};

/** Sets `color` to a paint of the scene's. */
export function tint({ tone, color }: Pick<Paint, "tone" | "color">): string {
  const deepened = `color-mix(in srgb, ${color} var(--paint-depth), black)`;
  const own = THEMED[tone] ?? `var(--paint-${color.slice(1)}, ${deepened})`;
  return `color: var(--pr-${tone}, ${tone === "dry" ? `var(--pr-muted, ${own})` : own})`;
}

function variables(theme: 1 | 2): string {
  const lines = Object.entries(COLOURS).map(
    ([name, colours]) => `--${name}: var(--pr-${colours[0]}, ${colours[theme]});`,
  );
  return lines.join("");
}

const lightPaints = Object.entries(LIGHT_PAINTS).map(([dark, it]) => `--paint-${dark}: ${it};`);
const blueprint = unsafeCSS(`${variables(1)} --paint-depth: 100%; color-scheme: dark;`);
const light = unsafeCSS(
  `${variables(2)} ${lightPaints.join("")} --paint-depth: 55%; color-scheme: light;`,
);

export const palette = css`
  .sheet { ${blueprint} }
  .sheet[data-theme="light"] { ${light} }
  @media (prefers-color-scheme: light) { .sheet[data-theme="auto"] { ${light} } }
`;
