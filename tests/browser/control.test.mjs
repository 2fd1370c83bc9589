// What a host can tell a game, what it hears back, and where it can put one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findOptimalPath, Level, level, Progress } from "piperunner";
import {
  button,
  click,
  drag,
  heard,
  logOf,
  mount,
  pass,
  shows,
  start,
  withBrowser,
} from "./support.mjs";

const world = withBrowser();
const FIRST = findOptimalPath(level(1), "CW");
const phase = (page) => page.evaluate("element.game.phase");
const corridor = (id) => ({ ...Level.fromLetters("A.A", id).toJSON(), title: `Corridor ${id}` });
const ALONG = findOptimalPath(Level.fromJSON(corridor("a")), "A");

function listen() {
  window.told = [];
  for (const name of ["ready", "start", "pause", "resume", "score"]) {
    addEventListener(name, ({ detail }) => told.push(name === "score" ? detail : name));
  }
}

const GAMES = {
  "pipe-runner": {
    properties: { level: 1 },
    begin: start,
    finish: ({ game }) => game.hint(),
    score: (result) => result.score,
  },
  "net-walk": {
    properties: { cols: 4, rows: 4, seed: 1 },
    begin: (page) => click(page, { x: 1, y: 1 }),
    finish: ({ game }) => {
      while (!game.result) game.hint();
    },
    score: (result) => result.turns,
  },
  "pipe-mania": {
    properties: { seed: 1, lives: 1 },
    begin: (page) => button(page, "Start").click(),
    finish: ({ game }) => game.tick(60),
    score: (result) => result.score,
  },
};

for (const [tag, { properties, begin, finish, score }] of Object.entries(GAMES)) {
  test(`a host pauses, resumes and restarts <${tag}>, and hears of each`, async () => {
    const page = await world.host(tag, properties, { prepare: listen });
    await page.evaluate("element.pause()");
    await begin(page);
    await pass(page, 1);
    await page.evaluate("element.pause(); element.pause()");
    const seconds = await page.evaluate("element.game.seconds");
    await pass(page, 2);
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    assert.equal(await page.evaluate("element.game.seconds"), seconds);
    await page.evaluate("element.resume()");
    await page.locator(tag).evaluate(finish);
    const { attempt, result, level, setup } = await page.evaluate("element.game.log()");
    const scored = { attempt, score: score(result), final: true };
    assert.deepEqual(await page.evaluate("told"), ["ready", "start", "pause", "resume", scored]);

    await page.evaluate("element.restart()");
    const again = await page.evaluate("element.game.log()");
    assert.deepEqual([again.level, again.setup, again.result], [level, setup, null]);
    assert.notEqual(again.attempt, attempt);

    // A host's own pause button follows these two events, through a restart too.
    await pass(page, 1);
    if (tag !== "pipe-runner") await begin(page);
    await page.evaluate("told.length = 0; element.pause()");
    await page.evaluate("element.restart()");
    await page.evaluate("element.restart()");
    const pauses = (await page.evaluate("told")).filter((name) => name !== "start");
    assert.deepEqual([pauses, await page.evaluate("element.paused")], [["pause", "resume"], false]);
  });

  test(`<${tag}> pauses however it is hidden`, async () => {
    const page = await world.host(tag, properties);
    await page.evaluate(() => {
      document.body.innerHTML = "<dialog open><details open></details></dialog>";
      document.querySelector("details").append(element);
    });
    await begin(page);
    for (const [selector, attribute] of [
      [tag, "hidden"],
      ["dialog", "open"],
      ["details", "open"],
    ]) {
      const toggle = () =>
        page.locator(selector).evaluate((it, name) => it.toggleAttribute(name), attribute);
      assert.equal(await phase(page), "playing");
      await toggle();
      while ((await phase(page)) !== "paused");
      await toggle();
      await button(page, "Resume").waitFor();
      await pass(page, 0.6);
      await button(page, "Resume").click();
    }
  });
}

test("a host's pause outlasts an open card, and a listener may restart the game", async () => {
  const page = await world.host("pipe-runner", { level: 1 });
  await start(page);
  await button(page, "Help").click();
  await page.evaluate("element.pause()");
  await button(page, "Close").click();
  assert.equal(await phase(page), "paused");
  await page.evaluate(() => {
    element.resume();
    element.addEventListener("score", () => element.restart());
  });
  await pass(page, 0.6);
  await drag(page, FIRST);
  assert.equal(await phase(page), "countdown");
  assert.deepEqual(
    (await heard(page, "attempt")).map((log) => log.result.stars),
    [3],
  );
});

