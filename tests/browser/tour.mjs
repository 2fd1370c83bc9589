// Plays the site by touch through every screen and card, and calls `look` with the name of each.

import { level, levels, ManiaGame, solveBest, solveLevel } from "piperunner";
import { draw, holdCell, press, startByTouch, tapCell } from "./finger.mjs";
import { pass, withElement } from "./support.mjs";

const done = { stars: 2, bestScore: 800, bestTimeMs: 61_000, unlocked: true, attempts: 1 };
const levelProgress = Object.fromEntries(
  levels().map(({ id }) => [id, id === "level_32" ? { unlocked: true } : done]),
);
/** A script for `prepare` that gives the player every level. */
export const VETERAN = `localStorage["pipe-runner-state"] ??= '${JSON.stringify({ levelProgress })}'`;

async function visitCard(page, opener, look, name) {
  await press(page, opener);
  await look(name);
  await press(page, "Close");
}

export async function firstLevel(page, look) {
  await page.goto("/pipe-runner/");
  await look("menu");
  await press(page, "Play");
  await look("list");
  await press(page, /First Pipe Run/);
  await look("intro");
  await press(page, "Start");
  await look("countdown");
  await pass(page, 3.7);
  await look("guide");
  const route = solveLevel(level(1)).routes.CW;
  await draw(page, route.slice(0, -1));
  await tapCell(page, route.at(-1));
  await look("finished");
  await pass(page, 1);
  await look("results");
}

/** Level 32 with every penalty that it has, which fills each screen the most. */
export async function lastLevel(page, look) {
  await page.addInitScript(VETERAN);
  await page.goto("/pipe-runner/play/32/");
  await look("intro");
  await startByTouch(page);
  await look("start");
  const { routes } = solveLevel(level(32));
  const [first, second, ...rest] = level(32).routingOrder;
  await draw(page, routes[first].slice(0, 4));
  await press(page, new RegExp(`^Clear.*${first}`));
  await look("clear");
  await press(page, /Clear it/);
  await press(page, /^Hint/);
  await look("hint");
  await press(page, /Take it/);
  await pass(page, 0.5);
  for (const system of rest) await draw(page, routes[system]);
  await draw(page, routes[second].slice(0, -1));
  await look("penalties");
  await visitCard(page, "Help", look, "help");
  await press(page, "Pause");
  await look("paused");
  await press(page, "Restart");
  await look("question");
  await press(page, "Keep playing");
  await press(page, "Resume");
  await pass(page, 0.5);
  await draw(page, routes[second].slice(-2));
  await pass(page, 1);
  await look("results");
  await press(page, "Back to the levels");
  await look("list");
}

export async function bestRoutes(page, look) {
  await page.addInitScript(VETERAN);
  await page.goto("/pipe-runner/play/11/?show-best");
  await startByTouch(page);
  await look("start");
  const best = solveBest(level(11)).routes;
  await draw(page, best.DWV);
  await draw(page, solveLevel(level(11)).routes.CW);
  await pass(page, 1);
  await page.getByText("Best routes:").waitFor();
  await look("results");
}

export async function netwalk(page, look) {
  await page.goto("/netwalk/?cols=13&rows=11&seed=4&wrap=1");
  await look("guide");
  await tapCell(page, { x: 2, y: 2 });
  await holdCell(page, { x: 5, y: 4 });
  await tapCell(page, { x: 5, y: 4 });
  await look("locked");
  await visitCard(page, "Help", look, "help");
  if (await page.getByRole("button", { name: "Zoom" }).count()) {
    await press(page, "Zoom");
    await look("zoomed");
    await press(page, "Zoom");
  }
  if (await page.getByRole("button", { name: "Board settings" }).count()) {
    await press(page, "Board settings");
    await look("settings");
  }
  await visitCard(page, "Share or paste", look, "share");
  await page.reload();
  await look("restored");
  await press(page, "Resume");
  await withElement(page, ({ game }) => {
    while (!game.result) game.hint();
  });
  await look("solved");
  await page.goto("/netwalk/?cols=900&rows=7");
  await look("error");
}

/** Lays pipe where the engine suggests, until `isDone` holds of the game. */
export async function layPipe(page, isDone) {
  const now = async () => ManiaGame.restore(await withElement(page, (it) => it.game.snapshot()));
  for (let game = await now(); !isDone(game.hud); game = await now()) {
    await tapCell(page, game.grid.suggestPipe());
  }
}

export async function mania(page, look) {
  await page.goto("/pipe-mania/?cols=10&rows=7&seed=1&lives=2");
  await look("ready");
  await press(page, "Start");
  await pass(page, 0.5);
  await look("guide");
  await layPipe(page, ({ round }) => round.ahead > round.target);
  await press(page, "Hurry");
  await pass(page, 0.3);
  await look("hurried");
  await pass(page, 1.5);
  await look("won");
  await press(page, "Next level");
  await pass(page, 0.5);
  await layPipe(page, ({ round }) => round.ahead > 2);
  await visitCard(page, "Help", look, "help");
  if (await page.getByRole("button", { name: "Board settings" }).count()) {
    await visitCard(page, "Board settings", look, "settings");
  }
  await press(page, "Hurry");
  await pass(page, 1);
  await look("lost");
  await press(page, "Try again");
  await press(page, "Hurry");
  await pass(page, 1);
  await look("over");
  await page.goto("/pipe-mania/?cols=14&rows=10&seed=2&drain=1&level=5");
  await look("drain");
}
