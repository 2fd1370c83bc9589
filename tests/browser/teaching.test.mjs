// What the screen tells a player who has read nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOWN, LEFT, level, RIGHT, solveBest, solveLevel, UP } from "piperunner";
import { draw, phone, press, startByTouch, tapCell } from "./finger.mjs";
import {
  button,
  cells,
  logOf,
  mount,
  notice,
  pass,
  positions,
  shows,
  withBrowser,
  withElement,
} from "./support.mjs";
import { layPipe } from "./tour.mjs";

const world = withBrowser();
const guides = (page) => page.locator(".mark.guide .words").allTextContents();

/** The cells along straight runs between these corners. */
function through(first, ...corners) {
  const route = [first];
  for (const [toX, toY] of corners) {
    for (let [x, y] = route.at(-1); x !== toX || y !== toY; [x, y] = route.at(-1)) {
      route.push([x + Math.sign(toX - x), y + Math.sign(toY - y)]);
    }
  }
  return cells(...route);
}

async function assertCostBy(page, cell, points) {
  const cost = page.locator(".mark.cost .words");
  const { x, y, width, height } = await cost.boundingBox();
  const [[cellX, cellY]] = await positions(page, [cell]);
  assert.equal(await cost.textContent(), points);
  assert.ok(Math.hypot(x + width / 2 - cellX, y + height / 2 - cellY) < 55);
}

