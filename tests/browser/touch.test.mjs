// What a finger does on a board, beside it, and as one screen gives way to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { level, NetwalkGame, solveBest, verify } from "piperunner";
import {
  centreOf,
  draw,
  holdCell,
  line,
  phone,
  press,
  startByTouch,
  stroke,
  tapCell,
  touch,
} from "./finger.mjs";
import {
  button,
  cells,
  heard,
  logOf,
  mount,
  notice,
  pass,
  positions,
  setHidden,
  shows,
  withBrowser,
  withElement,
} from "./support.mjs";

const world = withBrowser();
const SMALL = { cols: 4, rows: 4, seed: 3 };
const SIZES = [phone(360, 560), phone(640, 320)];
const moves = async (page) => (await logOf(page)).moves;
const cellSize = async (page) => {
  const [[left], [right]] = await positions(page, cells([0, 0], [1, 0]));
  return right - left;
};

async function pinchOpen(page, [x, y]) {
  const fingers = (gap) => [
    [x - gap, y],
    [x + gap, y],
  ];
  await touch(page, "touchStart", ...fingers(30));
  for (const gap of [42, 50, 60]) await touch(page, "touchMove", ...fingers(gap));
  await touch(page, "touchEnd");
}

test("an Expert level is won by touch, upright and sideways", async () => {
  const { routes } = solveBest(level(28));
  for (const size of SIZES) {
    const page = await world.host("pipe-runner", { level: 28 }, size);
    await startByTouch(page);
    for (const system of level(28).routingOrder) await draw(page, routes[system]);
    await pass(page, 1);
    await page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
    assert.equal(verify((await heard(page, "attempt"))[0], level(28)).result.stars, 3);
  }
});

test("the finishing tap shows the board, and then results that take no tap meant for it", async () => {
  for (const number of [1, 3, 11]) {
    const page = await world.host("pipe-runner", { level: number }, phone());
    await startByTouch(page);
    const routes = level(number).routingOrder.map((it) => solveBest(level(number)).routes[it]);
    for (const route of routes)
      await draw(page, route === routes.at(-1) ? route.slice(0, -1) : route);
    const [last] = await positions(page, [routes.at(-1).at(-1)]);
    await page.touchscreen.tap(...last);
    assert.deepEqual(
      [await notice(page), await page.locator(".score").count()],
      ["Level complete", 0],
    );
    await pass(page, 1);
    await button(page, "Play again").tap();
    await pass(page, 1);
    assert.equal(await page.evaluate("element.game.phase"), "results");
    await button(page, "Play again").tap();
    assert.equal(await page.evaluate("element.game.phase"), "countdown");
  }
});

test("a double tap acts once, and a spill takes no tap at all", async () => {
  const page = await world.host("pipe-mania", { seed: 1 }, phone());
  const tapTwice = async (name) => {
    await pass(page, 0.6);
    const point = await centreOf(button(page, name));
    await page.touchscreen.tap(...point);
    await pass(page, 0.15);
    await page.touchscreen.tap(...point);
  };
  await tapTwice("Start");
  await press(page, "Pause");
  await tapTwice("Resume");
  await pass(page, 0.6);
  const hurry = await centreOf(button(page, "Hurry"));
  await page.touchscreen.tap(...hurry);
  await pass(page, 0.3);
  // Try again is now where Hurry was.
  for (let count = 0; count < 15; count++) {
    await page.touchscreen.tap(...hurry);
    await pass(page, 0.2);
  }
  for (let count = 0; count < 10; count++) {
    await tapCell(page, { x: 4, y: 4 });
    await pass(page, 0.2);
  }
  assert.equal(await page.evaluate("element.game.phase"), "lost");
  await tapTwice("Try again");
  assert.deepEqual(
    (await moves(page)).map(({ op }) => op),
    ["pause", "resume", "hurry", "next"],
  );
});

test("a drag on the board never scrolls, and a swipe beside it does", async () => {
  for (const [tag, options] of [
    ["pipe-runner", { level: 1 }],
    ["net-walk", SMALL],
    ["pipe-mania", { cols: 7 }],
  ]) {
    const page = await world.host(tag, options, phone(740, 360));
    await page.evaluate(() => document.body.style.setProperty("padding-bottom", "2000px"));
    if (tag !== "net-walk") await startByTouch(page);
    const board = await page.getByRole("application").boundingBox();
    const swipeUp = (x) => stroke(page, line([x, 300], [x, 100]));
    await swipeUp(board.x + 10);
    assert.equal(await page.evaluate("scrollY"), 0);
    await swipeUp(board.x - 25);
    await page.waitForFunction("scrollY > 100");
  }
});

