import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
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
];

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((it) => join(it, name)),
  );
  // Nothing but the tests' own server can be looked up.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({ executablePath: process.env.CHROMIUM || places.find(existsSync), args });
}

/** Serves the site, beside a bare page at /host.html that loads the built package as it is. */
export function withBrowser({ expectedErrors } = {}) {
  const world = { folder: mkdtempSync(join(tmpdir(), "piperunner-")), errors: [] };
  before(async () => {
    await buildSite(world.folder);
    cpSync("dist", join(world.folder, "dist"), { recursive: true });
    const page = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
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
  world.open = async (path, { context, prepare, ...options } = {}) => {
    if (!context) {
      context = await world.browser.newContext({
        baseURL: world.url,
        reducedMotion: "reduce",
        ...options,
      });
      await context.clock.install({ time: 1.9e12 });
      await context.clock.pauseAt(1.9e12 + 3.6e6);
    }
    const page = await context.newPage();
    page.on("pageerror", (error) => world.errors.push(error.message));
    page.on("console", (it) => it.type() === "error" && world.errors.push(it.text()));
    await page.addInitScript((names) => {
      window.heard = Object.fromEntries(names.map((name) => [name, []]));
      for (const name of names) addEventListener(name, ({ detail }) => heard[name].push(detail));
    }, EVENTS);
    if (prepare) await page.addInitScript(prepare);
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
  page.locator("pipe-runner, net-walk, pipe-mania").first().evaluate(job, given);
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

export async function drag(page, cells) {
  const [first, ...rest] = await positions(page, cells);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

export async function click(page, cell, options) {
  await page.mouse.click(...(await positions(page, [cell]))[0], options);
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
  await witness.goto("/site.css");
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
