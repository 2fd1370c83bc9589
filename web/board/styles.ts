import { css } from "lit";

export const boardStyles = css`
  .board { display: block; width: 100%; max-height: var(--pr-board-height, 74vh); user-select: none; -webkit-user-select: none; }
  .board.live { cursor: pointer; touch-action: manipulation; -webkit-tap-highlight-color: transparent; outline: none; }
  .board.dragged { touch-action: none; }
  /* A touch belongs to the board, since what was under the finger may be redrawn. */
  .board > * { pointer-events: none; }
  .board:focus-visible .floor { stroke: var(--accent); }
  .board text { font-weight: 800; text-anchor: middle; dominant-baseline: central; }
  .floor { fill: var(--panel); stroke: var(--muted); stroke-width: 1.5; }
  .lines { stroke: var(--line); stroke-width: 0.6; }
  .hatch-ground { fill: var(--shadow); }
  .hatch-line { stroke: var(--line); stroke-width: 1.6; }
  .wall { fill: url(#hatch); stroke: var(--line); }
  .wrapped .floor { stroke-dasharray: 6 5; }
  .plate { fill: var(--line); opacity: 0.3; }
  .board .locked { fill: var(--shadow); opacity: 0.6; }
  .structure rect { fill: var(--shadow); stroke: var(--muted); }
  .structure path { fill: none; stroke: var(--muted); stroke-width: 1.5; stroke-linejoin: round; }
  .structure.unknown :is(rect, path) { stroke: var(--red); }
  .board .structure text { fill: var(--text); font-size: 8px; font-weight: 600; }

  .shapes { fill: currentColor; stroke-linejoin: round; }
  .shapes :is(.line, .ring) { fill: none; stroke: currentColor; }
  .shapes .active { animation: pulse 1.4s ease-out infinite; }
  .turning { animation: turn 0.14s ease-out; }
  .highlight { fill: none; stroke: var(--amber); stroke-width: 2; }
  .cursor { fill: none; stroke: var(--text); stroke-width: 1.5; }
  .aim { opacity: 0; }
  .board:focus-visible .aim { opacity: 1; }
  @media (hover: hover) { .board:hover .aim { opacity: 0.8; } }
  .ghost { opacity: 0.45; }

  @keyframes pulse { from { scale: 0.9; } to { scale: 1.3; opacity: 0; } }
  @keyframes turn { from { rotate: var(--from); } }
`;
