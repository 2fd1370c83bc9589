// The files in tests/playthroughs, which the Rust and Python tests play too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, generateLevel, Level, level, replay, solveBest } from "piperunner";
import { linesOf, pairs, pick } from "./support.mjs";

for (const file of ["at-par.jsonl", "messy.jsonl"]) {
  test(`every game of ${file} comes out as written`, () => {
    for (const script of linesOf(file)) {
      const played =
        typeof script.level === "number" ? level(script.level) : Level.fromJSON(script.level);
      const game = new Game(played, script.options);
      const refused = script.calls.flatMap(([name, ...args], index) =>
        game[name](...args)?.ok === false ? [index] : [],
      );
      assert.deepEqual(refused, script.refused);
      for (const { id } of played.systems)
        assert.deepEqual(pairs(game.routes[id]), script.routes[id]);
      assert.deepEqual(pick(game.result, script.result), script.result);
      assert.deepEqual(replay(game.log()).view, game.view);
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