test("`muted` is the host's until the player chooses, and is not stored", async () => {
  const page = await world.host("net-walk", { muted: true });
  await button(page, "Turn sound on").waitFor();
  assert.equal(await page.evaluate(() => localStorage.getItem("pipe-runner-muted")), null);
  await button(page, "Turn sound on").click();
  assert.deepEqual(
    [await page.evaluate("element.muted"), await heard(page, "mute-change")],
    [false, [{ muted: false }]],
  );
  await page.evaluate("element.muted = true");
  await button(page, "Turn sound on").waitFor();
});

for (const storage of ["", "no-storage"]) {
  test(`two elements agree on one player's progress and the sound ${storage}`, async () => {
    const page = await world.open("/host.html");
    await page.evaluate((storage) => {
      document.body.innerHTML = `<pipe-runner player="a" level="1" ${storage}></pipe-runner>
        <pipe-runner player="a" screen="levels" ${storage}></pipe-runner>
        <pipe-runner player="b" screen="levels" ${storage}></pipe-runner>`;
    }, storage);
    await start(page);
    await drag(page, FIRST);
    await button(page, "Mute").first().click();
    const states = await page
      .locator("pipe-runner")
      .evaluateAll((all) =>
        all.map((it) => [it.muted, it.shadowRoot.textContent.includes("1050")]),
      );
    assert.deepEqual(states, [
      [true, true],
      [true, true],
      [true, false],
    ]);
  });
}

test("a campaign of custom levels is saved, restored and scored", async () => {
  const campaign = { levels: [corridor("a"), corridor("b"), corridor("c")], screen: "levels" };
  const page = await world.host("pipe-runner", campaign);
  await button(page, /Corridor a/).click();
  for (const _ of ["a", "b"]) {
    await start(page);
    await drag(page, ALONG);
    await pass(page, 0.6);
    await button(page, "Next level").click();
    await pass(page, 0.6);
  }
  assert.deepEqual(await heard(page, "platform-score"), [{ score: 1050 }, { score: 2100 }]);
  assert.deepEqual(await heard(page, "first-completion"), [{ event: "TNW_COMPLETE", level: 1 }]);
  const progress = (await heard(page, "progress-change")).at(-1);
  assert.equal(new Progress(progress).getCumulativeScore(), 0);

  await page.reload();
  for (const source of [{}, { noStorage: true, progress }]) {
    await mount(page, "pipe-runner", { ...campaign, ...source });
    await shows(page, "2100");
    assert.equal(await button(page, /Corridor c/).isEnabled(), true);
  }
});

test("an element has a size of its own in a flex row or a dialog, and fits a box that is given", async () => {
  const page = await world.open("/host.html", { viewport: { width: 1200, height: 800 } });
  const boxIn = async (markup) => {
    await page.evaluate((markup) => {
      document.body.innerHTML = markup.replace("@", '<pipe-runner level="1"></pipe-runner>');
      document.querySelector("dialog")?.showModal();
    }, markup);
    await button(page, "Start").waitFor();
    const { width, height } = await page.locator(".sheet").boundingBox();
    return [width, height];
  };
  const aside = '<aside style="flex: none; width: 500px; height: 50px"></aside>';
  assert.deepEqual(await boxIn('<div style="display: flex">@</div>'), [960, 720]);
  assert.deepEqual(await boxIn(`<div style="display: flex">${aside}@</div>`), [684, 720]);
  assert.deepEqual(
    await boxIn(`<div style="display: flex">${aside}<p style="flex: 1; margin: 0">@</p></div>`),
    [684, 720],
  );
  assert.deepEqual(await boxIn('<div style="height: 450px">@</div>'), [1184, 450]);
  const scrolled = await page.evaluate(() => {
    const element = document.querySelector("pipe-runner");
    element.scrollTop = 99;
    return element.scrollTop;
  });
  assert.equal(scrolled, 0);
  const column = "display: flex; flex-direction: column; height: 450px";
  assert.deepEqual(await boxIn(`<div style="${column}">${aside}@</div>`), [1184, 400]);
  for (const size of [
    { width: 1200, height: 800 },
    { width: 400, height: 600 },
  ]) {
    await page.setViewportSize(size);
    const [width] = await boxIn("<dialog>@</dialog>");
    const spill = await page
      .locator("dialog")
      .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
    assert.deepEqual([width > size.width * 0.7, spill], [true, [0, 0]]);
  }
});

