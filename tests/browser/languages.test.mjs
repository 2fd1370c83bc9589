// Which texts an element picks, and how it writes its numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { level, solveLevel } from "piperunner";
import {
  button,
  CHROMIUM_ONLY,
  click,
  drag,
  heard,
  mount,
  pass,
  shows,
  start,
  withBrowser,
} from "./support.mjs";

const world = withBrowser({ expectedErrors: /Failed to load resource/ });
const set = (page, properties) =>
  page.evaluate((it) => void Object.assign(element, it), properties);
const spokenLanguage = (page) => page.locator(".sheet").getAttribute("lang");

test("`lang` picks the texts, or else the page's does, through a shadow root too", async () => {
  const page = await world.open("/host.html");
  await page.evaluate(() => {
    document.documentElement.lang = "es_MX";
    const root = document.body
      .appendChild(document.createElement("div"))
      .attachShadow({ mode: "open" });
    root.innerHTML = '<pipe-runner level="1"></pipe-runner>';
    window.element = root.firstChild;
  });
  await shows(page, "Primera tubería");
  await shows(page, "Una casa nueva");
  assert.equal(await spokenLanguage(page), "es-MX");
  for (const lang of ["fr", "not a language"]) {
    await set(page, { lang });
    await shows(page, "First Pipe Run");
    assert.equal(await spokenLanguage(page), "en");
  }
});

test("a change of language in mid-game keeps the attempt, and reaches a screen reader", async () => {
  const page = await world.host("pipe-runner", { level: 8 });
  await start(page);
  await drag(page, Object.values(solveLevel(level(8)).routes)[0]);
  const before = await page.evaluate("element.game.log()");
  await page.evaluate("document.documentElement.lang = 'es'");
  await page.getByRole("application", { name: /^Tablero de 6 columnas/ }).waitFor();
  assert.deepEqual(await page.evaluate("element.game.log()"), before);
  await pass(page, 0.6);
  await click(page, before.moves.at(-2));
  assert.match(await page.locator("[aria-live]").textContent(), /casilla|trazado/);
});

test("`messages` overrides any text, a fault's or a level's, and its plurals go through Intl", async () => {
  const forms = { one: "{count} ход", few: "{count} хода", many: "{count} ходов", other: "?" };
  const messages = {
    "netwalk.solved": forms,
    hint: "<b>Подсказка</b>",
    "fault.not-in-range": "не {got}",
  };
  const page = await world.host("net-walk", { lang: "ru", messages });
  await button(page, "<b>Подсказка</b>").waitFor();
  await button(page, "Undo").waitFor();
  for (const [turns, words] of [
    [1, "1 ход"],
    [5, "5 ходов"],
    [22, "22 хода"],
  ]) {
    await mount(page, "net-walk", { lang: "ru", messages, netId: "2x1:11" });
    await page.evaluate((turns) => {
      for (let turn = 1; turn < turns; turn++) element.game.rotate(1, 0, turn % 2 ? 1 : -1);
      element.game.hint();
    }, turns);
    assert.equal(await page.locator(".notice").textContent(), words);
  }
  await set(page, { netId: null, cols: 99 });
  await shows(page, "cols: не 99");

  const titles = { "level.level_1.title": "Uno", "level.mine.title": "Mío" };
  const reworded = { ...level(2).toJSON(), title: "Theirs" };
  const levels = [1, reworded, { ...reworded, id: "mine" }, 3];
  await mount(page, "pipe-runner", { lang: "es", messages: titles, levels, screen: "levels" });
  await shows(page, "Uno");
  assert.deepEqual(await page.locator(".level .name").allTextContents(), [
    "Uno",
    "Theirs",
    "Mío",
    "Conductos del aula",
  ]);
});

test("numbers are written as the language has them", async () => {
  const scoring = { maxScore: 20_000, crossingPenalty: 2.5 };
  for (const [properties, expected] of [
    [{ lang: "en" }, ["20,000", "−2.5"]],
    [{ lang: "es" }, ["20.000", "−2,5"]],
    [{ lang: "ar-EG", messages: {} }, ["٢٠٬٠٠٠", "٢٫٥"]],
  ]) {
    const page = await world.host("pipe-runner", { ...properties, scoring });
    for (const number of expected) await page.getByRole("cell", { name: number }).waitFor();
  }
});

test("the engine's faults are translated by their codes, and bad messages are named", async () => {
  const broken = { ...level(1).toJSON(), grid: ["..", "."] };
  const page = await world.host("pipe-runner", { lang: "es", level: broken });
  await shows(page, /El nivel no se puede jugar.*grid\[1\]: la cuadrícula es irregular/s);
  await set(page, { level: 1, messages: { start: { one: "x" } } });
  await shows(page, "messages.start: se esperaba un texto");
  assert.equal((await heard(page, "game-error")).length, 2);
});

test("a language that cannot be fetched leaves the game in English", CHROMIUM_ONLY, async () => {
  const page = await world.open("/host.html");
  await page.route("**/*.js", (route) => route.abort());
  await mount(page, "pipe-runner", { lang: "es", level: 1 });
  await button(page, "Start").waitFor();
});

test("right to left, the controls are mirrored and the board is not", async () => {
  const page = await world.host("pipe-runner", { dir: "rtl", level: 1 });
  await start(page);
  const [board, pause, back] = await Promise.all(
    [page.getByRole("application"), button(page, "Pause"), button(page, "Back to the levels")].map(
      (it) => it.boundingBox(),
    ),
  );
  assert.ok(pause.x < board.x && board.x < back.x);
  const guide = await page.locator(".mark.guide .ring").first().boundingBox();
  await page.mouse.click(guide.x + guide.width / 2, guide.y + guide.height / 2);
  await page.keyboard.press("ArrowRight");
  const { x, y } = level(1).systems[0].start;
  assert.deepEqual(await page.evaluate("element.game.routes.CW"), [
    { x, y },
    { x: x + 1, y },
  ]);
});

test("new texts that come with a new player or board do not hold on to the old one", async () => {
  const page = await world.host("net-walk", { player: "ann", cols: 4, rows: 4, seed: 1 });
  await click(page, { x: 1, y: 1 });
  await set(page, { messages: { hint: "a" }, player: "bob" });
  const { player, moves } = await page.evaluate("element.game.log()");
  assert.deepEqual([player, moves], ["bob", []]);
  await set(page, { messages: { hint: "b" }, cols: 6, seed: 9 });
  assert.equal(await page.evaluate("element.board"), "cols=6&rows=4&seed=9");
});

test(
  "a slow language holds up neither a game in play nor the host's later values",
  CHROMIUM_ONLY,
  async () => {
    const page = await world.host("pipe-runner", { level: 1 });
    await start(page);
    const asked = new Promise((resolve) => page.route("**/*.js", resolve));
    await set(page, { lang: "es" });
    await pass(page, 2);
    await shows(page, "0:02");

    await page.evaluate(() => {
      const early = document.implementation.createHTMLDocument().createElement("pipe-runner");
      window.element = Object.assign(early, { lang: "es", loading: true, player: "guest" });
      document.body.replaceChildren(element);
    });
    await set(page, { loading: false, player: "ann", screen: "levels" });
    await (await asked).continue();
    await shows(page, "Elige un nivel");
    assert.equal(await page.evaluate("element.player"), "ann");
  },
);
