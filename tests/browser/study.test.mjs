// Whole studies, against the real server. Their screens are left in build/screens/study.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findOptimalPath, level, NetwalkGame } from "piperunner";
import { draw, phone, press, startByTouch, tapCell } from "./finger.mjs";
import { assertAccessible, assertFits } from "./fit.mjs";
import { loadAttempts, serveStudy } from "./study-server.mjs";
import {
  button,
  cells,
  click,
  die,
  download,
  drag,
  logOf,
  pass,
  setHidden,
  shows,
  withBrowser,
} from "./support.mjs";

const world = withBrowser({ expectedErrors: /Failed to load resource/ });
const NET = { cols: 3, rows: 3, seed: 3 };
const ROUTE = findOptimalPath(level(1), "CW");
const MARKUP = '<img src=x onerror="window.wasRun = true">';
const STUDY = `
title = "Pipes & people"
consent = "We record **your moves**. <script>window.wasRun = true</script>"
instructions = "Join the ends."

[completion]
code = "C0FFEE"
address = "https://example.org/done?who={participant}&cc={code}"

[before.hand]
text = "Which hand do you write with?"
choices = ["Left", "Right"]

[before.age]
text = "How old are you?"
kind = "number"
least = 18

[defaults]
practice = [{ level = 1, attempts = 2 }]
tasks = [
  { level = "corridor.txt", scoring = { max_score = 500 }, skip = false },
  { netwalk = { cols = 3, rows = 3, seed = 3 } },
  { mania = { cols = 7, rows = 7, lives = 1, preview = 2 }, time_limit = 2 },
]

[conditions.helped]
[conditions.alone]
hint = false

[after.effort]
text = "How hard was it?"
kind = "scale"
most = 7
ends = ["Very easy", "Very hard"]

[after.comments]
text = "Anything else?"
required = false
`;

const picture = (page, name) => page.screenshot({ path: `build/screens/study/${name}.png` });
async function look(page, name) {
  await picture(page, name);
  await assertAccessible(page, name);
}

async function clickAfterLooking(page, name) {
  await button(page, name).first().waitFor();
  await pass(page, 0.8);
  await button(page, name).and(page.locator(":not([inert] *)")).click();
}

/** A tap for each quarter turn that the board needs. */
function netwalkTaps() {
  const game = new NetwalkGame(NET);
  while (!game.result) game.hint();
  return game.log().moves.flatMap(({ x, y, steps }) => Array((steps + 4) % 4).fill({ x, y }));
}

