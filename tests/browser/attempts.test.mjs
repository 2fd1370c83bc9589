// Each game is played in the browser, and Python checks the log.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { findOptimalPath, level, NetwalkGame } from "piperunner";
import {
  button,
  click,
  drag,
  heard,
  pass,
  setHidden,
  shows,
  start,
  withBrowser,
} from "./support.mjs";

const world = withBrowser();
const CHECK = `
import dataclasses, json, sys
import piperunner as pr
log, puzzle = json.load(sys.stdin)
verdict = pr.verify(log, pr.level(puzzle) if isinstance(puzzle, int) else puzzle)
assert verdict.ok and pr.replay(log).result == verdict.result, verdict.problems
print(json.dumps(dataclasses.asdict(verdict.result)))
`;

async function resultInPython(page, puzzle) {
  const input = JSON.stringify([await page.evaluate(() => element.game.log()), puzzle]);
  return JSON.parse(execFileSync(".venv/bin/python", ["-c", CHECK], { input }));
}

test("Pipe Runner", async () => {
  const page = await world.host("pipe-runner", { level: 1 });
  await start(page);
  await pass(page, 30);
  await drag(page, findOptimalPath(level(1), "CW"));
  const { score, seconds } = await resultInPython(page, 1);
  assert.deepEqual([score, seconds], [990, 30]);
});

test("Netwalk, with an undo, a hint and a visit to another tab", async () => {
  const options = { cols: 4, rows: 4, seed: 3, branching: 0.5 };
  const page = await world.host("net-walk", options);
  await pass(page, 5);
  await click(page, { x: 0, y: 0 });
  await pass(page, 2);
  await button(page, "Undo").click();
  await setHidden(page, true);
  await pass(page, 60);
  await setHidden(page, false);
  await button(page, "Resume").click();
  await pass(page, 1.5);
  await button(page, "Hint").click();
  const twin = new NetwalkGame(options);
  twin.hint();
  let turns = 1;
  for (const [y, row] of twin.grid.solve().entries()) {
    for (const [x, count] of row.entries()) {
      for (let turn = 0; turn < count; turn++, turns++) await click(page, { x, y });
    }
  }
  const result = await resultInPython(page, { game: "netwalk", ...options });
  assert.deepEqual(result, { turns, hints: 1, undos: 1, seconds: 3.5 });
  assert.deepEqual(await heard(page, "solved"), [{ seed: 3, turns, hints: 1, seconds: 3 }]);
});

test("Pipe Mania, frame by frame, with a pause", async () => {
  const options = { cols: 10, rows: 7, seed: 1, lives: 1 };
  const page = await world.host("pipe-mania", options);
  await button(page, "Start").click();
  const peek = () => page.evaluate(() => [element.game.hud.round, element.game.grid.suggestPipe()]);
  for (let [round, cell] = await peek(); round.ahead < round.target; [round, cell] = await peek()) {
    await click(page, cell);
    await pass(page, 0.1);
  }
  await button(page, "Pause").click();
  await pass(page, 3);
  await button(page, "Resume").click();
  await button(page, "Hurry").click();
  await pass(page, 3);
  await button(page, "Next level").click();
  await pass(page, 0.5);
  await button(page, "Hurry").click();
  await pass(page, 1);
  await shows(page, "Game over");
  const [won, lost] = await heard(page, "round-end");
  const { score, level, assisted } = await resultInPython(page, { game: "mania", ...options });
  assert.deepEqual([won.won, score, level, assisted], [true, lost.score, 2, false]);
});

test("an element follows the moves that its host makes, and has no game while it has an error", async () => {
  const page = await world.host("net-walk", { cols: 3, rows: 3, seed: 1 });
  await page.evaluate(() => {
    while (!element.game.result) element.game.hint();
  });
  await shows(page, "Solved");
  assert.equal((await heard(page, "solved")).length, 1);
  await page.evaluate(() => Object.assign(element, { cols: 1 }).updateComplete);
  assert.equal(await page.evaluate(() => element.game), null);
});
