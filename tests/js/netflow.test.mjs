import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "piperunner";
import { linesOf } from "./support.mjs";

const {
  createFlowGrid,
  createPipeRun,
  DOWN,
  FlowGrid,
  InputError,
  LEFT,
  PipeAutopilot,
  PipeRun,
  pipeAutopilot,
  RIGHT,
  UP,
} = api;

function playRound(pilot) {
  while (pilot.run.phase === "playing") {
    pilot.act(1 / 60);
    pilot.run.step(1 / 60);
  }
}

function started(options) {
  const grid = createFlowGrid({ cols: 4, rows: 3 });
  grid.startPipes({ start: { x: 0, y: 1 }, exit: RIGHT, ...options });
  return grid;
}

test("the shared playthroughs replay", () => {
  for (const given of linesOf("netflow.jsonl")) {
    if (given.net) {
      const grid = createFlowGrid(given.config);
      grid.generateNet(given.net);
      assert.equal(grid.toNetId(), given.id);
      continue;
    }
    const run = createPipeRun(given.run);
    const pilot = pipeAutopilot(run, given.autopilot);
    for (const expected of given.rounds) {
      playRound(pilot);
      assert.deepEqual(
        { masks: run.grid.debugMasks(), phase: run.phase, total: run.total },
        expected,
      );
      run.next();
    }
    assert.deepEqual(run.snapshot(), given.snapshot);
  }
});

test("the pack carries the whole namespace", () => {
  const pack = api.netflow();
  assert.equal(pack.name, "netflow");
  const names =
    "DOWN FlowGrid LEFT ManiaGame NetwalkGame PIPE_LADDER PIPE_PIECES PIPE_SCORING PipeAutopilot PipeRun RIGHT UP createFlowGrid createPipeRun pipeAutopilot pipeLevel";
  assert.deepEqual(Object.keys(pack.netflow).sort(), names.split(" "));
  for (const name of names.split(" ")) assert.equal(pack.netflow[name], { ...api }[name]);
  assert.deepEqual([UP, RIGHT, DOWN, LEFT], [1, 2, 4, 8]);
  assert.deepEqual(api.pipeLevel(6), { target: 18, delay: 10, secondsPerPipe: 1.25, obstacles: 5 });
  assert(Object.isFrozen(api.PIPE_LADDER.target) && Object.isFrozen(api.PIPE_PIECES[0]));
});

test("what is absent is null, and a placement has a reason only when refused", () => {
  const empty = new FlowGrid({ cols: 2, rows: 2 });
  const absent = [
    empty.serverPos,
    empty.solveNet(),
    empty.pipeStatus,
    empty.suggestPipe(),
    empty.hint(),
    empty.advanceFlow().entered,
  ];
  assert.deepEqual(absent, Array(6).fill(null));
  const grid = started({ queue: [10], delay: 1, scoring: { replacement: 0 } });
  assert.deepEqual(grid.placePipe(1, 1), { placed: true, replaced: 0, points: 0 });
  assert.deepEqual(grid.placePipe(0, 1), {
    placed: false,
    replaced: 0,
    points: 0,
    reason: "locked",
  });
  assert.deepEqual(grid.advance(3.5), [
    { entered: { x: 0, y: 1 }, spilled: false, drained: false, dist: 1, points: 0 },
  ]);
  assert.deepEqual(grid.pipeStatus, {
    phase: "flowing",
    countdown: 0,
    filled: 1,
    target: 10,
    crossings: 0,
    replacements: 0,
    score: 0,
    unused: 0,
    drained: false,
    head: { x: 1, y: 1 },
    entry: LEFT,
    progress: 0.25,
    ahead: 0,
    reachesDrain: false,
  });
});

test("a tile is live, and still plain enough to spread and compare", () => {
  const grid = createFlowGrid({ cols: 2, rows: 1 });
  const tile = grid.tile(0, 0);
  const given = { mask: UP, kind: "source" };
  grid.setTile(0, 0, given);
  given.mask = 15;
  grid.rotate(0, 0);
  assert.equal(grid.tile(0, 0), tile);
  assert.deepEqual(tile, { mask: RIGHT, kind: "source", locked: false });
  grid.setTile(1, 0, { ...tile, kind: "normal", mask: LEFT });
  assert.deepEqual([grid.solved, grid.connectivity()], [true, { lit: [true, true], litCount: 2 }]);
  assert.equal(JSON.stringify(grid.tile(1, 0)), '{"mask":8,"kind":"normal","locked":false}');
});

