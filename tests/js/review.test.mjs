// What the replay and the editor ask of the engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pr from "piperunner";
import { linesOf } from "./support.mjs";

test("a log's mistakes are the moves after which solving afresh does worse", () => {
  const scripts = linesOf("messy.jsonl").filter(({ level }) => typeof level === "number");
  const logs = scripts.map(({ level, options, calls }) => {
    const game = new pr.Game(pr.level(level), options);
    for (const [name, ...given] of calls) game[name](...given);
    return game.log();
  });
  let found = 0;
  for (const log of logs) {
    const { level, hud } = pr.replay(log);
    const costAfter = (moves) => {
      const keep = pr.replay(log, { moves }).routes;
      return pr.solveBest(level, { keep, scoring: hud.legend }).cost ?? Infinity;
    };
    const costs = Array.from({ length: log.moves.length + 1 }, (_, moves) => costAfter(moves));
    const expected = costs.flatMap((cost, move) =>
      cost > costs[move - 1] ? [[move, cost === Infinity ? null : cost - costs[move - 1]]] : [],
    );
    const { mistakes, best, complete } = pr.reviewLog(log, { timeLimit: Infinity });
    assert.deepEqual(
      mistakes.map(({ move, change }) => [move, change]),
      expected,
    );
    assert.deepEqual([best.cost, complete], [costs[0], true]);
    found += expected.length;
  }
  assert.ok(found > 20);
});

test("a review that runs out of work says how far it got", () => {
  const game = new pr.Game(pr.level(32));
  const { routes } = pr.solveLevel(game.level);
  for (const id of game.level.routingOrder) for (const { x, y } of routes[id]) game.press(x, y);
  const whole = pr.reviewLog(game.log());
  const part = pr.reviewLog(game.log(), { workLimit: 2 * whole.best.work + 10_000 });
  assert.deepEqual(
    [whole.checked, whole.complete, part.complete],
    [game.log().moves.length, true, false],
  );
  assert.deepEqual(
    part.mistakes,
    whole.mistakes.filter(({ move }) => move <= part.checked),
  );
  assert.throws(() => pr.reviewLog(new pr.NetwalkGame({ cols: 3, rows: 3 }).log()), pr.LogError);
});

test("a campaign counts a custom level, which otherwise does not", () => {
  const level = pr.Level.fromText(new TextEncoder().encode("\ufeffA.A\r\n"), "mine");
  const game = new pr.Game(level);
  game.route("A", pr.findOptimalPath(level, "A"));
  const progress = new pr.Progress();
  assert.equal(progress.updateLevelProgress(game, { campaign: null }).counted, false);
  const campaign = [level, pr.level(5)];
  assert.equal(progress.updateLevelProgress(game, { campaign, now: 7 }).unlocked, 2);
  const { levels, cumulativeScore } = new pr.Progress(JSON.stringify(progress)).getCampaign(
    campaign,
  );
  assert.deepEqual([levels[0].completedAt, levels[1].unlocked, cumulativeScore], [7, true, 1050]);
  assert.throws(() => progress.getCampaign([1]), pr.InputError);
  assert.deepEqual(pr.suggestBudgets(level), [6]);
});