test("Start brings a game that is half off the screen into view", async () => {
  const page = await world.host("pipe-runner", { level: 28 }, phone(740, 360));
  await page.evaluate(() => {
    document.body.style.setProperty("padding", "500px 0");
    scrollTo(0, 700);
  });
  await startByTouch(page);
  const { y, height } = await page.locator("pipe-runner").boundingBox();
  assert.ok(y >= 0 && y + height <= 360);
});

test("small tiles can be zoomed and panned, and neither is a move", async () => {
  for (const [tag, cols, rows] of [
    ["net-walk", 13, 11],
    ["pipe-mania", 14, 10],
  ]) {
    const page = await world.host(tag, { cols, rows, seed: 1 }, phone());
    if (tag !== "net-walk") await press(page, "Start");
    const fitted = await cellSize(page);
    await press(page, "Zoom");
    assert.ok(fitted < 30 && (await cellSize(page)) >= 44);
    const [x, y] = await centreOf(page.locator(".stage"));
    await stroke(page, line([x + 140, y + 140], [x - 140, y - 140]));
    await tapCell(page, { x: cols - 1, y: rows - 1 });
    await press(page, "Zoom");
    assert.equal(await cellSize(page), fitted);

    const [anchor] = await positions(page, cells([6, 5]));
    await pinchOpen(page, anchor);
    assert.ok(Math.abs((await cellSize(page)) / fitted - 2) < 0.1);
    await page.touchscreen.tap(...anchor);
    assert.deepEqual(
      (await moves(page)).map(({ x, y }) => [x, y]),
      [
        [cols - 1, rows - 1],
        [6, 5],
      ],
    );
  }
});

test("on a zoomed level a finger pans, or lays pipe and takes the view along", async () => {
  const systems = [{ id: "A", type: "electrical", start: [0, 5], end: [13, 5] }];
  const hall = { id: "hall", difficulty: "easy", grid: Array(11).fill(".".repeat(14)), systems };
  const page = await world.host("pipe-runner", { level: hall }, phone());
  await startByTouch(page);
  const [x, y] = await centreOf(page.locator(".stage"));
  await pinchOpen(page, [x, y]);
  await stroke(page, line([x - 100, y], [x + 150, y]));
  assert.deepEqual(
    (await moves(page)).map(({ op }) => op),
    ["start", "go"],
  );

  const [start] = await positions(page, cells([0, 5]));
  await touch(page, "touchStart", start);
  for (const point of line(start, [340, start[1]])) await touch(page, "touchMove", point);
  assert.ok((await page.evaluate("element.game.routes.A.length")) < 9);
  await pass(page, 3);
  await touch(page, "touchEnd");
  assert.equal(await page.evaluate("element.game.routes.A.length"), 14);
});

test("turning the phone keeps the place on a zoomed board, and ends a drag", async () => {
  const page = await world.host("net-walk", { cols: 21, rows: 21, seed: 1 }, phone());
  await press(page, "Zoom");
  const [x, y] = await centreOf(page.locator(".stage"));
  await stroke(page, line([x + 100, y + 100], [x - 100, y - 100]));
  const tapMiddle = async () => page.touchscreen.tap(...(await centreOf(page.locator(".stage"))));
  await tapMiddle();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.locator(".sheet.sideways").waitFor();
  await page.screenshot();
  await tapMiddle();
  // Four cells of 50 px on from the middle one.
  assert.deepEqual(
    (await moves(page)).map(({ x, y }) => [x, y]),
    [
      [14, 14],
      [14, 14],
    ],
  );

  await mount(page, "pipe-runner", { level: 1 });
  await startByTouch(page);
  const [start, next] = await positions(page, cells([0, 0], [1, 0]));
  await touch(page, "touchStart", start);
  await touch(page, "touchMove", next);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator(".sheet.upright").waitFor();
  await page.screenshot();
  await touch(page, "touchMove", [180, 300]);
  await touch(page, "touchEnd");
  assert.equal(await page.evaluate("element.game.routes.CW.length"), 2);
});

test("a drag from an endpoint whose pipe is begun says why it lays nothing", async () => {
  const page = await world.host("pipe-runner", { level: 1 }, phone());
  await startByTouch(page);
  await draw(page, cells([0, 0], [1, 0], [2, 0]));
  for (const way of [cells([0, 0], [0, 1]), cells([5, 5], [5, 4])]) {
    await draw(page, way);
    assert.match(await notice(page), /CW is begun. Go on from the end of its pipe/);
  }
  assert.equal(await page.evaluate("element.game.routes.CW.length"), 3);
});

