import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium, firefox } from "playwright-core";
import { buildSite, serve } from "../../web/site/build.mjs";

const EVENTS = [
  "attempt",
  "progress-change",
  "platform-score",
  "first-completion",
  "game-error",
  "solved",
  "round-end",
  "delivery-change",
  "board-change",
  "bests-change",
  "level-change",
  "move-change",
  "mute-change",
];

export const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";
/** The options of a test that needs touch or another part of Chromium's own protocol. */
export const CHROMIUM_ONLY = { skip: IS_FIREFOX };

function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
}

/** In either browser, nothing but the tests' own server can be reached. */
export function launch() {
  if (IS_FIREFOX) {
    // Playwright drives a stock Firefox over WebDriver BiDi. From 1.65 it needs a newer one than the ESR.
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX || findProgram("firefox-esr", "firefox"),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1, "network.dns.forceResolve": "127.0.0.1" },
    });
  }
  // The shell is the same engine with no window around it, and takes a fifth less time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return chromium.launch({
    executablePath: process.env.CHROMIUM || findProgram(...names),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/** Serves the site, beside a bare page at /host.html that loads the built package as it is. */
export function withBrowser({ expectedErrors } = {}) {
  const world = { folder: mkdtempSync(join(tmpdir(), "piperunner-")), errors: [] };
  before(async () => {
    await buildSite(world.folder);
    cpSync("dist", join(world.folder, "dist"), { recursive: true });
    const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <script type="module" src="/dist/elements.js"></script><body>`;
    writeFileSync(join(world.folder, "host.html"), page);
    writeFileSync(join(world.folder, "favicon.ico"), "");
    Object.assign(world, await serve(world.folder, 0), { browser: await launch() });
  });
  afterEach(async () => {
    for (const context of world.browser.contexts()) await context.close();
    const errors = world.errors.splice(0).filter((it) => !expectedErrors?.test(it));
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await world.browser?.close();
    world.server?.close();
    rmSync(world.folder, { recursive: true });
  });

  /** A page whose clock moves only by `pass`, so that no test depends on the machine's speed. */
  world.open = async (path, { context, prepare, hasRealClock, ...options } = {}) => {
    if (!context) {
      context = await world.browser.newContext({
        baseURL: world.url,
        reducedMotion: "reduce",
        ...options,
      });
      if (!hasRealClock) {
        await context.clock.install({ time: 1.9e12 });
        await context.clock.pauseAt(1.9e12 + 3.6e6);
      }
    }
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.TIMEOUT ?? 30_000));
    page.on("pageerror", (error) => world.errors.push(error.message));
    page.on("console", (it) => it.type() === "error" && world.errors.push(it.text()));
    await page.addInitScript((names) => {
      window.heard = Object.fromEntries(names.map((name) => [name, []]));
      for (const name of names) addEventListener(name, ({ detail }) => heard[name].push(detail));
    }, EVENTS);
    // Firefox runs it on a new tab's blank page too, which has no storage.
    const script = typeof prepare === "function" ? `(${prepare})()` : prepare;
    if (prepare) await page.addInitScript(`if (location.protocol === "http:") { ${script} }`);
    await page.goto(path);
    return page;
  };

  world.host = async (tag, properties, options) => {
    const page = await world.open("/host.html", options);
    await mount(page, tag, properties);
    return page;
  };
  return world;
}

/** Puts one element on the page, as `element`. */
export const mount = (page, tag, properties) =>
  page.evaluate(
    ([tag, properties]) => {
      window.element = Object.assign(document.createElement(tag), properties);
      document.body.replaceChildren(element);
    },
    [tag, properties],
  );

/** Calls `job` in the page with the game's element, on the site or on a host's page. */
export const withElement = (page, job, given) =>
  page
    .locator("pipe-runner, net-walk, pipe-mania, pipe-replay, level-editor")
    .first()
    .evaluate(job, given);
export const logOf = (page) => withElement(page, (element) => element.game.log());
export const notice = (page) => page.locator(".play > .notice").textContent();
export const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

export const pass = (page, seconds) => page.clock.runFor(seconds * 1000);
export const heard = (page, name) => page.evaluate((name) => heard[name], name);
export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const shows = (page, text) => page.getByText(text).first().waitFor();

export async function start(page) {
  await button(page, "Start").click();
  await pass(page, 3);
}

export async function positions(page, cells) {
  const board = page.getByRole("application").first();
  return board.evaluate(
    (svg, cells) =>
      cells.map(({ x, y }) => {
        const point = new DOMPoint(40 * x + 20, 40 * y + 20).matrixTransform(svg.getScreenCTM());
        return [point.x, point.y];
      }),
    cells,
  );
}

/** For a board in a frame, `page` is the one that has the mouse. */
export async function drag(game, cells, page = game) {
  const corner = page === game ? { x: 0, y: 0 } : await game.owner().boundingBox();
  const [first, ...rest] = (await positions(game, cells)).map(([x, y]) => [
    corner.x + x,
    corner.y + y,
  ]);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

export async function click(page, cell, options) {
  await page.mouse.click(...(await positions(page, [cell]))[0], options);
}

/** Playwright hears of no download from Firefox, so this takes the file as the page offers it. */
async function offeredFile(page, name) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.offered = new Promise((resolve) => {
      URL.createObjectURL = (file) => {
        resolve(file.text());
        return create(file);
      };
    });
  });
  await button(page, name).click();
  const path = "build/offered-file";
  writeFileSync(path, await page.evaluate("offered"));
  return path;
}

/** Presses a button, and gives the path of the file that comes of it. */
export async function download(page, name) {
  if (IS_FIREFOX) return offeredFile(page, name);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** A write reaches the browser a moment after the page makes it, and later still behind megabytes. */
async function untilStored(page) {
  const entries = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.startsWith("pipe-runner")),
  );
  const witness = await page.context().newPage();
  await witness.goto(new URL("/site.css", page.url()).href);
  await witness.waitForFunction(
    (all) => all.every(([key, text]) => localStorage[key] === text),
    entries,
  );
  await witness.close();
}

/** Kills a page's process, as a phone does to a tab: it gets to store and send nothing more. */
export async function die(page) {
  await untilStored(page);
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
}