async function tapGuide(page) {
  const { x, y, width, height } = await page.locator(".mark .ring").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("each game guides a player's first move, and no later one", async () => {
  const page = await world.host("pipe-runner", { level: 1 }, phone());
  await startByTouch(page);
  assert.deepEqual(await guides(page), ["Drag from here", "to here"]);
  await draw(page, solveLevel(level(1)).routes.CW);
  await mount(page, "pipe-runner", { level: 2 });
  await startByTouch(page);
  assert.deepEqual(await guides(page), []);

  await mount(page, "net-walk", { seed: 1 });
  assert.deepEqual(await guides(page), ["Tap to turn"]);
  assert.match(await notice(page), /^Tap tiles.*Hold/);
  await tapGuide(page);
  await mount(page, "net-walk", { seed: 2 });
  assert.deepEqual(await guides(page), []);

  await mount(page, "pipe-mania", { seed: 1 });
  assert.match(await notice(page), /^Tap cells.*Replacing a pipe costs 5/);
  await startByTouch(page);
  while ((await guides(page)).length > 0) await tapGuide(page);
  assert.equal(await page.evaluate("element.game.hud.round.ahead"), 1);

  const desktop = await world.host("net-walk", { seed: 1 });
  assert.match(await notice(desktop), /^Click tiles/);
});

test("a guide's words never hide the start that they speak of", async () => {
  const page = await world.open("/host.html", phone(360, 560));
  for (let seed = 1; seed <= 12; seed++) {
    for (const tag of ["net-walk", "pipe-mania"]) {
      await mount(page, tag, { seed, noStorage: true });
      if (tag === "pipe-mania") await press(page, "Start");
      const [[x, y]] = await positions(page, [await page.evaluate("element.game.grid.serverPos")]);
      const box = await page.locator(".mark.guide .words").boundingBox();
      assert.ok(x < box.x || x > box.x + box.width || y < box.y - 8 || y > box.y + box.height + 8);
    }
  }
});

test("order and budgets are told once, and each penalty as its points go", async () => {
  const page = await world.host("pipe-runner", { level: 11 }, phone());
  await startByTouch(page);
  assert.match(await notice(page), /in order of their numbers/);
  const route = through(
    [0, 0],
    [2, 0],
    [2, 1],
    [1, 1],
    [1, 4],
    [7, 4],
    [7, 2],
    [4, 2],
    [4, 1],
    [5, 1],
  );
  await draw(page, route.slice(0, 20));
  assert.match(await notice(page), /budget of cells.*costs 15/);
  await draw(page, route.slice(19, 21));
  assert.equal(
    await notice(page),
    "Over budget −15. DWV is longer than its budget. Going back refunds it.",
  );
  await assertCostBy(page, route[20], "−15");
  await draw(page, [route[20], route[19]]);
  assert.doesNotMatch(await notice(page), /Over budget/);

  await mount(page, "pipe-runner", { level: 11, labels: { again: true } });
  await startByTouch(page);
  assert.match(await notice(page), /^Join the two DWV ends/);
  await draw(page, solveBest(level(11)).routes.DWV);
  await draw(page, through([0, 2], [1, 2]));
  assert.match(await notice(page), /^Crossings −40. Each cell that two pipes share costs/);
  await assertCostBy(page, { x: 1, y: 2 }, "−40");

  await mount(page, "pipe-runner", { level: 21 });
  await startByTouch(page);
  assert.match(await notice(page), /out of order costs 30/);
  await draw(page, solveBest(level(21)).routes.FP);
  assert.match(await notice(page), /^Out of order −30. FP was finished before/);
});

test("the results say what the next star needed, and add up", async () => {
  const page = await world.host("pipe-runner", { level: 11 }, phone());
  await startByTouch(page);
  await draw(page, through([0, 0], [2, 0], [2, 3], [6, 3], [6, 2], [4, 2], [4, 0], [7, 0]));
  await draw(page, through([0, 2], [0, 4], [7, 4], [7, 7]));
  await pass(page, 1);
  // Round the wall is 14 cells, and three stars allow 2 more.
  await shows(page, "The third star needed DWV within 16 cells (not 18).");
  const points = (await page.locator(".breakdown td").allTextContents()).map((it) =>
    Number(it.replace("−", "-")),
  );
  const total = points.pop();
  assert.equal(Math.round(points.reduce((sum, it) => sum + it)), total);
});

test("the hint and the bin give their price first, under one name", async () => {
  const page = await world.host("pipe-runner", { level: 8 }, phone());
  await startByTouch(page);
  const [first] = level(8).routingOrder;
  await draw(page, solveBest(level(8)).routes[first].slice(0, 3));
  const before = (await logOf(page)).moves;
  await press(page, "Hint −200");
  await shows(page, /only hint. It replaces the \w+ pipe that you began/);
  await press(page, "Cancel");
  await press(page, /^Clear −20/);
  await shows(page, "counts as rework");
  assert.deepEqual((await logOf(page)).moves, before);
  await press(page, "Clear it −20");
  assert.match(await notice(page), /^Rework −20/);
  await press(page, "Help");
  await shows(page, "Rework, each route cleared");
});

test("three pipes along one row can each be traced", async () => {
  const page = await world.host("pipe-runner", { level: 32 }, phone());
  await startByTouch(page);
  for (const [x, y] of [
    [0, 0],
    [1, 1],
    [3, 2],
  ]) {
    const from =
      y === 2
        ? [
            [3, 2],
            [5, 2],
            [5, 0],
          ]
        : [
            [x, y],
            [x, 0],
          ];
    await draw(page, through(...from, [8, 0]));
  }
  const seen = await withElement(page, ({ shadowRoot }) => {
    const pipes = shadowRoot.querySelectorAll('[transform="translate(260 20)"] .pipe');
    return [...pipes].map((it) => [it.getBoundingClientRect().y, getComputedStyle(it).color]);
  });
  const rows = seen.map(([y]) => y).sort((a, b) => a - b);
  assert.equal(new Set(seen.map(([, colour]) => colour)).size, 3);
  assert.ok(rows[1] - rows[0] > 6 && rows[2] - rows[1] > 6);
});

test("wrapped edges and the drain are told when they are first met", async () => {
  const page = await world.host("net-walk", { wrap: true }, phone());
  assert.match(await notice(page), /dashed edge wraps/);
  await tapCell(page, { x: 0, y: 0 });
  await mount(page, "pipe-mania", { wrap: true, drain: true });
  assert.match(await notice(page), /End in the drain, D, for 200/);
});

test("a way that reaches the drain too early is warned of, and named as the cause", async () => {
  const page = await world.host("pipe-mania", { seed: 2, drain: true }, phone());
  await press(page, "Start");
  // From the start at (4, 4) to the drain at (0, 2). A piece that does not fit goes in the corner.
  const way = [
    [4, 3, UP | DOWN],
    [4, 2, DOWN | LEFT],
    ...[3, 2, 1].map((x) => [x, 2, LEFT | RIGHT]),
  ];
  for (const [x, y, mask] of way) {
    const fits = (piece) => piece === mask || (piece === 15 && mask !== (DOWN | LEFT));
    while (!fits(await page.evaluate("element.game.hud.queue[0]")))
      await tapCell(page, { x: 9, y: 6 });
    await tapCell(page, { x, y });
  }
  assert.match(await notice(page), /reaches the drain one pipe too early/);
  await press(page, "Hurry");
  await pass(page, 2);
  assert.equal(await notice(page), "The water reached the drain too early, after 7 of 8 pipes.");
});

test("Pipe Mania shows what each thing did: a replacement, Hurry, a win and a leak", async () => {
  const page = await world.host("pipe-mania", { seed: 1 }, phone());
  await press(page, "Start");
  for (let count = 0; count < 2; count++) await tapCell(page, { x: 0, y: 6 });
  assert.match(await notice(page), /^Pipe replaced −5/);
  await assertCostBy(page, { x: 0, y: 6 }, "−5");
  await layPipe(page, ({ round }) => round.ahead === 9);
  await press(page, "Hurry");
  assert.equal(await button(page, "Hurry").getAttribute("aria-pressed"), "true");
  await pass(page, 0.76);
  await shows(page, "8 and 1 extra");
  await pass(page, 1);
  const { replacements } = await page.evaluate("element.game.hud.round");
  // The start is free, seven pipes score 10 and two score 20, and the dry one in the corner costs 10.
  const points = 70 + 40 - 10 - 5 * replacements;
  await shows(
    page,
    `Round won. This round: +${points}, after −10 for a dry pipe. A new best: ${points}!`,
  );
  assert.deepEqual(await page.locator(".mark.charge").allTextContents(), ["−10"]);

  await press(page, "Next level");
  await press(page, "Hurry");
  await pass(page, 1);
  assert.equal(
    await notice(page),
    "Spilled at the mark, after 1 of 10 pipes: no pipe was laid there.",
  );
  const mark = await page.locator("circle.leak").boundingBox();
  const isUncovered = await withElement(
    page,
    ({ shadowRoot }, { x, y }) => shadowRoot.elementFromPoint(x, y).matches(".board"),
    mark,
  );
  assert.ok(isUncovered);
});

test("a host can turn the teaching off, and the log records it", async () => {
  const page = await world.open("/host.html", phone());
  for (const [tag, options] of [
    ["pipe-runner", { level: 11 }],
    ["net-walk", { wrap: true }],
    ["pipe-mania", { drain: true }],
  ]) {
    await mount(page, tag, options);
    assert.equal((await logOf(page)).features.teaching, true);
    await page.evaluate(() => element.toggleAttribute("no-teaching"));
    if (tag !== "net-walk") await startByTouch(page);
    assert.deepEqual(
      [await guides(page), await notice(page), (await logOf(page)).features.teaching],
      [[], "", false],
    );
  }
});

test("the line gives what ten seconds really cost", async () => {
  const progress = { levelProgress: { level_1: { stars: 1, bestScore: 500 } } };
  const page = await world.host("pipe-runner", { level: 2, progress }, phone());
  await startByTouch(page);
  // The par time of 60 s costs 120 points.
  assert.match(await notice(page), /Time costs 20 points every 10 seconds/);
});