async function reloadingOnAPhone(link) {
  let page = await world.open(link, { ...phone(360, 600), deviceScaleFactor: 1 });
  await shows(page, "your moves");
  await look(page, "consent");
  assert.equal(await page.evaluate("localStorage.length + Boolean(window.wasRun)"), 0);
  await press(page, "I agree to take part");

  await page.getByLabel("Left").check();
  for (const wrong of ["7", "1,000"]) {
    await page.getByLabel("How old are you?").fill(wrong);
    await press(page, "Continue");
  }
  await page.getByLabel("How old are you?").fill("31");
  await page.reload();
  await shows(page, "Which hand");
  await look(page, "questions");
  await press(page, "Continue");
  await shows(page, "Join the ends.");
  await press(page, "Continue");

  await shows(page, "Practice 1 of 1");
  await picture(page, "intro");
  await startByTouch(page);
  await draw(page, ROUTE.slice(0, 2));
  await press(page, "Stuck?");
  await pass(page, 0.2);
  await look(page, "stuck");
  await press(page, "Try again (1 left)");
  await picture(page, "doubt");
  await press(page, "Try again (1 left)");
  await startByTouch(page);
  await draw(page, ROUTE.slice(0, 3));
  const before = await logOf(page);
  await page.reload();
  await shows(page, "Paused");
  assert.equal(await button(page, /Try again/).count(), 0, "a reload gives no attempt back");
  assert.deepEqual((await logOf(page)).moves.slice(0, before.moves.length), before.moves);
  await press(page, "Resume");
  await pass(page, 0.6);
  await assertFits(page, "in play");
  await picture(page, "runner");
  await draw(page, ROUTE.slice(2));
  await pass(page, 1);
  await page.reload();
  await shows(page, "Accuracy");
  await look(page, "results");
  await pass(page, 0.2);
  await press(page, "Continue");

  await shows(page, "Task 1 of 3");
  await startByTouch(page);
  assert.equal(await button(page, "Stuck?").count(), 0);
  await draw(page, cells([0, 0], [1, 0], [2, 0], [3, 0]));
  await pass(page, 1);
  await press(page, "Continue");

  await shows(page, "Task 2 of 3");
  const [first, ...rest] = netwalkTaps();
  await pass(page, 0.6);
  await tapCell(page, first);
  await pass(page, 0.6);
  await assertFits(page, "netwalk");
  await picture(page, "netwalk");
  const hasHint = (await button(page, "Hint").count()) === 1;
  assert.equal(await button(page, /New board|settings/).count(), 0);
  const context = page.context();
  await die(page);
  page = await world.open(link, { context });
  await press(page, "Resume");
  await pass(page, 0.6);
  for (const cell of rest) await tapCell(page, cell);
  await pass(page, 0.3);
  await picture(page, "solved");
  await press(page, "Continue");

  await shows(page, "0:02 left");
  await press(page, "Start");
  await pass(page, 1.3);
  await picture(page, "mania");
  await page.reload();
  await shows(page, "0:01 left");
  await press(page, "Resume");
  await pass(page, 1.5);
  await shows(page, "Time is up");
  await page.reload();
  await press(page, "Continue");

  await page.getByLabel("7").check();
  await page.getByLabel("Anything else?").fill(MARKUP);
  await look(page, "scale");
  await press(page, "Continue");
  await shows(page, "All of your results are saved.");
  await page.reload();
  assert.equal(await page.getByLabel("Your completion code").inputValue(), "C0FFEE");
  await look(page, "end");
  return { hasHint, address: await page.getByRole("link").getAttribute("href") };
}

async function offlineAtADesk(link) {
  const page = await world.open(link);
  await clickAfterLooking(page, "I agree to take part");
  await page.getByLabel("Right").check();
  await page.context().setOffline(true);
  await page.getByLabel("How old are you?").fill("44,5");
  await clickAfterLooking(page, "Continue");
  await clickAfterLooking(page, "Continue");
  for (const route of [ROUTE, cells([0, 0], [1, 0], [2, 0], [3, 0])]) {
    await clickAfterLooking(page, "Start");
    await pass(page, 3);
    await drag(page, route);
    await pass(page, 0.2);
    await pass(page, 0.6);
    await page.keyboard.press("Enter");
  }
  await shows(page, "Task 2 of 3");
  await pass(page, 2);
  assert.ok((await logOf(page)).seconds > 1, "looking at a Netwalk is on the clock");
  await click(page, netwalkTaps()[0]);
  await pass(page, 0.5);
  await picture(page, "desk");
  const hasHint = (await button(page, "Hint").count()) === 1;
  await page.keyboard.press("h");
  for (const name of ["Stuck?", "Skip", "Skip", "Start"]) await clickAfterLooking(page, name);
  await pass(page, 2.3);
  await clickAfterLooking(page, "Continue");
  await page.getByLabel("2").check();
  await clickAfterLooking(page, "Continue");

  await shows(page, "The server cannot be reached.");
  await picture(page, "offline");
  assert.equal(await page.getByLabel("Your completion code").count(), 0);
  await page.context().setOffline(false);
  await shows(page, "All of your results are saved.");
  return { hasHint };
}

async function researcherSees(study) {
  const stranger = await world.open(`${study.link}researcher#key=guess`);
  await shows(stranger, "needs the researcher's key");

  const page = await world.open(study.researcher, { viewport: { width: 1100, height: 800 } });
  await button(page, MARKUP).waitFor();
  assert.equal(new URL(page.url()).hash, "");
  const rows = page.getByRole("region", { name: "Balance" }).getByRole("row");
  assert.deepEqual((await rows.allInnerTexts()).slice(1), [
    "helped\t1\t0\t0\t1\t100%",
    "alone\t1\t0\t0\t1\t100%",
  ]);
  await look(page, "researcher");
  const zip = readFileSync(await download(page, "Download the data"));
  assert.ok(zip.includes("participants.csv"));
  await button(page, "ana 7").click();
  await shows(page, MARKUP);
  await look(page, "researcher-participant");
  await button(page, /Replay log/)
    .nth(1)
    .click();
  await pass(page, 3);
  await page.getByRole("slider", { name: "Move" }).press("End");
  await picture(page, "researcher-replay");
  assert.equal(await page.evaluate("window.wasRun"), undefined);
}

