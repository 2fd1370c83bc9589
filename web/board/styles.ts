import { css } from "lit";

export const boardStyles = css`
  .lens { container-type: size; direction: ltr; display: flex; min-width: 0; min-height: 0; }
  .lens[data-zoomed] { overflow: auto; overscroll-behavior: contain; scrollbar-width: thin; border-radius: 4px; outline: 1px dashed var(--line); }
  /* The box is no larger than the drawing, so a swipe beside the board scrolls the page. */
  .plan {
    --tallest: min(100cqh, var(--pr-board-height, 100cqh));
    --width: calc(min(100cqw, var(--tallest) * var(--aspect), var(--cols) * 120px) * var(--zoom, 1));
    position: relative;
    flex: none;
    width: var(--width);
    height: calc(var(--width) / var(--aspect));
    margin: auto;
  }
  .board, .underlay { position: absolute; inset: 0; width: 100%; height: 100%; contain: strict; user-select: none; -webkit-user-select: none; }
  .board.live { will-change: transform; cursor: pointer; touch-action: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent; outline: none; }
  /* A touch belongs to the board, since what was under the finger may be redrawn. */
  .board > * { pointer-events: none; }
  .plan:has(:focus-visible) .floor { stroke: var(--accent); }
  .plan text { font-weight: 800; text-anchor: middle; dominant-baseline: central; }
  .floor { fill: var(--panel); stroke: var(--muted); stroke-width: 1.5; }
  .lines { stroke: var(--line); stroke-width: 0.6; }
  .hatch-ground { fill: var(--shadow); }
  .hatch-line { stroke: var(--hatch); stroke-width: 1.6; }
  .wall { fill: url(#hatch); stroke: var(--hatch); }
  .wrapped .floor { stroke-dasharray: 6 5; }
  .plate { fill: var(--line); opacity: 0.3; }
  .underlay .locked { fill: var(--shadow); opacity: 0.6; }
  .structure rect { fill: var(--shadow); stroke: var(--muted); }
  .structure path { fill: none; stroke: var(--muted); stroke-width: 1.5; stroke-linejoin: round; }
  .structure.unknown :is(rect, path) { stroke: var(--red); }
  .underlay .structure text { fill: var(--text); font-size: 8px; font-weight: 600; }

  .shapes { fill: currentColor; stroke-linejoin: round; }
  .shapes :is(.line, .ring) { fill: none; stroke: currentColor; }
  .turning { animation: turn 0.14s ease-out; }
  .highlight { fill: none; stroke: var(--amber); stroke-width: 2; }
  .cursor { fill: none; stroke: var(--text); stroke-width: 1.5; }
  .aim { opacity: 0; }
  .board:focus-visible .aim { opacity: 1; }
  @media (hover: hover) { .board:hover .aim { opacity: 0.8; } }
  .ghost { opacity: 0.45; }

  .mark { --cell: calc(var(--width) / var(--cols)); --clear: calc(var(--cell) * 0.62); pointer-events: none; }
  .mark.far { --clear: calc(var(--cell) * 1.55); }
  .mark > * { position: absolute; left: calc(var(--x) * 100%); top: calc(var(--y) * 100%); }
  .mark .ring {
    width: var(--cell);
    height: var(--cell);
    translate: -50% -50%;
    border: 3px solid var(--accent);
    border-radius: 22%;
    box-shadow: 0 0 12px var(--accent);
    animation: beckon 1.2s ease-in-out infinite;
  }
  .mark.pulse .ring { border: 2px solid var(--text); border-radius: 50%; box-shadow: none; opacity: 0; animation: pulse 1.4s ease-out infinite; }
  .mark.fault .ring { border-color: var(--red); box-shadow: 0 0 0 2px var(--shadow); animation: none; }
  .mark.spot .ring { border: 2px solid var(--text); box-shadow: none; animation: none; }
  /* Shifting it by its share of the way across keeps it on the board. */
  .mark .words {
    translate: calc(var(--x) * -100%) var(--clear);
    padding: 3px 9px;
    border-radius: 7px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 13px;
    font-weight: 800;
    white-space: nowrap;
  }
  .mark.above .words { translate: calc(var(--x) * -100%) calc(-100% - var(--clear)); }
  .mark:is(.cost, .charge) .words { background: var(--red); }
  .mark.cost { --clear: max(var(--cell) * 0.55, 26px); }
  .mark.cost .words { font-size: 15px; animation: fade 2s forwards !important; }
  .mark.charge .words { translate: -50% -50%; padding: 0 3px; font-size: clamp(9px, var(--cell) * 0.28, 14px); }

  figure { display: flex; flex-direction: column; justify-content: center; gap: 2px; min-height: 0; text-align: center; }
  figure .lens { width: 100%; aspect-ratio: var(--aspect); }
  figure .spinner { align-self: center; }
  figcaption.eyebrow { min-height: 2.6em; align-content: end; letter-spacing: 0.04em; line-height: 1.3; }
  .sheet:not(.roomy) figcaption.eyebrow { letter-spacing: 0; text-transform: none; }
  .symbol {
    flex: none;
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2.5px solid;
    border-radius: 50%;
    background: var(--shadow);
    font-size: 10px;
    font-weight: 800;
    white-space: nowrap;
    -webkit-text-fill-color: var(--text);
  }

  @keyframes pulse { from { scale: 0.9; opacity: 1; } to { scale: 1.25; } }
  @keyframes beckon { 50% { scale: 1.15; } }
  @keyframes fade { 75% { opacity: 1; } to { opacity: 0; } }
  @keyframes turn { from { rotate: var(--from); } }
`;
