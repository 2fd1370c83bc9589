// The two themes, a host's variables and parts, and forced colours.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, Level, ManiaGame, NetwalkGame, solveLevel } from "piperunner";
import { button, mount, start, withBrowser } from "./support.mjs";

const world = withBrowser();
const styleOf = (locator, name) => locator.evaluate((it, name) => getComputedStyle(it)[name], name);

/** WCAG's ratio, of colours as the browser writes them. */
function contrast(...colours) {
  const luminance = (colour) => {
    const scale = colour.startsWith("rgb") ? 255 : 1;
    const [red, green, blue] = colour.match(/[\d.]+/g).map((text) => {
      const value = text / scale;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const colourOf = (page, name) =>
  page.locator(".sheet").evaluate((sheet, name) => {
    sheet.style.caretColor = `var(--${name})`;
    return getComputedStyle(sheet).caretColor;
  }, name);

test("the theme is the blueprint unless the attribute, or with `auto` the system, says light", async () => {
  const page = await world.host("net-walk", {});
  for (const [theme, colorScheme, expected] of [
    [null, "light", "dark"],
    ["light", "dark", "light"],
    ["auto", "light", "light"],
    ["auto", "dark", "dark"],
  ]) {
    await page.emulateMedia({ colorScheme });
    if (theme) await page.evaluate((theme) => element.setAttribute("theme", theme), theme);
    assert.equal(await styleOf(page.locator(".sheet"), "colorScheme"), expected);
  }
});

for (const theme of ["blueprint", "light"]) {
  test(`every colour of text, control and pipe meets WCAG AA in the ${theme} theme`, async () => {
    assert.equal(contrast("rgb(0, 0, 0)", "color(srgb 1 1 1)"), 21);
    const page = await world.host("pipe-replay", { theme });
    const faults = [];
    const expect = async (name, colour, grounds, least) => {
      const ratios = [];
      for (const ground of grounds) ratios.push(contrast(colour, await colourOf(page, ground)));
      return { name, colour, ratios, least };
    };
    for (const name of ["text", "muted", "accent", "green", "yellow", "amber", "red", "hatch"]) {
      const isText = name !== "hatch";
      const found = await expect(
        name,
        await colourOf(page, name),
        ["ground", "panel", "shadow"],
        isText ? 4.5 : 3,
      );
      if (Math.min(...found.ratios) < found.least) faults.push(found);
    }
    const onAccent = await expect(
      "on-accent",
      await colourOf(page, "on-accent"),
      ["accent", "red"],
      4.5,
    );
    if (Math.min(...onAccent.ratios) < 4.5) faults.push(onAccent);

    // Sixteen systems have every colour that there is.
    const rows = [..."ABCDEFGHIJKLMNOP"].map((letter) => `${letter}.${letter}`);
    const runner = new Game(Level.fromLetters(rows.join("\n")));
    for (const [id, route] of Object.entries(solveLevel(runner.level).routes))
      runner.route(id, route);
    const [unsolved, solved] = [0, 1].map(() => new NetwalkGame({ cols: 5, rows: 5 }));
    while (!solved.result) solved.hint();
    const mania = new ManiaGame({ cols: 7, rows: 7, lives: 1 });
    mania.tick(60);
    const paints = new Set();
    for (const game of [runner, unsolved, solved, mania]) {
      await mount(page, "pipe-replay", { theme, log: game.log(), move: 999, noMistakes: true });
      const pipes = page.locator(".board :is(.pipe, .water, .leak)");
      await pipes.first().waitFor({ state: "attached" });
      for (const it of await pipes.evaluateAll((all) =>
        all.map((it) => getComputedStyle(it).color),
      ))
        paints.add(it);
    }
    paints.delete(await colourOf(page, "shadow"));
    assert.ok(paints.size >= 19);
    for (const paint of paints) {
      // A pipe lies in a casing, on the floor.
      const found = await expect("a pipe", paint, ["panel", "shadow"], 3);
      if (Math.max(...found.ratios) < 3) faults.push(found);
    }
    assert.deepEqual(faults, []);
  });
}

test("no colour is written outside the palette, and the manual names each variable and part", () => {
  const files = readdirSync("web", { recursive: true }).filter((it) => it.endsWith(".ts"));
  const source = (file) => readFileSync(`web/${file}`, "utf8");
  const literal = /(?<![\w.])#[0-9a-f]{3,8}\b(?![(:])|\b(rgb|hsl)a?\(|: (black|white)\b/;
  assert.deepEqual(
    files.filter((it) => literal.test(source(it))),
    ["look/palette.ts"],
  );

  const manual = readFileSync("docs/looks.md", "utf8");
  const variables = source("look/palette.ts")
    .match(/(?<=: \[")[\w-]+/g)
    .map((it) => `--pr-${it}`);
  const parts = files
    .flatMap((it) => source(it).match(/(?<=part=")[a-z ]+/g) ?? [])
    .join(" ")
    .split(/ +/);
  assert.deepEqual(
    [...variables, ...parts].filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});

test("a host's variables and parts hold in either theme", async () => {
  for (const theme of ["blueprint", "light"]) {
    const page = await world.host("pipe-runner", { level: 1, theme });
    await page.addStyleTag({
      content: `pipe-runner { --pr-accent: rgb(1, 2, 3); --pr-plumbing-supply: rgb(4, 5, 6) }
        ::part(header) { background: rgb(7, 8, 9) }`,
    });
    assert.equal(await styleOf(button(page, "Start"), "backgroundColor"), "rgb(1, 2, 3)");
    await start(page);
    assert.equal(await styleOf(page.locator(".board .endpoint").first(), "color"), "rgb(4, 5, 6)");
    assert.equal(await styleOf(page.locator(".bar"), "backgroundColor"), "rgb(7, 8, 9)");
  }
});

test("in forced colours what is chosen still shows, and a board keeps its colours", async () => {
  const page = await world.host("net-walk", { seed: 1 }, { forcedColors: "active" });
  const grounds = ["Turn right", "Turn left"].map((name) =>
    styleOf(button(page, name), "backgroundColor"),
  );
  assert.ok(contrast(...(await Promise.all(grounds))) > 3);
  const floor = await styleOf(page.locator(".floor"), "fill");
  const wires = await page
    .locator(".pipe")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  assert.equal(new Set(wires).size, 2);
  assert.ok(wires.every((wire) => contrast(wire, floor) > 3));
});
