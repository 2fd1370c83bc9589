// What the three games share, and what JavaScript alone has to put up with.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as pr from "piperunner";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const stored = (name) => JSON.parse(read(`../stored/v1/${name}.json`));
const KINDS = {
  "catalogue-log": pr.Game,
  "netwalk-log": pr.NetwalkGame,
  "mania-log": pr.ManiaGame,
};

for (const [name, Kind] of Object.entries(KINDS)) {
  test(`${name}, from Python, verifies, replays to any move and restores`, () => {
    const log = stored(name);
    const game = pr.replay(log);
    assert(game instanceof Kind);
    assert.deepEqual(pr.verify(log, game.setup).problems, []);
    const [key] = Object.keys(log.result);
    const forged = { ...log, result: { ...log.result, [key]: log.result[key] + 1 } };
    const [{ code, values }] = pr.verify(forged, game.setup).faults;
    assert.deepEqual([code, values.key], ["false-claim", key]);
    for (let moves = 0; moves <= log.moves.length; moves++) {
      const then = pr.replay(log, { moves });
      assert.deepEqual(then.log().moves, log.moves.slice(0, moves));
      assert(pr.logExtends(log, then.log({ player: log.player })));
      assert.deepEqual(Kind.restore(JSON.stringify(then)).hud, then.hud);
    }
  });
}

test("a listener hears each change, and the scene is new only when the board is", () => {
  const game = new pr.NetwalkGame({ cols: 3, rows: 3 });
  let changes = 0;
  game.subscribe(() => changes++);
  const dealt = game.scene();
  game.tick(1);
  assert.equal(game.rotate(9, 9).reason, "outside");
  assert.deepEqual([changes, game.scene() === dealt], [1, true]);
  game.rotate(0, 0);
  assert.deepEqual([changes, game.scene() === dealt, game.hud.turns], [2, false, 1]);
});

test("a fault has its code and values, whichever side of the wasm it arises on", () => {
  const sentences = pr.faultSentences();
  for (const [call, code, values] of [
    [() => pr.level(0), "not-whole", { got: 0, least: 1, most: 32 }],
    [
      () => new pr.Game(pr.level(1)).tick("1"),
      "wrong-type",
      { got: "string", expected: "a number" },
    ],
  ]) {
    const message = sentences[code].replace(/\{(\w+)(:\?)?\}/g, (_, name) => values[name]);
    assert.throws(call, ({ faults: [fault] }) => {
      assert.deepEqual(fault, { place: fault.place, message, code, values });
      return true;
    });
  }
});

test("a host's own keys on a cell or a tile, and what the pack's spec allows, do not throw", () => {
  const grid = pr.createFlowGrid({ cols: 3, rows: 3 });
  grid.setTile(2, 2, { mask: 3, kind: "normal", locked: true, sprite: { frame: 1 } });
  assert.deepEqual(grid.tile(2, 2), { mask: 3, kind: "normal", locked: true });
  const start = { x: 0, y: 0, label: "mine", owner: grid };
  grid.startPipes({ start, exit: pr.UP });
  const { spilled, entered } = grid.advanceFlow();
  assert.deepEqual([spilled, entered], [true, { x: 0, y: -1 }]);
  assert.equal(grid.isFilled(entered.x, entered.y), false);
  grid.filledDist = 7;
  assert.equal(grid.filledDist, 1);
  grid.generateNet({ source: start });
  assert.deepEqual(grid.serverPos, { x: 0, y: 0 });
});

test("nothing that the wasm module returns is typed as any", () => {
  const declarations = read("../../bindings/js/generated/core.d.ts").split(
    "export type InitInput",
  )[0];
  const signatures = declarations.split("\n").filter((line) => /\): .*;$/.test(line));
  assert(signatures.length > 100);
  assert.deepEqual(
    signatures.filter((line) => /\): .*\bany\b/.test(line)),
    [],
  );
});

test("a scene keeps each cell that has not changed, and equals one made afresh", () => {
  const runner = new pr.Game(pr.level(32));
  const moves = Object.entries(pr.solveLevel(pr.level(32)).routes).flatMap(([id, cells]) =>
    cells.map((_, index) => () => runner.route(id, cells.slice(0, index + 1))),
  );
  moves.splice(
    40,
    0,
    () => runner.clear("DWV"),
    () => runner.toggleLayer("SA"),
  );
  for (const move of moves) {
    const before = new Map(runner.scene().cells.map((cell) => [JSON.stringify(cell), cell]));
    move();
    assert.deepEqual(runner.scene(), runner.clone().scene());
    for (const cell of runner.scene().cells) {
      assert.equal(before.get(JSON.stringify(cell)) ?? cell, cell);
    }
  }
});
