/** The participant's page. */

import { css } from "lit";

export const styles = css`
  h1.plain { max-width: 40ch; font-size: 19px; font-weight: 600; line-height: 1.4; }
  .prose { display: grid; gap: 12px; grid-template-columns: minmax(0, 1fr); }
  .prose :is(ul, ol) { padding-inline-start: 24px; list-style: revert; }
  .prose :is(h1, h2, h3) { font-size: 18px; letter-spacing: 0; text-transform: none; color: inherit; }
  .prose img { max-width: 100%; }
  .prose pre { white-space: pre-wrap; }
  .prose :is(th, td) { padding: 2px 8px; text-align: start; }

  fieldset { min-width: 0; }
  legend { float: inline-start; width: 100%; margin-bottom: 8px; padding: 0; font-weight: 600; }
  legend + * { clear: both; }
  legend small { font-weight: 400; }
  .option { display: flex; align-items: center; gap: 10px; min-height: 44px; cursor: pointer; }
  .choice .option { padding-block: 8px; border-top: 1px solid var(--line); }
  /* A field that was missed is scrolled to, and its question has to come with it. */
  fieldset :is(input, textarea) { scroll-margin-top: 140px; }
  .option input { flex: none; width: 24px; min-width: 0; height: 24px; min-height: 0; accent-color: var(--accent); }
  .scale { display: flex; }
  .scale .option { flex: 1; flex-direction: column; gap: 2px; white-space: nowrap; }
  .ends { display: flex; justify-content: space-between; gap: 24px; font-size: 14px; }
  .ends :last-child { text-align: end; }

  .code input { font: 700 22px ui-monospace, monospace; letter-spacing: 0.06em; }
  a.leave { display: grid; place-items: center; min-height: 44px; border-radius: 8px; background: var(--accent); color: var(--on-accent); font-weight: 800; text-decoration: none; }

  .task { display: grid; grid-template: 44px minmax(0, 900px) / minmax(0, 1200px); justify-content: center; height: 100%; }
  .task > :last-child { height: 100%; }
  .task-bar { display: flex; align-items: center; gap: 10px; padding-inline: 10px 4px; font-size: 13px; white-space: nowrap; }
  .task-bar h1 { font-size: 13px; }
  .task-bar span { font-variant-numeric: tabular-nums; }
  .task-bar button { margin-inline-start: auto; padding: 0 8px; border: 0; background: none; color: var(--accent); }
  .actions { flex: 3 1 auto; font-size: 15px; }
  /* Sideways on a phone, height is what there is least of. */
  @media (max-height: 500px) and (orientation: landscape) {
    .task { grid-template: minmax(0, 1fr) / 44px minmax(0, 1fr); }
    .task-bar { writing-mode: vertical-rl; rotate: 180deg; }
    .task-bar button { writing-mode: inherit; padding: 6px 0; }
  }
`;
