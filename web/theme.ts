/** The blueprint look. A host changes it through the `--pr-` variables. */

import { css } from "lit";

export const theme = css`
  :host {
    display: block;
    container-type: inline-size;
    position: relative;
    --ground: var(--pr-background, #0b2145);
    --panel: var(--pr-panel, #12305e);
    --line: var(--pr-line, #35609e);
    --text: var(--pr-text, #eaf3ff);
    --muted: var(--pr-muted, #a3bde3);
    --accent: var(--pr-accent, #5fd4ff);
    --radius: var(--pr-radius, 10px);
    --shadow: color-mix(in srgb, var(--ground) 55%, black);
    --green: #5fe3a1;
    --yellow: #ffe066;
    --amber: #ffb648;
    --red: #ff8585;
  }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; margin: 0; }
  .sheet {
    --ruling: color-mix(in srgb, var(--line) 16%, transparent);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: clamp(10px, 2.4cqi, 24px);
    border-radius: var(--radius);
    color: var(--text);
    font: 15px / 1.45 var(--pr-font, system-ui, sans-serif);
    text-align: start;
    overflow-wrap: anywhere;
    background:
      linear-gradient(var(--ruling) 1px, transparent 0) 0 0 / 24px 24px,
      linear-gradient(90deg, var(--ruling) 1px, transparent 0) 0 0 / 24px 24px,
      var(--ground);
  }
  h1, h2, h3 { line-height: 1.15; }
  h3, dt, .eyebrow {
    font-size: 11px;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
    color: var(--muted);
  }
  .muted { color: var(--muted); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  [tabindex="-1"]:focus-visible { outline: none; }

  button, select, input {
    min-height: 42px;
    padding: 0 14px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--panel);
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    font-weight: 600;
    cursor: pointer;
    transition: border-color 0.15s, background 0.15s;
  }
  button:disabled { opacity: 0.45; cursor: default; }
  @media (hover: hover) { button:enabled:hover { border-color: var(--accent); } }
  button.primary, button.toggle[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--shadow);
  }
  button.primary { padding: 0 26px; font-weight: 800; }
  button.square { flex: none; width: 42px; padding: 0; }
  button.hint { border-color: var(--amber); color: var(--amber); }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon.large { width: 48px; height: 48px; color: var(--amber); }

  header { display: flex; align-items: center; gap: 8px; }
  header > div { flex: 1; min-width: 0; }
  header h2 { font-size: clamp(16px, 2.6cqi, 22px); }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .panel {
    padding: 12px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .stack { display: grid; gap: 12px; align-content: start; grid-template-columns: minmax(0, 1fr); }
  .stats { display: flex; justify-content: space-between; gap: 10px; overflow-wrap: normal; }
  .stat dd { font-size: 22px; font-weight: 800; line-height: 1.25; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .stat small { font-size: 13px; font-weight: 500; color: var(--muted); }
  .message { display: grid; place-content: center; justify-items: center; gap: 14px; min-height: 320px; text-align: center; }
  .message p { max-width: 60ch; white-space: pre-line; }
  .spinner {
    width: 40px;
    height: 40px;
    border: 4px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }

  .play { display: grid; gap: 10px; grid-template: "top" "board" "side" / minmax(0, 1fr); }
  .play > .top { grid-area: top; }
  .play > .side { grid-area: side; }
  .stage { grid-area: board; position: relative; align-self: start; }
  .play .stack { gap: 8px; }
  @container (min-width: 720px) {
    .play { grid-template: "board top" auto "board side" 1fr / minmax(0, 1fr) clamp(300px, 33cqi, 330px); gap: 8px 20px; }
  }
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--ground) 55%, transparent);
  }
  .overlay.opaque { border: 1px dashed var(--line); background: var(--ground); }
  .card {
    display: grid;
    gap: 10px;
    width: min(300px, 94%);
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    box-shadow: 0 12px 40px #0007;
    text-align: center;
    animation: appear 0.2s ease-out;
  }
  .notice { min-height: 1.45em; color: var(--amber); font-size: 14px; text-align: center; }
  .keys { font-size: 13px; color: var(--muted); }

  @keyframes spin { to { rotate: 1turn; } }
  @keyframes appear { from { opacity: 0; scale: 0.9; } }
  @media (prefers-reduced-motion: reduce) {
    *, *::before { animation: none !important; transition: none !important; }
  }
`;
