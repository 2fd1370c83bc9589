import { css } from "lit";

export const styles = css`
  :host { --water: var(--pr-water, #38d0ff); }
  .tools, .settings { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; }
  .tools button, .settings button { padding: 0 8px; white-space: nowrap; }
  .settings label { display: grid; gap: 3px; }
  .settings :is(select, input) { width: 100%; padding: 0 8px; background: var(--ground); }
  .settings button:last-child:nth-child(odd) { grid-column: 1 / -1; }
  .success { display: flex; gap: 8px; padding: 9px 14px; border-color: var(--green); color: var(--green); font-weight: 700; }

  .wrapped .floor { stroke-dasharray: 6 5; }
  .cursor { fill: none; stroke: var(--text); stroke-width: 1.5; opacity: 0; pointer-events: none; }
  .board:focus-visible .cursor { opacity: 1; }
  @media (hover: hover) { .board:hover .cursor { opacity: 0.7; } }

  .dark { color: var(--muted); --face: var(--shadow); }
  .lit { color: var(--amber); --face: var(--amber); }
  .solved .lit { color: var(--green); --face: var(--green); }
  .turning { transition: rotate 0.14s ease-out; }
  .wire { stroke: currentColor; stroke-width: 6; }
  .dark .wire, .dark .joint { color: color-mix(in srgb, var(--muted) 65%, var(--panel)); }
  .joint { fill: currentColor; }
  .node { fill: var(--face); stroke: currentColor; stroke-width: 2; }
  .detail { fill: none; stroke: var(--shadow); stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
  .locked { fill: var(--shadow); opacity: 0.6; }
  .hinted { stroke: var(--amber); stroke-width: 2; opacity: 1; }
  .loose { fill: var(--red); stroke: var(--shadow); }

  .casing, .bore, .water { fill: none; }
  .casing { stroke: var(--muted); stroke-width: 16; }
  .bore { stroke: var(--shadow); stroke-width: 11; }
  .water { stroke: var(--water); stroke-width: 9; }
  .plate { fill: var(--line); opacity: 0.3; }
  .ghost { opacity: 0; }
  .board:focus-visible .ghost { opacity: 0.4; }
  @media (hover: hover) { .board:hover .ghost { opacity: 0.4; } }
  .valve { fill: var(--shadow); stroke: var(--water); stroke-width: 3; }
  .valve.drain { stroke: var(--amber); }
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