test("a host's own content shows in the header and the results, and keeps its keys and focus", async () => {
  for (const [tag, { properties, begin, finish }] of Object.entries(GAMES)) {
    const innerHTML =
      '<textarea slot="header" aria-label="Notes"></textarea><a slot="results" href="#">Ranking</a>';
    const page = await world.host(tag, { ...properties, innerHTML });
    await begin(page);
    await page.getByLabel("Notes").pressSequentially("pp p");
    await pass(page, 0.5);
    await page.keyboard.press("p");
    assert.deepEqual(
      [await phase(page), await page.getByLabel("Notes").inputValue()],
      ["playing", "pp pp"],
    );
    assert.equal(await page.getByText("Ranking").isVisible(), false);
    await page.locator(tag).evaluate(finish);
    await pass(page, 2);
    await shows(page, "Ranking");
  }
});

test("a campaign with a catalogue level keeps the catalogue's score, and a new save starts afresh", async () => {
  const progress = { levelProgress: { level_9: { stars: 1, bestScore: 500 } } };
  const levels = [corridor("a"), 1];
  const page = await world.host("pipe-runner", {
    levels,
    level: levels[0],
    progress,
    noStorage: true,
  });
  await start(page);
  await drag(page, ALONG);
  assert.deepEqual(await heard(page, "platform-score"), [{ score: 500 + 1050 }]);
  await page.evaluate((progress) => void Object.assign(element, { progress }), progress);
  assert.equal(await page.evaluate("element.progress.customLevels"), undefined);
});

test("an element that is put back catches up with the others", async () => {
  const page = await world.host("pipe-runner", { screen: "levels" });
  await page.evaluate("window.first = element; undefined");
  await mount(page, "pipe-runner", { level: 1 });
  await start(page);
  await drag(page, FIRST);
  await button(page, "Mute").click();
  await page.evaluate("document.body.replaceChildren(first)");
  await shows(page, "1050");
  await button(page, "Turn sound on").waitFor();
});

test("a listener that deals again does not turn a win into an abandoned attempt", async () => {
  const page = await world.host(
    "net-walk",
    { netId: null, cols: 2, rows: 2, seed: 1 },
    { prepare: listen },
  );
  const { attempt } = await page.evaluate(() => {
    element.attemptCallback = (_, reason) => told.push(reason);
    element.addEventListener("bests-change", () => element.restart());
    const { game } = element;
    const solved = game.clone();
    while (!solved.result) solved.hint();
    for (const { x, y, steps } of solved.log().moves) game.rotate(x, y, steps);
    return game.log();
  });
  const told = await page.evaluate("told");
  assert.deepEqual(
    [told[1], told.at(-1).attempt, (await heard(page, "bests-change")).length],
    ["finished", attempt, 1],
  );
});

test("an error is reported once, however often the host renders again", async () => {
  const page = await world.host("pipe-runner", { level: 99 });
  for (const _ of [1, 2]) await page.evaluate("element.attemptCallback = () => {}");
  assert.equal((await heard(page, "game-error")).length, 1);
});

test("a fixed game has the host's actions in place of every way to another start", async () => {
  const ways = /Restart|Quit|New|settings|Back to|Autopilot/;
  const page = await world.open("/host.html", { viewport: { width: 1280, height: 720 } });
  for (const [tag, own] of [
    ["pipe-runner", { level: 1 }],
    ["net-walk", { noHint: true, noTimer: true }],
    ["pipe-mania", {}],
  ]) {
    const innerHTML = '<button slot="actions">Ours</button>';
    await mount(page, tag, { ...own, fixed: true, noStorage: true, innerHTML });
    if (tag === "net-walk") {
      for (const key of ["h", "Enter"]) await page.getByRole("application").press(key);
      const { moves, features } = await logOf(page);
      assert.deepEqual([moves.length, features.hint, features.timer], [1, false, false]);
      assert.equal(await page.getByText("Time", { exact: true }).count(), 0);
    } else {
      await start(page);
    }
    assert.equal(await button(page, "Ours").isVisible(), false, tag);
    await page.evaluate("element.pause()");
    await button(page, "Ours").waitFor();
    assert.equal(await button(page, ways).count(), 0, tag);
    await page.evaluate("element.fixed = false");
    await button(page, "Restart").waitFor();
  }
});
