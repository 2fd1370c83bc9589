/** Where the parts of a screen go, in each of the three layouts. */

import { css } from "lit";

export const layoutStyles = css`
  .sheet { --gap: 6px; --edge: 6px; }
  .sheet.roomy { --gap: 8px; --edge: 18px; }
  .bar { display: flex; align-items: center; gap: 4px; }
  .bar > :is(.title, .figures, h2) { flex: 1; min-width: 0; margin-inline: 4px; }
  .title h2 { font-size: 15px; }
  .title .eyebrow { letter-spacing: 0.06em; }
  .play .title > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .scroll { position: relative; min-height: 0; overflow: auto; scrollbar-width: thin; }
  .halves { display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr); }
  :is(.roomy, .sideways) .halves { grid-template-columns: repeat(2, minmax(0, 1fr)); }

  .page { --gap: 10px; display: flex; flex-direction: column; gap: 8px; height: 100%; padding: max(var(--edge), 8px); }
  .page > .scroll { flex: 1; }

  .play { display: grid; gap: var(--gap); height: 100%; padding: var(--edge); }
  .play > .title { grid-area: title; }
  /* Each part is painted again only when it changes. */
  .play > :not(.stage) { isolation: isolate; }
  .play > .bar { grid-area: bar; }
  .play > .figures { grid-area: figures; }
  .play > .notice { grid-area: notice; }
  .stage { grid-area: stage; position: relative; contain: size layout; }
  .controls { grid-area: controls; min-height: 0; }
  .controls [inert] { opacity: 0.45; }
  .results .controls { display: flex; flex-direction: column; gap: var(--gap); }
  .boards { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); grid-template-rows: minmax(0, 1fr); gap: var(--gap); height: 100%; }
  .boards.covered { visibility: hidden; }

  .notice { align-content: center; font-size: 13px; line-height: 17px; }
  .notice.help { color: var(--muted); }
  .notice.lesson { color: var(--accent); }
  .notice.refusal { color: var(--amber); }
  .notice.penalty { color: var(--red); }
  .notice.success { color: var(--green); font-weight: 700; }

  .tools { display: flex; gap: 4px; }
  .tools > .primary { flex: 3 1 auto; padding: 0 8px; }
  .tool { flex: 1 1 auto; flex-direction: column; gap: 1px; padding: 0 2px; font-size: 11px; font-weight: 500; overflow-wrap: normal; }

  .figures .stat dt { font-size: 10px; letter-spacing: 0.06em; }
  .figures .stat dd { font-size: 18px; }
  .figures .stat small { font-size: 11px; }

  /* A phone held upright: one column, in which the board takes whatever is left. */
  .upright {
    & .play { grid-template: "bar" "notice" "stage" minmax(0, 1fr) "controls" / minmax(0, 1fr); }
    & .play > .title { position: absolute; opacity: 0; width: 1px; height: 1px; overflow: hidden; }
    & .play > .notice { min-height: 34px; text-align: center; }
    & .figures .stats { justify-content: space-evenly; gap: 6px; text-align: center; }
    & .play.results { grid-template: "bar" "figures" "stage" minmax(110px, 1fr) "controls" minmax(0, max-content) / minmax(0, 1fr); }
    & .play > :not(.stage) { width: min(100%, 560px); margin-inline: auto; }
  }
  @container (min-height: 580px) {
    .upright .play:not(.results) { grid-template: "title" "bar" "notice" "stage" minmax(0, 1fr) "controls" / minmax(0, 1fr); }
    .upright .play > .title { position: static; display: flex; justify-content: center; align-items: baseline; gap: 8px; opacity: 1; height: auto; }
    .upright .play > .title .eyebrow { flex: none; }
    .upright .play > .title h2 { font-size: 13px; line-height: 1.4; }
  }
  @container (max-height: 579px) {
    .upright .play > .title.title { width: 1px; }
  }

  /* A phone held sideways, or a low frame: the board has the whole height. */
  .sideways {
    & .play {
      grid-template: "stage bar" "stage figures" "stage notice" minmax(0, 1fr) "stage controls" minmax(0, max-content) / minmax(0, 1fr) clamp(270px, 36cqw, 360px);
      gap: 4px 8px;
    }
    & .play.results { grid-template: "stage bar" "stage figures" "stage controls" minmax(0, 1fr) / minmax(0, 1fr) clamp(330px, 45cqw, 420px); }
    & .results .controls .scroll { flex: 1; }
    & .controls { --gap: 4px; }
    & .tools:has(> .primary) { flex-wrap: wrap; }
  }
  @container (max-height: 379px) {
    .sideways .figures .stat { display: flex; align-items: baseline; gap: 4px; }
    .sideways .figures .stats { flex-wrap: wrap; gap: 0 4px; }
    .sideways .figures .stat dt { letter-spacing: 0; text-transform: none; font-weight: 400; font-size: 11px; }
    .sideways .figures .stat dd { font-size: 15px; }
    .sideways .play .title h2 { font-size: 13px; }
    .sideways .play .title .eyebrow { letter-spacing: 0; text-transform: none; }
  }

  .roomy {
    & .play { grid-template: "bar bar" "stage figures" "stage controls" minmax(0, 1fr) "notice controls" / minmax(0, 1fr) clamp(330px, 32cqw, 380px); column-gap: 20px; }
    & .play.results { grid-template: "bar bar" "stage figures" "stage controls" minmax(0, 1fr) / minmax(0, 1fr) 380px; }
    & .results .controls { gap: 12px; }
    & .controls { overflow: auto; scrollbar-width: thin; }
    & .bar { gap: 8px; }
    & .title h2 { font-size: 22px; }
    & .notice { min-height: 40px; font-size: 15px; line-height: 20px; text-align: center; }
    & .figures .stats { padding: 9px 14px; border: 1px solid var(--line); border-radius: var(--radius); background: var(--panel); }
    & .figures .stat dd { font-size: 22px; }
    & .tools { gap: 6px; }
    & .tool { font-size: 12px; min-height: 48px; }
  }

  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 8px;
    overflow: auto;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    text-align: center;
  }
  .cover > .stack { --gap: 8px; width: min(100%, 300px); }
  .scrim { position: absolute; inset: 0; display: grid; place-items: center; grid-template: minmax(0, 1fr) / minmax(0, 1fr); padding: 8px; background: var(--scrim); }
  .card {
    --gap: 10px;
    display: flex;
    flex-direction: column;
    gap: 6px;
    width: min(100%, 400px);
    max-height: 100%;
    padding-block: 8px 12px;
    padding-inline: 12px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    box-shadow: 0 12px 40px var(--scrim);
    animation: appear 0.15s ease-out;
  }
  .card:has(.halves) { width: min(100%, 760px); }
  .card h2 { margin-inline: 0; font-size: 18px; }
  .card > .scroll { padding-inline-end: 4px; }
`;
