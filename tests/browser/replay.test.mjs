// <pipe-replay>, by itself and from the results.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  findOptimalPath,
  Game,
  Level,
  level,
  ManiaGame,
  NetwalkGame,
  pipeAutopilot,
} from "piperunner";
import { centreOf, line, phone, stroke } from "./finger.mjs";
import {
  button,
  CHROMIUM_ONLY,
  drag,
  heard,
  notice,
  pass,
  shows,
  start,
  withBrowser,
} from "./support.mjs";

const world = withBrowser();
const move = (page) => page.evaluate("element.move");
const set = (page, properties) =>
  page.evaluate((it) => void Object.assign(element, it), properties);

/** A move a second. The third is into a dead end, and the fourth comes back. */
function wanderer() {
  const game = new Game(Level.fromLetters("A..A\n#.##"));
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [1, 1],
    [1, 1],
    [2, 0],
    [3, 0],
  ]) {
    game.tick(1);
    game.tap(x, y);
  }
  return game.log();
}

test("a log plays at the player's pace, or faster, and stops at its end", async () => {
  const page = await world.host("pipe-replay", { log: wanderer() });
  await shows(page, "Before the first of 6 moves");
  await button(page, "Play").click();
  await pass(page, 2.5);
  assert.equal(await notice(page), "Move 2 of 6: a tap on column 2, row 1.");
  await button(page, "Pause").click();
  await pass(page, 2);
  assert.equal(await move(page), 2);
  await page.getByLabel("Speed").selectOption("4×");
  await page.evaluate("element.play()");
  await pass(page, 0.5);
  assert.equal(await move(page), 4);
  await pass(page, 1);
  assert.deepEqual([await move(page), await page.evaluate("element.paused")], [6, true]);
  assert.deepEqual(
    (await heard(page, "move-change")).map((it) => it.move),
    [1, 2, 3, 4, 5, 6],
  );
  await button(page, "Play").click();
  assert.equal(await move(page), 0);
  await page.evaluate((log) => Object.assign(element, { log }).play(), {
    ...wanderer(),
    player: "b",
  });
  await pass(page, 0.3);
  assert.equal(await move(page), 1);
});

test("the keyboard steps and scrubs, and the timeline marks each mistake", async () => {
  const page = await world.host("pipe-replay", { log: JSON.stringify(wanderer()), move: 5 });
  await page.locator(".mistakes span").waitFor();
  const mark = await centreOf(page.locator(".mistakes span"));
  const middle = await centreOf(page.getByRole("slider"));
  assert.ok(Math.abs(mark[0] - middle[0]) < 1, "move 3 of 6 is half way");
  await page.getByRole("slider").focus();
  for (const [key, expected] of [
    ["ArrowLeft", 4],
    ["Home", 0],
    ["ArrowRight", 1],
    ["End", 6],
    ["m", 3],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await move(page), expected);
  }
  assert.match(await page.getByRole("slider").getAttribute("aria-valuetext"), /Move 3.*dead end/);
  await page.keyboard.press(" ");
  await pass(page, 1.1);
  assert.equal(await move(page), 4);

  await button(page, "Best routes").click();
  await page
    .getByRole("img", { name: "Best routes" })
    .locator(".pipe")
    .first()
    .waitFor({ state: "attached" });
  await set(page, { noMistakes: true, noBest: true, showBest: false, move: 3 });
  assert.doesNotMatch(await notice(page), /dead end/);
  assert.deepEqual(
    [await page.locator(".mistakes span, figure").count(), await page.getByRole("button").count()],
    [0, 3],
  );
});

test("a finger scrubs", CHROMIUM_ONLY, async () => {
  const page = await world.host("pipe-replay", { log: wanderer() }, phone());
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await stroke(page, line([x + 11, y + height / 2], [x + (width * 4) / 6, y + height / 2]));
  assert.equal(await move(page), 4);
  await button(page, "Previous move").tap();
  assert.equal(await move(page), 3);
});

