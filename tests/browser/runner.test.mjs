// Pipe Runner as a player meets it, on the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { findOptimalPath, level, replay, solveBest, verify } from "piperunner";
import {
  button,
  cells,
  click,
  download,
  drag,
  heard,
  pass,
  setHidden,
  shows,
  start,
  withBrowser,
} from "./support.mjs";

const world = withBrowser();
const FIRST = findOptimalPath(level(1), "CW");
const path = (page) => new URL(page.url()).pathname;
const stored = (page, key = "pipe-runner-state") =>
  page.evaluate((key) => localStorage.getItem(key), key);
const hall = {
  id: "hall",
  difficulty: "hard",
  grid: ["......", "......", "......", "......"],
  systems: [
    { id: "A", type: "electrical", start: [0, 1], end: [5, 3], priority: 1 },
    { id: "B", type: "hvac-supply", start: [2, 0], end: [2, 3], priority: 2 },
  ],
};

async function routesNow(page) {
  await setHidden(page, true);
  await setHidden(page, false);
  await button(page, "Resume").click();
  return replay((await heard(page, "attempt")).at(-1)).routes;
}

test("winning by dragging unlocks the next level, also after a reload", async () => {
  const page = await world.open("/");
  await button(page, "Play").click();
  assert.equal(await button(page, /Laundry Drain Line/).isDisabled(), true);
  await button(page, /First Pipe Run/).click();
  await shows(page, level(1).scenario);
  await start(page);
  await pass(page, 30);
  await drag(page, FIRST);
  // 1000 - 120 × 30 / 60 + 50
  assert.equal(await page.locator(".score").textContent(), "990");
  await page.getByRole("img", { name: "Grade S" }).waitFor();
  assert.deepEqual(await heard(page, "platform-score"), [{ score: 990 }]);
  assert.deepEqual(await heard(page, "first-completion"), [{ event: "TNW_COMPLETE", level: 1 }]);
  assert.equal(verify((await heard(page, "attempt"))[0], level(1)).ok, true);

  await page.reload();
  await start(page);
  await drag(page, FIRST);
  assert.deepEqual(await heard(page, "first-completion"), []);
  await page.goBack();
  assert.equal(path(page), "/pipe-runner/levels/");
  await page.reload();
  await shows(page, "1050 · 0:00");
  await button(page, /Laundry Drain Line/).click();
  assert.equal(path(page), "/pipe-runner/play/2/");

  const file = await download(page, "Download my logs");
  const code =
    "import sys; from piperunner import analysis as a; print(*a.load(sys.argv[1]).attempts.score)";
  const scores = execFileSync(".venv/bin/python", ["-W", "error", "-c", code, file]);
  assert.equal(String(scores).trim(), "990 1050");
});

test("a locked or unknown level returns to the list", async () => {
  for (const name of ["2", "99", "x"]) {
    const page = await world.open(`/pipe-runner/play/${name}/`);
    await shows(page, "Choose a level");
    assert.equal(path(page), "/pipe-runner/levels/");
  }
});

test("a hint that finishes the level stays on show before the results", async () => {
  const page = await world.open("/pipe-runner/play/1/");
  await start(page);
  await button(page, "Hint −200").click();
  await button(page, "Take it −200").click();
  await pass(page, 1.4);
  await shows(page, /Hint used\s+−200/);
  assert.equal(await page.locator(".score").count(), 0);
  await pass(page, 0.2);
  assert.equal(await page.locator(".score").textContent(), "850");
});

test("a priority lock refuses, and opens when its turn comes", async () => {
  const page = await world.host("pipe-runner", { level: 11 });
  const [first, second] = level(11).routingOrder;
  const { routes } = solveBest(level(11));
  await start(page);
  await drag(page, routes[second]);
  await shows(page, "Finish the systems with a lower number first");
  assert.deepEqual((await routesNow(page))[second], []);
  await drag(page, routes[first]);
  await drag(page, routes[second]);
  await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  assert.equal(path(page), "/host.html");
});

test("pausing, and a hidden tab, stop the clock", async () => {
  const page = await world.open("/pipe-runner/play/1/");
  await start(page);
  await pass(page, 5);
  await button(page, "Pause").click();
  await pass(page, 20);
  await button(page, "Resume").click();
  await setHidden(page, true);
  await pass(page, 20);
  await setHidden(page, false);
  await page.keyboard.press("Enter");
  await pass(page, 2);
  await drag(page, FIRST);
  const [hidden, finished] = await heard(page, "attempt");
  assert.deepEqual([hidden.seconds, finished.seconds, finished.moves.at(-1).real], [5, 7, 50]);
  assert.equal(hidden.attempt, finished.attempt);
});

