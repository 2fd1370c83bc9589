import { css } from "lit";

export const styles = css`
  .settings { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
  .settings button { padding: 0 6px; font-size: 14px; }
  .settings button:last-child:nth-child(odd) { grid-column: 1 / -1; }

  .modes { flex: 3 1 auto; display: flex; }
  .modes .tool:not(:first-child) { border-start-start-radius: 0; border-end-start-radius: 0; }
  .modes .tool:not(:last-child) { border-start-end-radius: 0; border-end-end-radius: 0; border-inline-end-width: 0; }
  /* As high as what it replaces, so that the board stays where it is. */
  .outcome { min-height: 44px; align-content: center; font-size: 13px; line-height: 17px; }
  .outcome slot { display: block; max-height: 25cqh; overflow: auto; }
  .upright .outcome { text-align: center; }
  .roomy .outcome { font-size: 15px; line-height: 20px; }
  .upright .mania :is(.round, .outcome) { min-height: 52px; }

  .tool-hurry { flex-grow: 6; }
  .round { display: grid; gap: var(--gap); align-items: center; }
  .upright .round { grid-template-columns: auto minmax(0, 1fr); column-gap: 12px; }
  .queue { display: flex; align-items: center; justify-content: space-between; gap: 3px; overflow-wrap: normal; }
  .upright .queue .eyebrow { writing-mode: vertical-rl; rotate: 180deg; font-size: 10px; line-height: 1.2; }
  .queue svg { flex: none; width: 28px; border-radius: 4px; background: var(--panel); opacity: 0.8; }
  .queue svg:first-of-type { width: 44px; margin-inline-end: 2px; border: 2px solid var(--accent); opacity: 1; }
  .sheet:not(.upright) .queue svg:not(:first-of-type) { width: 36px; }
  .lives { color: var(--red); }
  .lives .icon { width: 0.85em; height: 0.85em; fill: currentColor; }
  .gauge { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 2px 6px; font-size: 13px; line-height: 16px; }
  .upright .gauge > :is(b, span) { width: 100%; }
  .gauge span { font-size: 12px; }
  .gauge > div { width: 100%; border-radius: 4px; background: var(--shadow); overflow: hidden; }
  .gauge > div > div { height: 7px; background: var(--pr-water, var(--accent)); }
  .gauge.waiting > div > div { background: var(--amber); }
  .roomy .round { padding: 10px 14px; border: 1px solid var(--line); border-radius: var(--radius); background: var(--panel); }
  .roomy .queue svg { background: var(--ground); }
`;
