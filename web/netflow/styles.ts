import { css } from "lit";

export const styles = css`
  :host { --water: var(--pr-water, #38d0ff); }
  .tools, .settings { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
  .tools button, .settings button { padding: 0 8px; white-space: nowrap; }
  .settings label { display: grid; gap: 3px; }
  .settings :is(select, input) { width: 100%; padding: 0 8px; background: var(--ground); }
  .settings button:last-child:nth-child(odd) { grid-column: 1 / -1; }
  .success { display: flex; gap: 8px; padding: 9px 14px; border-color: var(--green); color: var(--green); font-weight: 700; }

  .queue { display: flex; align-items: center; justify-content: space-between; gap: 6px; padding: 8px 14px; overflow-wrap: normal; }
  .queue svg { width: 32px; border-radius: 4px; background: var(--ground); opacity: 0.75; }
  .queue svg:first-of-type { width: 48px; outline: 2px solid var(--accent); opacity: 1; }
  .lives { color: var(--red); }
  .lives .icon { fill: currentColor; }
  .gauge { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 6px; }
  .gauge span { font-size: 13px; }
  .gauge > div { width: 100%; border-radius: 4px; background: var(--shadow); overflow: hidden; }
  .gauge > div > div { height: 8px; background: var(--water); }
  .gauge.waiting > div > div { background: var(--amber); }
`;
