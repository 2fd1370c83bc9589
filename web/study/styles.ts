/** What the participant's page and the researcher's share. */

import { css } from "lit";

export const pageStyles = css`
  .sheet { border-radius: 0; font-size: 16px; line-height: 1.5; }
  .strut { display: none; }
  .scroll.whole { height: 100%; padding: 20px 16px; }
  .column { --gap: 16px; width: min(100%, 640px); margin-inline: auto; }
  h1 { font-size: 26px; }
  a { color: var(--accent); }
  .column > button, a.leave { justify-self: start; min-width: 160px; }
`;
