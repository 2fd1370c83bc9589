import { css } from "lit";

export const styles = css`
  .controls { --gap: 6px; display: flex; flex-direction: column; gap: var(--gap); }
  .controls > .scroll { flex: 1; }
  .tabs { display: flex; gap: 4px; }
  .tabs button { flex: 1 1 auto; padding: 0 4px; font-size: 13px; overflow-wrap: normal; }
  .tabs button:focus-visible { outline: 2px solid var(--on-accent); }
  .tool-play:enabled { border-color: var(--accent); color: var(--accent); }
  label .eyebrow { letter-spacing: 0; text-transform: none; font-size: 12px; }

  .brushes { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 4px; }
  .brushes .tool { flex-direction: row; justify-content: start; gap: 5px; padding: 0 5px; white-space: normal; text-align: start; overflow-wrap: normal; }
  .swatch { flex: none; width: 26px; height: 26px; }
  .brushes .icon { margin-inline: 3px; }
  li.panel { padding: 6px; }
  li .symbol { align-self: center; width: 24px; height: 24px; border-width: 5px; }
  .field select { flex: 1; text-overflow: ellipsis; }
  .card .field:has(.number) { flex-wrap: wrap; }
  .card .field:has(.number) > * { flex: 1 0 108px; }
  .code { font-family: ui-monospace, monospace; white-space: pre; }
  .problem { white-space: pre-line; font-size: 13px; }
  .faults { font-size: 14px; }
  .stats { justify-content: space-evenly; text-align: center; }
  .stats.panel { padding: 4px; }
  .advice { font-size: 13px; }

  .upright .play > .controls { height: clamp(200px, 40cqh, 360px); }
  .upright .figures { margin-inline: 0; }
  .sideways .play { grid-template: "stage figures" "stage controls" minmax(0, 1fr) "notice controls" 34px / minmax(0, 1fr) clamp(300px, 42cqw, 400px); }
  .sideways .play > .bar { position: absolute; grid-area: auto; width: 1px; height: 1px; overflow: hidden; opacity: 0; }
  .sideways .notice { text-align: center; }
  .roomy .play { grid-template: "bar figures" "stage controls" minmax(0, 1fr) "notice controls" / minmax(0, 1fr) clamp(330px, 34cqw, 400px); }
  .roomy .controls { --gap: 10px; overflow: visible; }
`;