test("a fast drag lays a connected route, and taps extend and retract", async () => {
  const page = await world.host("pipe-runner", { level: hall });
  await start(page);
  await drag(page, cells([0, 1], [4, 2], [4, 1]));
  await click(page, { x: 4, y: 1 });
  await click(page, { x: 3, y: 0 });
  assert.deepEqual((await routesNow(page)).A, cells([0, 1], [1, 1], [2, 1], [3, 1], [3, 0]));

  await drag(page, cells([2, 0], [2, 3]));
  await shows(page, /Crossings\s+1\s+−40/);
  await shows(page, /Out of order\s+1\s+−30/);
  assert.equal(await page.locator(".separator").count(), 1);
  await button(page, "Hide B").click();
  assert.equal(await page.locator(".separator").count(), 0);
  await button(page, "Clear A").click();
  await button(page, "Clear it −20").click();
  await shows(page, /Rework\s+1\s+−20/);
});

test("the keyboard alone plays from the intro to the results", async () => {
  const page = await world.host("pipe-runner", { level: hall });
  await button(page, "Start").press("Enter");
  await pass(page, 3);
  const second = "2 Enter Enter Up Up Up";
  const first = "Down Backspace Right c Enter Right Right Left Right Right Right Right Down Down";
  for (const key of `${second} ${first}`.split(" ")) {
    await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  }
  const game = replay((await heard(page, "attempt"))[0]);
  assert.deepEqual(game.routes.B, cells([2, 3], [2, 2], [2, 1], [2, 0]));
  assert.deepEqual([game.routes.A.length, game.result.reroutes], [8, 1]);
  await page.keyboard.press("Enter");
  await shows(page, "Choose a level");
});

test("a damaged save is set aside, and blocked storage does not stop play", async () => {
  const prepare = () => localStorage.setItem("pipe-runner-state", '{"levelProgress": {"le');
  const page = await world.open("/pipe-runner/play/1/", { prepare });
  await shows(page, "could not be read");
  await start(page);
  await drag(page, FIRST);
  assert.equal(await stored(page, "pipe-runner-state/unreadable-1"), '{"levelProgress": {"le');
  assert.equal(JSON.parse(await stored(page)).levelProgress.level_1.bestScore, 1050);

  const block = () =>
    Object.defineProperty(window, "localStorage", { get: () => document.querySelector("") });
  const fill = () => {
    localStorage.setItem("pipe-runner-state", "damaged");
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key !== "pipe-runner-state") throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  };
  for (const prepare of [block, fill]) {
    const page = await world.open("/pipe-runner/play/1/", { prepare });
    await start(page);
    await drag(page, FIRST);
    await button(page, "Next level").click();
    await shows(page, "cannot save your progress");
    if (prepare === fill) assert.equal(await stored(page), "damaged");
  }
});

test("two tabs keep each other's bests", async () => {
  const one = await world.host("pipe-runner", { level: 1 });
  const two = await world.host("pipe-runner", { level: 2 }, { context: one.context() });
  for (const [page, route] of [
    [two, findOptimalPath(level(2), "DWV")],
    [one, FIRST],
  ]) {
    await page.bringToFront();
    await start(page);
    await drag(page, route);
  }
  const { level_1, level_2 } = JSON.parse(await stored(two)).levelProgress;
  assert.deepEqual([level_1.stars, level_2.stars], [3, 3]);
});

test("there is no sound before a gesture, and mute is remembered", async () => {
  const prepare = () => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
  };
  const page = await world.open("/pipe-runner/play/1/", { prepare });
  await button(page, "Start").evaluate((it) => it.click());
  await pass(page, 4);
  assert.equal(await page.evaluate("notes"), 0);
  await drag(page, FIRST.slice(0, 2));
  await pass(page, 1);
  assert.ok((await page.evaluate("notes")) > 3);
  await button(page, "Mute").click();
  await page.reload();
  await button(page, "Resume").click();
  await pass(page, 1);
  await button(page, "Turn sound on").waitFor();
  assert.equal(await page.evaluate("notes"), 0);
});