test("a Netwalk and a run of Pipe Mania end as their games did, and water runs between moves", async () => {
  const figures = (page) => page.locator("dd").allTextContents();
  const netwalk = new NetwalkGame({ cols: 4, rows: 4, seed: 2 });
  while (!netwalk.result) netwalk.hint();
  const page = await world.host("pipe-replay", { log: netwalk.log(), autoplay: true, speed: 8 });
  await button(page, "Pause").waitFor();
  await pass(page, 1);
  assert.deepEqual(await figures(page), ["16 / 16", String(netwalk.result.turns), "0:00"]);

  const mania = new ManiaGame({ cols: 7, rows: 7, seed: 1, lives: 1 });
  const pilot = pipeAutopilot(mania, { strategy: "plan" });
  while (mania.hud.round.ahead < 3) pilot.act(1);
  mania.tick(99);
  await set(page, { log: mania.log(), move: 99, autoplay: false });
  const water = () => page.locator(".board .water").count();
  assert.equal(await move(page), mania.log().moves.length);
  const atEnd = [await water(), await figures(page)];
  assert.deepEqual(atEnd[1].slice(0, 3), [String(mania.result.score).replace("-", "−"), "1", "0"]);
  await button(page, "Previous move").click();
  assert.equal(await water(), 0);
  await button(page, "Play").click();
  await pass(page, 18 / 8);
  assert.ok((await water()) > 0 && (await water()) < atEnd[0]);
  await pass(page, 2);
  assert.deepEqual([await water(), await figures(page)], atEnd);
});

test("a log that cannot be played says why, and a copy of the same log changes nothing", async () => {
  const log = wanderer();
  const page = await world.host("pipe-replay", { log, move: 2 });
  await set(page, { log });
  assert.equal(await move(page), 2);
  await set(page, { log: JSON.stringify(log).slice(0, 90) });
  await shows(page, "the JSON is cut off");
  await set(page, { log: new NetwalkGame({ cols: 60, rows: 2 }).log() });
  await shows(page, "cols: got 60, expected 1 to 50");
  await set(page, { log: null });
  await shows(page, "no attempt to replay");
  assert.equal((await heard(page, "game-error")).length, 2);
});

test("the results open the replay, which gives away no more than they do", async () => {
  const page = await world.host("pipe-runner", { level: 1, noTeaching: true });
  await start(page);
  await drag(page, findOptimalPath(level(1), "CW"));
  await pass(page, 0.6);
  await button(page, "Replay").click();
  await button(page, "Pause").waitFor();
  await pass(page, 5);
  await shows(page, /Move (\d+) of \1:/);
  assert.equal(await button(page, /Best|mistake/).count(), 0);
  assert.deepEqual(await heard(page, "move-change"), []);
  await page.keyboard.press("Escape");
  await button(page, "Next level").waitFor();

  await set(page, { noReplay: true });
  await button(page, "Play again").click();
  await pass(page, 3);
  await drag(page, findOptimalPath(level(1), "CW"));
  await button(page, "Next level").waitFor();
  assert.equal(await button(page, "Replay").count(), 0);
  assert.equal((await heard(page, "attempt"))[1].features.replay, false);
});

test("the site replays a file of logs", async () => {
  const page = await world.open("/replay/");
  const lines = [{ ...wanderer(), player: "<i>" }, new NetwalkGame({ cols: 3, rows: 3 }).log()];
  const buffer = Buffer.from(`\ufeff${lines.map((it) => JSON.stringify(it)).join("\r\n\r\n")}`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "logs.jsonl", mimeType: "text/plain", buffer });
  await shows(page, "Before the first of 6 moves");
  assert.deepEqual(await page.getByLabel("Attempt").locator("option").allTextContents(), [
    "1. <i> · puzzle",
    "2. netwalk",
  ]);
  await page.getByLabel("Attempt").selectOption({ index: 1 });
  await page.getByRole("heading", { name: "Netwalk" }).waitFor();
});
