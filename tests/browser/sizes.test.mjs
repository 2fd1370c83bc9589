// Every level and board fits, at every size that the manual names. EVERY_LOOK=1 adds roomier ones.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { levels } from "piperunner";
import { phone, press } from "./finger.mjs";
import { assertFits } from "./fit.mjs";
import { mount, pass, withBrowser, withElement } from "./support.mjs";

const world = withBrowser();
const UPRIGHT = [360, 560];
const SIDEWAYS = [640, 320];
const SIZES_WITH_ROOM = [
  [667, 375],
  [740, 360],
  [768, 1024],
  [2560, 1440],
];

/** Lays every shortest route but for its last cell, which brings up the most badges. */
function crowd({ game }) {
  game.start();
  game.tick(4);
  const { routingOrder, systems } = game.level;
  const { start, id } = systems.find((it) => it.id === routingOrder[0]);
  game.press(start.x, start.y);
  for (const [right, down] of [
    [1, 0],
    [0, 1],
    [-1, 0],
  ])
    game.drag(start.x + right, start.y + down);
  game.clear(id);
  if (systems.length > 1) game.hint();
}

const BOARDS = [
  ...["5×5", "7×7", "9×9", "11×11", "13×11"].map((size) => ["net-walk", size]),
  ...["7×7", "10×7", "12×9", "14×10"].map((size) => ["pipe-mania", size]),
];

for (const size of [
  UPRIGHT,
  SIDEWAYS,
  // With the page's margins, these two leave the least boxes that the manual names.
  [360, 532],
  [612, 320],
  [860, 600],
  ...(process.env.EVERY_LOOK ? SIZES_WITH_ROOM : []),
]) {
  test(`every level and board fits a bare page of ${size.join("×")}`, async () => {
    const page = await world.open("/host.html", { ...phone(...size), deviceScaleFactor: 1 });
    for (const { number } of levels()) {
      await mount(page, "pipe-runner", { level: number, noStorage: true });
      await assertFits(page, `the intro of level ${number}`);
      await withElement(page, crowd);
      await assertFits(page, `level ${number}`);
    }
    for (const [tag, board] of BOARDS) {
      const [cols, rows] = board.split("×").map(Number);
      await mount(page, tag, { cols, rows, wrap: true, noStorage: true });
      await assertFits(page, `${tag} ${board}`);
      if (tag === "net-walk") continue;
      await press(page, "Start");
      await assertFits(page, `${tag} ${board} in play`);
    }
  });
}

test("the results fit with every route too long", async () => {
  for (const size of [UPRIGHT, SIDEWAYS]) {
    const page = await world.open("/host.html", phone(...size));
    const systems = ["DWV", "SA", "RA", "FP", "CW"].map((id, index) => ({
      id,
      type: "electrical",
      start: [0, 2 * index],
      end: [1, 2 * index],
      budget: 5,
      priority: 5 - index,
    }));
    const level = {
      id: "loops",
      difficulty: "expert",
      grid: Array(10).fill("............"),
      systems,
    };
    await mount(page, "pipe-runner", { level, showBest: true });
    await withElement(page, ({ game }) => {
      game.start();
      game.tick(400);
      for (const { id, start } of game.level.systems) {
        const loop = [0, 1, 2, 2, 1].map((x, step) => [x, start.y + (step < 3 ? 1 : 0)]);
        game.route(id, [start, loop[0]]);
        game.clear(id);
        game.route(id, [start, ...loop]);
      }
    });
    await pass(page, 1);
    await page
      .getByText(/third star needed a time.*rework.*DWV.*CW within 4 cells \(not 6\)/)
      .waitFor();
    await assertFits(page, "results");
  }
});

test("the end of a game fits with a warning on it", async () => {
  const prepare = () => {
    Storage.prototype.setItem = () => document.querySelector("");
  };
  for (const size of [UPRIGHT, SIDEWAYS]) {
    const page = await world.host(
      "pipe-mania",
      { seed: 1, lives: 1 },
      { ...phone(...size), prepare },
    );
    await withElement(page, ({ game }) => {
      game.place(0, 0);
      game.tick(60);
    });
    await page.getByText(/Game over.*cannot save/s).waitFor();
    await assertFits(page, "game over");
  }
});

test("an element fits a panel or a frame of a large page, and follows its size", async () => {
  const page = await world.open("/host.html", { viewport: { width: 1600, height: 1000 } });
  await page.evaluate(() => {
    document.body.innerHTML = '<div><pipe-runner level="32"></pipe-runner></div>';
  });
  await withElement(page, crowd);
  for (const [width, height, layout] of [
    [380, 560, "upright"],
    [800, 450, "sideways"],
    [900, 600, "roomy"],
  ]) {
    await page.evaluate(
      (it) => document.querySelector("div").setAttribute("style", it),
      `width: ${width}px; height: ${height}px`,
    );
    await page.locator(`.sheet.${layout}`).waitFor();
    assert.deepEqual(await page.locator("pipe-runner").boundingBox(), {
      x: 8,
      y: 8,
      width,
      height,
    });
    await assertFits(page, layout);
  }

  const frames =
    '<!doctype html><iframe src="/netwalk/?cols=13&rows=11" width="640" height="320"></iframe>';
  writeFileSync(join(world.folder, "framed.html"), frames);
  await page.goto("/framed.html");
  await assertFits(page.frames()[1], "a frame");
});