test("a Netwalk turns both ways, undoes and locks by touch, and is solved", async () => {
  for (const size of SIZES) {
    const page = await world.host("net-walk", SMALL, size);
    const corner = { x: 0, y: 0 };
    await tapCell(page, corner);
    await press(page, "Undo");
    await touch(page, "touchStart", ...(await positions(page, [corner])));
    await pass(page, 0.6);
    // Android sends this too, and it must not take the lock off again.
    await page
      .getByRole("application")
      .dispatchEvent("contextmenu", { clientX: 100, clientY: 150 });
    await touch(page, "touchEnd");
    assert.ok((await page.locator(".shapes .lock").count()) > 0);
    await tapCell(page, corner);
    assert.equal(await notice(page), "That tile is locked. Hold it to unlock it.");
    await holdCell(page, corner);
    const opening = (await moves(page)).map(({ op, on, refused }) => refused ?? on ?? op);
    assert.deepEqual(opening, ["rotate", "undo", true, "locked", false]);

    await press(page, "Turn left");
    for (const [y, row] of new NetwalkGame({ ...SMALL, branching: 0.5 }).grid.solve().entries()) {
      for (const [x, clockwise] of row.entries()) {
        for (let turn = 0; turn < (4 - clockwise) % 4; turn++) await tapCell(page, { x, y });
      }
    }
    assert.match(await notice(page), /^Solved/);
    assert.equal(await page.getByRole("application").isVisible(), true);
  }
});

test("two quick thumbs each tap, but fingers that rest or follow a long press do not", async () => {
  const page = await world.host("net-walk", SMALL, phone());
  const [one, two] = await positions(page, cells([0, 0], [3, 3]));
  for (const [alone, together] of [
    [0, 0.1],
    [0, 0.9],
    [0.6, 0.1],
  ]) {
    await touch(page, "touchStart", one);
    await pass(page, alone);
    await touch(page, "touchStart", one, two);
    await pass(page, together);
    await touch(page, "touchEnd");
  }
  assert.deepEqual(
    (await moves(page)).map(({ op }) => op),
    ["rotate", "rotate", "lock"],
  );
});

test("a Netwalk that was left is paused and covered", async () => {
  const page = await world.host("net-walk", SMALL, phone());
  await tapCell(page, { x: 0, y: 0 });
  await setHidden(page, true);
  await setHidden(page, false);
  await pass(page, 30);
  assert.deepEqual(
    [await page.getByRole("application").count(), (await logOf(page)).seconds],
    [0, 0],
  );
});

test("a new Netwalk has a fresh mode, and its own seed on show", async () => {
  const page = await world.host("net-walk", SMALL, phone());
  await press(page, "Lock tiles");
  await press(page, "New board");
  assert.equal(await button(page, "Lock tiles").getAttribute("aria-pressed"), "false");
  await press(page, "Board settings");
  await page.getByLabel("Seed").fill("");
  await page.getByLabel("Size").selectOption("9×9");
  await press(page, "Board settings");
  const { seed, cols } = (await logOf(page)).setup;
  assert.deepEqual([await page.getByLabel("Seed").inputValue(), cols], [String(seed), 9]);
});

test("a friend gets the same board from the address or the link", async () => {
  for (const path of ["/netwalk/?player=p7", "/pipe-mania/?player=p7"]) {
    const page = await world.open(path, {
      ...phone(),
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const first = page.url();
    await press(page, "Board settings");
    await press(page, "Wrap edges");
    await press(page, "Board settings");
    await press(page, /^Share/);
    await button(page, "Copy").first().tap();
    await shows(page, "Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.doesNotMatch(link, /p7/);
    const { setup } = await logOf(page);
    for (const address of [link, page.url()]) {
      assert.deepEqual((await logOf(await world.open(address))).setup, setup);
    }
    await press(page, "Close");
    if (path.includes("mania")) await press(page, "Start");
    await tapCell(page, { x: 0, y: 0 });
    await page.goto(first);
    assert.deepEqual((await logOf(page)).setup, { ...setup, wrap: false });
  }
});

test("a Net ID can be pasted, and a bad one changes nothing", async () => {
  const page = await world.open("/netwalk/", phone());
  await tapCell(page, { x: 0, y: 0 });
  const { attempt } = await logOf(page);
  await press(page, "Board settings");
  await press(page, "Share or paste");
  const paste = async (id) => {
    await page.getByLabel("Paste a Net ID").fill(id);
    await press(page, "Open");
  };
  for (const [id, cause] of [
    ["3x3:95ca", /4.*9/],
    ["<b>x</b>", /<b>x<\/b>/],
    ["2x1:14", /solved already/],
    [`60x1:${"5".repeat(60)}`, /1 to 50/],
  ]) {
    await paste(id);
    assert.match(await page.getByRole("dialog").getByRole("status").textContent(), cause);
    assert.equal((await logOf(page)).attempt, attempt);
  }
  await paste(" https://example.org/net.html#3x3:3ACA0A202 ");
  await press(page, "New board");
  await page.reload();
  assert.deepEqual(await withElement(page, (it) => it.game.setup), {
    game: "netwalk",
    netId: "3x3:3aca0a202",
  });
});
