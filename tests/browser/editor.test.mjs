// <level-editor>, and the links that it makes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { generateLevel, Level, level, Progress, solveLevel } from "piperunner";
import { levelFromLink, levelToLink } from "piperunner/elements";
import { draw, phone, tapCell } from "./finger.mjs";
import {
  button,
  CHROMIUM_ONLY,
  cells,
  click,
  download,
  drag,
  heard,
  mount,
  notice,
  pass,
  shows,
  start,
  withBrowser,
  withElement,
} from "./support.mjs";

const world = withBrowser();
const draft = (page) => withElement(page, (editor) => editor.level);
const tab = (page, name) => page.getByRole("tab", { name }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const linkOf = (file) => `#level=${deflateSync(file).toString("base64url")}`;

async function enter(locator, value) {
  await locator.selectText();
  await locator.pressSequentially(value);
  await locator.press("Enter");
}

async function verdict(page, text) {
  await pass(page, 0.3);
  await page.locator(".notice", { hasText: text }).waitFor();
}

async function paste(page, text) {
  if (!(await page.getByRole("dialog").count())) await button(page, "Open").click();
  await page.getByLabel("Paste a letter grid").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
}

test("a level is made with no JSON, tried, saved as a file, and played from its link", async () => {
  const markup = '<img src=x onerror="throw 1">';
  const page = await world.open("/editor/");
  assert.equal(await button(page, "Play").isDisabled(), true);
  await enter(field(page, "Columns"), "4");
  await enter(field(page, "Rows"), "3");
  await drag(page, cells([1, 1], [3, 1]));
  await button(page, "Column").click();
  await click(page, { x: 3, y: 1 });
  await tab(page, "Systems");
  await button(page, "Add a system").click();
  await drag(page, cells([3, 0], [3, 2]));
  await enter(field(page, "Priority"), "2");
  await field(page, "Kind of system").selectOption("EMT Conduit");
  await tab(page, "Level");
  await field(page, "Title").fill(markup);
  await page.getByLabel("Scenario").fill(`${markup} ñ`);
  await page.getByLabel("Difficulty").selectOption("hard");
  await verdict(page, "Three stars can be earned");
  await tab(page, "Check");
  await button(page, "Best routes").click();
  assert.equal(await page.locator(".board .pipe").count(), 6);
  await button(page, "Suggest budgets").click();
  // Six cells round the wall, and Hard's slack of 2.
  await shows(page, "Budgets set: E 8.");

  const made = await draft(page);
  assert.deepEqual(made.grid, ["....", ".##C", "...."]);
  assert.deepEqual(made.systems, [
    { id: "E", type: "electrical", start: [0, 0], end: [3, 2], budget: 8, priority: 2 },
  ]);
  assert.deepEqual((await heard(page, "level-change")).at(-1), made);

  const route = cells([0, 0], [0, 2], [3, 2]);
  await button(page, "Play").click();
  await start(page);
  await drag(page, route);
  await shows(page, "1050");
  await pass(page, 0.6);
  await button(page, "Back to editing").last().click();
  assert.deepEqual(await heard(page, "attempt"), []);

  await button(page, "Save").click();
  const file = readFileSync(await download(page, "Download a file"), "utf8");
  assert.deepEqual(JSON.parse(file), Level.fromJSON(made).toJSON());
  const player = await world.open(await page.getByLabel("Link for players").inputValue());
  await player.getByRole("heading", { name: markup }).waitFor();
  await shows(player, `${markup} ñ`);
  await start(player);
  await drag(player, route);
  await shows(player, "1050");
  assert.deepEqual(
    [await player.locator("img").count(), await heard(player, "platform-score")],
    [0, []],
  );
});

test("faults are marked on their cells as they arise, and each change can be undone", async () => {
  const page = await world.host("level-editor", { level: "A.A\n...\nB.B" });
  const marks = () =>
    page
      .locator(".mark.fault")
      .evaluateAll((all) =>
        all.map((it) =>
          ["--x", "--y"].map((axis) => Math.floor(3 * it.style.getPropertyValue(axis))),
        ),
      );
  await drag(page, cells([1, 1], [1, 0]));
  assert.deepEqual(await marks(), [
    [0, 0],
    [2, 0],
  ]);
  assert.equal(await notice(page), "No way is left between the two ends of A.");
  await click(page, { x: 2, y: 0 });
  await click(page, { x: 1, y: 1 });
  assert.deepEqual(await marks(), [[1, 1]]);
  assert.match(await notice(page), /end of A at column 2, row 2 is inside a wall/);
  assert.deepEqual(await page.evaluate(() => element.faults.map(({ code }) => code)), [
    "endpoint-blocked",
  ]);
  await button(page, "Erase").click();
  await click(page, { x: 1, y: 1 });
  assert.deepEqual([await marks(), (await draft(page)).grid], [[], [".#.", "...", "..."]]);

  for (const _ of ["erase", "move", "paint"]) await button(page, "Undo").click();
  assert.deepEqual(await draft(page), Level.fromLetters("A.A\n...\nB.B").toJSON());
  assert.equal(await button(page, "Undo").isDisabled(), true);
  await button(page, "Redo").click();
  assert.deepEqual((await draft(page)).grid, [".#.", ".#.", "..."]);
});

test("the worker says when three stars, or any finish, cannot be had", async () => {
  const page = await world.host("level-editor", { level: ".A.\nB.B\n.A." });
  await verdict(page, "cannot be finished unless pipes may cross");
  await tab(page, "Level");
  await button(page, "Pipes may cross").click();
  await verdict(page, "not with three stars");
  // Medium allows one crossing.
  await page.getByLabel("Difficulty").selectOption("medium");
  await verdict(page, "Three stars can be earned, by finishing within 1:00");
  await tab(page, "Systems");
  await enter(field(page, "Budget").first(), "2");
  await verdict(page, "budget of A cannot be met: it needs at least 3 cells");
  await enter(field(page, "Priority").first(), "0");
  await page.keyboard.press("Tab");
  await page.getByText("A whole number, 1 to 9999").filter({ visible: true }).waitFor();
  assert.equal((await draft(page)).systems[0].priority, undefined);
});

test("the keyboard alone makes a level", async () => {
  const page = await world.host("level-editor", {});
  await page.evaluate("element.focus()");
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await keys("Tab", "ArrowRight", "Tab", "Tab", "Enter", "Shift+Tab", "Shift+Tab", "Shift+Tab");
  await keys(
    "Enter",
    "ArrowDown",
    "ArrowDown",
    "Enter",
    "ArrowRight",
    "2",
    "Enter",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "Delete",
  );
  const { grid, systems } = await draft(page);
  assert.deepEqual([grid[2], systems[0].start], [".WW...", [0, 2]]);
  assert.match(
    await page.locator("[aria-live]").textContent(),
    /column 4, row 3: Floor\. Painting: W-Flange/,
  );
  await keys("Control+z");
  assert.equal((await draft(page)).grid[2], ".WWW..");
});

test("fingers paint and carry on a tablet", CHROMIUM_ONLY, async () => {
  const page = await world.host("level-editor", { level: 1 }, phone(768, 1024));
  const { start } = level(1).systems[0];
  await draw(page, cells([2, 2], [4, 2]));
  await tapCell(page, start);
  await tapCell(page, { x: 0, y: 3 });
  const { grid, systems } = await draft(page);
  assert.deepEqual([grid[2].slice(2, 5), systems[0].start], ["###", [0, 3]]);
});

test("it starts from the catalogue, the generator, a pasted grid, level or link, or a file", async () => {
  const page = await world.host("level-editor", {});
  const rules = async () => Level.fromJSON(await draft(page)).rulesHash;
  await button(page, "Open").click();
  await page.getByLabel("From the catalogue").selectOption({ index: 11 });
  await button(page, "Copy").click();
  assert.equal(await rules(), level(12).rulesHash);
  assert.notEqual((await draft(page)).id, "level_12");

  await button(page, "Open").click();
  await enter(field(page, "Seed"), "7");
  await button(page, "Generate").click();
  assert.equal(await rules(), generateLevel("medium", 7).rulesHash);

  await paste(page, "A.B");
  await shows(page, "“A” at column 1, row 1 has no twin");
  await paste(page, "A...A\nB..B\n.....");
  assert.equal(
    await page.getByRole("alert").textContent(),
    "Row 2 has 4 cells, where the others have 5.",
  );
  await paste(page, "A.A\n\nB..B");
  await enter(page.getByLabel("Which of the 2 puzzles?"), "2");
  await button(page, "Pick").click();
  assert.deepEqual((await draft(page)).grid, ["...."]);

  await paste(page, `https://example.org/play/${await levelToLink(level(3))}`);
  await page.getByRole("heading", { name: level(3).title }).waitFor();
  await paste(page, JSON.stringify({ ...level(1).toJSON(), grid: ["#"] }));
  await shows(page, "inside a wall");

  await button(page, "Open").click();
  const buffer = Buffer.from("\ufeffR\t\tR\r\n\t#\t\r\n", "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "from a sheet.txt", mimeType: "text/plain", buffer });
  await page.getByRole("heading", { name: "from a sheet" }).waitFor();
  assert.deepEqual((await draft(page)).grid, ["...", ".#."]);
});

test("a draft lasts through a reload, for its own author and level", async () => {
  const page = await world.host("level-editor", { level: 1, player: "a" });
  await click(page, { x: 3, y: 3 });
  const edited = await draft(page);
  // A host that passes each change back, or renders again, loses nothing.
  await page.evaluate((level) => void Object.assign(element, { level }), edited);
  assert.equal(await button(page, "Undo").isEnabled(), true);
  await page.reload();
  for (const [properties, expected] of [
    [{ level: 1, player: "b" }, level(1).toJSON()],
    [{ level: 2, player: "a" }, level(2).toJSON()],
    [{ level: 1, player: "a", noStorage: true }, level(1).toJSON()],
    [{ level: 1, player: "a" }, edited],
  ]) {
    await mount(page, "level-editor", properties);
    assert.deepEqual(await draft(page), expected);
  }
  assert.notDeepEqual(edited, level(1).toJSON());
  assert.equal(await button(page, "Undo").isDisabled(), true, "one Undo must not wipe it all");
});

test("a link that is damaged, too large or no level's gets a clear message", async () => {
  const good = await levelToLink(level(23));
  const flipped = `${good.slice(0, 99)}${good[99] === "A" ? "B" : "A"}${good.slice(100)}`;
  const wide = { ...level(1).toJSON(), grid: Array(6).fill(".".repeat(60)) };
  const page = await world.host("pipe-runner", {});
  for (const [levelLink, message] of [
    [good.slice(0, -20), "damaged or cut short"],
    [linkOf(" ".repeat(5_000_000)), "too large for a link"],
    [flipped, "damaged or cut short"],
    [`#level=${"A".repeat(9000)}`, "too large for a link"],
    ["#level=%%", "damaged or cut short"],
    [linkOf('{"id": 1'), "the JSON is cut off"],
    [linkOf(JSON.stringify(wide)), "cols: got 60"],
    [`${good}).`, level(23).scenario],
    ["#top", "How to play"],
  ]) {
    await page.evaluate((levelLink) => void Object.assign(element, { levelLink }), levelLink);
    await shows(page, message);
  }
  assert.deepEqual((await levelFromLink(good)).toJSON(), level(23).toJSON());
  await assert.rejects(
    levelToLink({ ...wide, grid: level(1).grid, scenario: "x".repeat(70_000) }),
    /too large/,
  );
});

test("a host that holds the level loses none of the author's work, and can reset it", async () => {
  const page = await world.host("level-editor", {});
  const hold = () =>
    page.evaluate(() => {
      element.addEventListener("level-change", ({ detail }) => {
        setTimeout(() => Object.assign(element, { level: detail }), 100);
      });
    });
  await hold();
  await tab(page, "Level");
  await field(page, "Title").selectText();
  for (const letter of "Attic") {
    await page.keyboard.press(letter);
    await pass(page, 0.06);
  }
  await pass(page, 0.1);
  assert.equal((await draft(page)).title, "Attic");

  const saved = await draft(page);
  await mount(page, "level-editor", { level: saved });
  await click(page, { x: 1, y: 0 });
  await page.reload();
  await mount(page, "level-editor", {});
  await page.evaluate("element.noStorage = true");
  const { title, grid } = await draft(page);
  assert.deepEqual([title, grid[0]], ["Attic", ".#...."]);
  // The host saved it before the last change.
  await mount(page, "level-editor", { level: saved });
  assert.equal((await draft(page)).grid[0], ".#....");
  await mount(page, "level-editor", { level: { ...saved, title: "Changed elsewhere" } });
  assert.equal((await draft(page)).grid[0], "......");

  await mount(page, "level-editor", { level: 1 });
  await click(page, { x: 3, y: 3 });
  await page.evaluate("element.level = 1");
  assert.deepEqual(await draft(page), level(1).toJSON());
  await button(page, "Undo").click();
  assert.equal((await draft(page)).grid[3][3], "#");
});

test("a link earns nothing, even if it holds a catalogue level", async () => {
  const page = await world.host("pipe-runner", { levelLink: await levelToLink(level(32)) });
  await start(page);
  await page.evaluate(
    (routes) => {
      for (const id of element.game.level.routingOrder) element.game.route(id, routes[id]);
    },
    solveLevel(level(32)).routes,
  );
  await button(page, "Play again").waitFor();
  assert.deepEqual(
    [await heard(page, "progress-change"), await page.evaluate("element.progress")],
    [[], new Progress().toJSON()],
  );
});