test("two participants finish a study, one reloading and one offline", async (t) => {
  const study = await serveStudy(t, { "study.toml": STUDY, "corridor.txt": "A..A\n#.##" });
  const ana = await reloadingOnAPhone(`${study.link}?PROLIFIC_PID=ana%207`);
  const other = await offlineAtADesk(`${study.link}?PROLIFIC_PID=${encodeURIComponent(MARKUP)}`);
  assert.equal(ana.address, "https://example.org/done?who=ana%207&cc=C0FFEE");
  await researcherSees(study);

  const attempts = loadAttempts(study.folder);
  const of = (player) =>
    attempts.filter((it) => it.player === player).sort((a, b) => a.play_number - b.play_number);
  const story = (player) => of(player).map((it) => [it.task_number, it.game, it.ending]);
  const distinct = (player, column) => [...new Set(of(player).map((it) => it[column]))];
  assert.deepEqual(story("ana 7"), [
    [1, "runner", "restarted"],
    [1, "runner", "finished"],
    [2, "runner", "finished"],
    [3, "netwalk", "finished"],
    [4, "mania", "timed out"],
  ]);
  assert.deepEqual(story(MARKUP), [
    [1, "runner", "finished"],
    [2, "runner", "finished"],
    [3, "netwalk", "skipped"],
    [4, "mania", "timed out"],
  ]);
  for (const [player, { hasHint }, answers] of [
    ["ana 7", ana, ["Left", 31, 7, MARKUP]],
    [MARKUP, other, ["Right", 44.5, 2, null]],
  ]) {
    assert.deepEqual(distinct(player, "condition"), [hasHint ? "helped" : "alone"]);
    const given = ["hand", "age", "effort", "comments"].flatMap((it) => distinct(player, it));
    assert.deepEqual(given, answers);
    assert.equal(of(player).at(-3).scoring, '{"max_score": 500.0}');
    assert.ok(of(player).at(-1).seconds >= 2 && of(player).at(-1).seconds < 2.3);
  }
});

const CLASS = `
title = "Tuberías"
language = "es"
messages = "words.json"
theme = "light"
consent = "¿Participas?"
entry = "personal"
shared_devices = true
[conditions.only]
tasks = [1, 1]
time_limit = 600
`;

test("a personal link goes on in a browser that has lost everything, and an id alone does not", async (t) => {
  const words = JSON.stringify({ "study.thanks": "¡Mil gracias!" });
  const study = await serveStudy(t, { "study.toml": CLASS, "words.json": words });
  const link = study.run("link", "Íñigo", "--url", study.link).trim().split("\t")[1];
  const sideways = { ...phone(640, 320), deviceScaleFactor: 1 };

  const first = await world.open(link, sideways);
  await press(first, "Acepto participar");
  await startByTouch(first, "Empezar");
  await draw(first, ROUTE.slice(0, 3));
  await pass(first, 0.2);
  await assertFits(first, "sideways");
  await picture(first, "sideways");
  const delivered = first.waitForResponse(/api\/logs/);
  const second = await world.open(link, { context: first.context() });
  await shows(first, "abierto en otra pestaña");
  await delivered;
  await shows(second, "En pausa");
  await first.context().close();

  const guess = await world.open(`${study.link}?PROLIFIC_PID=Íñigo`);
  await shows(guess, "requiere un enlace personal");

  const blockStorage = () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => window.missing.storage });
    }
  };
  const page = await world.open(link, { ...sideways, prepare: blockStorage });
  await press(page, "Continuar");
  await pass(page, 0.6);
  await draw(page, ROUTE.slice(2));
  await pass(page, 1);
  await picture(page, "sideways-results");
  await press(page, "Continuar");
  await startByTouch(page, "Empezar");
  await draw(page, ROUTE);
  await pass(page, 1);
  await press(page, "Continuar");
  await shows(page, "¡Mil gracias!");
  await clickAfterLooking(page, "Empezar de nuevo para la siguiente persona");
  await shows(page, "requiere un enlace personal");

  const attempts = loadAttempts(study.folder).map((it) => [
    it.player,
    it.task_number,
    it.completed,
  ]);
  assert.deepEqual(attempts, [
    ["Íñigo", 1, true],
    ["Íñigo", 2, true],
  ]);
});

