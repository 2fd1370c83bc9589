/** With forced colours the browser drops backgrounds and shadows, so what they meant needs another sign. */

import { css } from "lit";

export const forcedColours = css`
  @media (forced-colors: active) {
    /* A pipe's colour is its name, so a board is a picture with a ground of its own. */
    .plan, .symbol, .queue svg, .swatch { forced-color-adjust: none; }
    .sheet, .card { outline: 1px solid; outline-offset: -1px; }
    button:disabled { opacity: 1; }
    button.primary { border-width: 3px; }
    .sheet button.toggle:is([aria-pressed="true"], [aria-selected="true"]) {
      forced-color-adjust: none;
      border-color: Highlight;
      background: Highlight;
      color: HighlightText;
      outline-color: HighlightText;
    }
    .system { outline: 1px solid; outline-offset: -1px; }
    .system.active, .level.next { outline: 3px solid Highlight; outline-offset: -3px; }
    .sheet .icon.icon { color: inherit; }
    .gauge > div { outline: 1px solid; }
    .sheet .gauge > div > div, .mistakes > * { forced-color-adjust: none; background: Highlight; }
    .plan:has(:focus-visible) { outline: 2px solid Highlight; }
    .spinner { border-top-color: Highlight; }
  }
`;
