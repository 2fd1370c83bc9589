// Compiled against the built types, never run: the netflow API as a TypeScript user would write it.

import {
  createFlowGrid,
  createPipeRun,
  type FlowGrid,
  type FlowStep,
  LEFT,
  type NetflowApi,
  netflow,
  PIPE_LADDER,
  PIPE_PIECES,
  type PipeAct,
  PipeAutopilot,
  type PipeOptions,
  type PipeRunPhase,
  type PipeStatus,
  pipeLevel,
  RIGHT,
  type Tile,
  type XY,
} from "piperunner";

const kit: NetflowApi = netflow().netflow;
const grid: FlowGrid = kit.createFlowGrid({ cols: 3, rows: 3, wrap: true });
const tile: Tile = { mask: LEFT | RIGHT };
grid.setTile(0, 0, tile);
grid.queue = [...grid.queue, 15];

const fixed: PipeOptions = { start: { x: 0, y: 0 }, exit: RIGHT, pieces: PIPE_PIECES, drain: true };
const run = createPipeRun({
  cols: 5,
  rows: 5,
  ladder: { target: PIPE_LADDER.target },
  round: (level) => (level > 1 ? fixed : undefined),
});
createPipeRun({ cols: 5, rows: 5, round: (_, board) => board.lock(1, 1, true) }).level = 2;
const act: PipeAct | null = new PipeAutopilot(run, { pace: 1 }).act(1);

export const results: [
  2,
  XY | null,
  number[][] | null,
  FlowStep[],
  PipeStatus,
  PipeRunPhase,
  number,
] = [
  RIGHT,
  act?.kind === "place" ? act.at : run.suggest(),
  grid.solveNet(),
  run.step(1),
  run.round,
  run.phase,
  pipeLevel(2).target,
];

// @ts-expect-error A size is required.
createFlowGrid({ cols: 3 });
// @ts-expect-error The total is read-only.
run.total = 0;