test("the queue is a real array that can be changed or assigned", () => {
  const grid = started();
  const { queue } = grid;
  queue[0] = 15;
  queue.splice(1, 0, 3);
  grid.placePipe(3, 0);
  assert.deepEqual(
    [grid.tile(3, 0).mask, grid.queue === queue, queue[0], queue.length],
    [15, true, 3, 5],
  );
  grid.queue = [10];
  assert.deepEqual(grid.suggestPipe(), { x: 1, y: 1 });
  grid.queue[0] = 1.5;
  assert.throws(() => grid.placePipe(1, 1), InputError);
  assert.throws(() => {
    grid.queue = ["5"];
  }, InputError);
  grid.queue.length = 0;
  assert(grid.placePipe(1, 1).placed);
});

test("bad input is an InputError, and the object is as it was", () => {
  const run = createPipeRun({ cols: 4, rows: 4, lives: Infinity });
  const { grid } = run;
  const before = run.snapshot();
  for (const call of [
    () => createFlowGrid({ cols: 1.5, rows: 2 }),
    () => createFlowGrid({ cols: 2, rows: 2, sead: 1 }),
    () => createFlowGrid({ cols: 2, rows: 2, seed: -1 }),
    () => createFlowGrid(),
    () => createPipeRun({ cols: 4, rows: 4, lives: Number.NaN }),
    () => createPipeRun({ cols: 4, rows: 4, round: 3 }),
    () => api.pipeLevel(1, { target: { start: 1, step: 1, limit: Infinity } }),
    () => pipeAutopilot(run, { strategy: "best" }),
    () => pipeAutopilot(grid),
    () => grid.tile(-1, 0),
    () => grid.setTile(0, 0, { mask: 16 }),
    () => grid.rotate(0, 0, 0.5),
    () => grid.lock(0, "0", true),
    () => grid.generateNet({ source: { x: 4, y: 0 } }),
    () => grid.startPipes({ obstacles: -1 }),
    () => run.place(Number.NaN, 0),
    () => run.step(Infinity),
    () => Object.assign(run, { level: 0 }),
    () => FlowGrid.fromNetId("5x5:174c"),
  ]) {
    assert.throws(call, InputError, String(call));
  }
  assert.deepEqual([run.snapshot(), run.lives], [before, Infinity]);
});

test("the round callback may read the run, and if it throws the run is as it was", () => {
  let during = () => {};
  const run = createPipeRun({
    cols: 4,
    rows: 4,
    round(level, grid) {
      grid.lock(level, 0, true);
      return during(grid);
    },
  });
  const { grid } = run;
  run.step(99);
  grid.queue[0] = 15;
  const before = run.snapshot();
  const thrown = new RangeError("mine");
  during = () => {
    throw thrown;
  };
  assert.throws(
    () => run.next(),
    (error) => error === thrown,
  );
  for (during of [() => run.next(), () => ({ target: 0 }), async () => ({})]) {
    assert.throws(() => run.next(), InputError);
  }
  assert.deepEqual(run.snapshot(), before);
  during = (given) => ({ target: given === grid && run.phase === "lost" ? run.lives : 99 });
  run.level = 3;
  assert(run.next());
  assert.deepEqual([run.round.target, run.level, grid.tile(3, 0).locked], [2, 3, true]);
  assert.equal(run.grid, grid);
});

test("clones and snapshots made in mid-round play on alike", () => {
  const round = (level) => ({ target: 2 + level });
  const pilot = pipeAutopilot(createPipeRun({ cols: 8, rows: 6, round }), { strategy: "plan" });
  assert.equal(pilot.act(1.3).kind, "place");
  pilot.run.step(1.3);
  assert.deepEqual(PipeRun.restore(pilot.run.snapshot()).grid.queue, pilot.run.grid.queue);
  assert.deepEqual(FlowGrid.restore(JSON.stringify(pilot.run.grid)).pipeStatus, pilot.run.round);
  const copies = [pilot.clone(), PipeAutopilot.restore(JSON.stringify(pilot), { round })];
  for (const each of [pilot, ...copies]) {
    playRound(each);
    each.run.next();
    assert.equal(each.run.round.target, 4);
    assert.deepEqual(each.snapshot(), pilot.snapshot());
  }
});

test("the largest board is generated and solved without overflowing the stack", () => {
  const run = createPipeRun({ cols: 5, rows: 5 });
  const { round } = run;
  const grid = createFlowGrid({ cols: 1024, rows: 1024, wrap: true });
  grid.generateNet();
  assert.deepEqual(grid.solve({ timeLimit: Infinity }), grid.solveNet());
  // That has grown the memory under the status buffer.
  assert.deepEqual(run.round, round);
  grid.free();
  assert.throws(() => grid.solved, /freed/);
});
