// The files in tests/playthroughs, which the Rust and Python tests play too.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Game,
  generateLevel,
  Level,
  level,
  ManiaGame,
  NetwalkGame,
  replay,
  solveBest,
  verify,
} from "piperunner";
import { linesOf, pairs, pick } from "./support.mjs";

function begin({ setup, level: named, options }) {
  if (setup) return new { netwalk: NetwalkGame, mania: ManiaGame }[setup.game](setup);
  return new Game(typeof named === "number" ? level(named) : Level.fromJSON(named), options);
}

for (const file of ["at-par.jsonl", "messy.jsonl", "netwalk.jsonl", "mania.jsonl"]) {
  test(`every game of ${file} comes out as written`, () => {
    for (const script of linesOf(file)) {
      const game = begin(script);
      const refused = script.calls.flatMap(([name, ...args], index) =>
        game[name](...args)?.ok === false ? [index] : [],
      );
      assert.deepEqual(refused, script.refused);
      assert.deepEqual(pick(game.result, script.result), script.result);
      for (const [id, cells] of Object.entries(script.routes ?? {})) {
        assert.deepEqual(pairs(game.routes[id]), cells);
      }
      const log = game.log();
      if (script.log) assert.deepEqual(log, { ...script.log, package: log.package });
      assert.deepEqual(verify(log, game.setup), {
        ok: true,
        result: game.result,
        problems: [],
        faults: [],
      });
      const again = replay(log);
      assert.deepEqual([again.hud, again.scene()], [game.hud, game.scene()]);
    }
  });
}

test("a seed makes the level that it always has", () => {
  for (const { difficulty, seed, options, level } of linesOf("generated.jsonl")) {
    assert.deepEqual(generateLevel(difficulty, seed, options).toJSON(), level);
  }
});

test("the largest board that the exact search takes does not overflow the stack", () => {
  const [side, far] = [40, 39];
  const ends = [
    [
      [0, 1],
      [far, far - 1],
    ],
    [
      [0, far],
      [far, 0],
    ],
  ];
  const crossed = Level.fromJSON({
    id: "crossed",
    difficulty: "easy",
    grid: Array.from({ length: side }, (_, y) =>
      (y % 13 === 1 || y === 0 || y >= far - 1 ? "." : "#").repeat(side).replace(/^#|#$/g, "."),
    ),
    systems: ends.map(([start, end], index) => ({
      id: `s${index}`,
      type: "electrical",
      start,
      end,
    })),
  });
  assert.equal(solveBest(crossed, { timeLimit: Infinity }).status, "optimal");
});