test("a lost answer to joining, and a log that a proxy swallowed, both come right", async (t) => {
  const file = 'title = "t"\nconsent = "c"\n[conditions.only]\ntasks = [1]';
  const study = await serveStudy(t, { "study.toml": file });
  const page = await world.open(`${study.link}?PROLIFIC_PID=p7`);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/api/join", loseAnswer, { times: 1 });
  await clickAfterLooking(page, "I agree to take part");
  await shows(page, "The server cannot be reached.");
  await page.reload();

  await page.route("**/api/logs", (route) => route.fulfill({ status: 200 }), { times: 1 });
  await clickAfterLooking(page, "Start");
  await pass(page, 3);
  await drag(page, ROUTE);
  await clickAfterLooking(page, "Continue");
  assert.match(await page.getByLabel("Your completion code").inputValue(), /^[A-Z2-9]{8}$/);

  const elsewhere = await world.open(`${study.link}?PROLIFIC_PID=p7`);
  await clickAfterLooking(elsewhere, "I agree to take part");
  await shows(elsewhere, "This id has already joined.");
  await picture(elsewhere, "taken");
  study.run("export", `${study.folder}/out`);
  const lines = readFileSync(`${study.folder}/out/logs.jsonl`, "utf8").trim().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).result.stars),
    [3],
  );
});

test("a second device plays again only what never arrived, and a shared one asks who is there", async (t) => {
  const file =
    'title = "t"\nconsent = "c"\nshared_devices = true\n[conditions.only]\ntasks = [1, 1, 1]';
  const study = await serveStudy(t, { "study.toml": file });
  const play = async (page, route) => {
    await clickAfterLooking(page, "Start");
    await pass(page, 3);
    await drag(page, route);
  };
  const first = await world.open(study.link);
  await first.context().route("**/api/logs", (route) => {
    const isLost = route.request().postDataJSON().labels.task_number === 1;
    return isLost ? route.abort() : route.continue();
  });
  const joined = first.waitForResponse(/api\/join/);
  await clickAfterLooking(first, "I agree to take part");
  const { participant: id } = await (await joined).json();
  for (let task = 1; task <= 2; task++) {
    await play(first, ROUTE);
    await clickAfterLooking(first, "Continue");
  }
  await play(first, ROUTE.slice(0, 3));
  const delivered = first.waitForResponse((it) => /"task_number":3/.test(it.request().postData()));
  await setHidden(first, true);
  await delivered;

  const link = study.run("link", id, "--url", study.link).trim().split("\t")[1];
  const second = await world.open(link);
  await shows(second, "Task 1 of 3");
  await play(second, ROUTE);
  await second.reload();
  await clickAfterLooking(second, "Continue");
  await shows(second, "Task 3 of 3");
  await clickAfterLooking(second, "Resume");
  await pass(second, 0.6);
  await drag(second, ROUTE.slice(2));
  await clickAfterLooking(second, "Continue");
  await shows(second, "All of your results are saved.");
  assert.deepEqual(
    loadAttempts(study.folder)
      .map((it) => [it.task_number, it.ending, it.lost_logs])
      .sort(),
    [1, 2, 3].map((number) => [number, "finished", 1]),
  );

  await first.context().unrouteAll();
  await first.reload();
  await button(first, `Go on as ${id}`).waitFor();
  await picture(first, "who");
  await clickAfterLooking(first, "Start again for the next person");
  await button(first, "I agree to take part").waitFor();
});
