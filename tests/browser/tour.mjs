// Plays the site by touch through every screen and card, and calls `look` with the name of each.
// `say` gives a text of the page's language by its key.

import { level, levels, ManiaGame, solveBest, solveLevel } from "piperunner";
import { draw, holdCell, press, startByTouch, tapCell } from "./finger.mjs";
import { button, cells, pass, withElement } from "./support.mjs";

const done = { stars: 2, bestScore: 800, bestTimeMs: 61_000, unlocked: true, attempts: 1 };
const levelProgress = Object.fromEntries(
  levels().map(({ id }) => [id, id === "level_32" ? { unlocked: true } : done]),
);
/** A script for `prepare` that gives the player every level. */
export const VETERAN = `localStorage["pipe-runner-state"] ??= '${JSON.stringify({ levelProgress })}'`;

async function visitCard(page, opener, name, look, say) {
  await press(page, opener);
  await look(name);
  await press(page, say("close"));
}

async function watchReplay(page, say) {
  await press(page, say("replay.open"));
  await page.getByRole("slider").waitFor();
  await pass(page, 1);
}

export async function firstLevel(page, look, say) {
  await page.goto("/pipe-runner/");
  await look("menu");
  await press(page, say("menu.play"));
  await look("list");
  await press(page, say("level.level_1.title", "within"));
  await look("intro");
  await press(page, say("start"));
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
export async function lastLevel(page, look, say) {
  await page.addInitScript(VETERAN);
  await page.goto("/pipe-runner/play/32/");
  await look("intro");
  await startByTouch(page, say("start"));
  await look("start");
  const { routes } = solveLevel(level(32));
  const [first, second, ...rest] = level(32).routingOrder;
  await draw(page, routes[first].slice(0, 4));
  await press(
    page,
    new RegExp(`(${say("clear.label").source}|${say("system.clear").source})(?<=${first})`),
  );
  await look("clear");
  await press(page, say("ask.clear.yes"));
  await press(page, say("hint.priced"));
  await look("hint");
  await press(page, say("ask.hint.yes"));
  await pass(page, 0.5);
  for (const system of rest) await draw(page, routes[system]);
  await draw(page, routes[second].slice(0, -1));
  await look("penalties");
  await visitCard(page, say("help"), "help", look, say);
  await press(page, say("pause"));
  await look("paused");
  await press(page, say("restart"));
  await look("question");
  await press(page, say("giveUp.no"));
  await press(page, say("resume"));
  await pass(page, 0.5);
  await draw(page, routes[second].slice(-2));
  await pass(page, 1);
  await look("results");
  await press(page, say("back.levels"));
  await look("list");
}

export async function bestRoutes(page, look, say) {
  await page.addInitScript(VETERAN);
  await page.goto("/pipe-runner/play/11/?show-best");
  await startByTouch(page, say("start"));
  await look("start");
  const best = solveBest(level(11)).routes;
  await draw(page, best.DWV);
  await draw(page, solveLevel(level(11)).routes.CW);
  await pass(page, 1);
  await page.getByText(say("best.proved")).waitFor();
  await look("results");
  await watchReplay(page, say);
  await press(page, say("replay.best.label"));
  await page.getByRole("img", { name: say("replay.best.label") }).waitFor();
  await press(page, say("replay.nextMistake"));
  await look("replay");
}

export async function netwalk(page, look, say) {
  await page.goto("/netwalk/?cols=13&rows=11&seed=4&wrap=1");
  await look("guide");
  await tapCell(page, { x: 2, y: 2 });
  await holdCell(page, { x: 5, y: 4 });
  await tapCell(page, { x: 5, y: 4 });
  await look("locked");
  await visitCard(page, say("help"), "help", look, say);
  if (await page.getByRole("button", { name: say("zoom") }).count()) {
    await press(page, say("zoom"));
    await look("zoomed");
    await press(page, say("zoom"));
  }
  if (await page.getByRole("button", { name: say("settings.title") }).count()) {
    await press(page, say("settings.title"));
    await look("settings");
  }
  await visitCard(page, say("share.orPaste"), "share", look, say);
  await page.reload();
  await look("restored");
  await press(page, say("resume"));
  await withElement(page, ({ game }) => {
    while (!game.result) game.hint();
  });
  await look("solved");
  await watchReplay(page, say);
  await look("replay");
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

export async function mania(page, look, say) {
  await page.goto("/pipe-mania/?cols=10&rows=7&seed=1&lives=2");
  await look("ready");
  await press(page, say("start"));
  await pass(page, 0.5);
  await look("guide");
  await layPipe(page, ({ round }) => round.ahead > round.target);
  await press(page, say("mania.hurry"));
  await pass(page, 0.3);
  await look("hurried");
  await pass(page, 1.5);
  await look("won");
  await press(page, say("results.next"));
  await pass(page, 0.5);
  await layPipe(page, ({ round }) => round.ahead > 2);
  await visitCard(page, say("help"), "help", look, say);
  if (await page.getByRole("button", { name: say("settings.title") }).count()) {
    await visitCard(page, say("settings.title"), "settings", look, say);
  }
  await press(page, say("mania.hurry"));
  await pass(page, 1);
  await look("lost");
  await press(page, say("mania.retry"));
  await press(page, say("mania.hurry"));
  await pass(page, 1);
  await look("over");
  await watchReplay(page, say);
  await press(page, say("replay.next"));
  await look("replay");
  await page.goto("/pipe-mania/?cols=14&rows=10&seed=2&drain=1&level=5");
  await look("drain");
}

export async function editor(page, look, say) {
  const openPanel = async (name) => {
    await page.getByRole("tab", { name: say(`editor.tab.${name}`) }).tap();
    await look(name);
  };
  await page.goto("/replay/");
  await look("no-replay");
  await page.goto("/editor/");
  await look("blank");
  await press(page, say("editor.open"));
  await look("open");
  await page.getByRole("combobox", { name: say("editor.catalogue") }).selectOption({ index: 22 });
  await button(page, say("editor.copy")).tap();
  await draw(page, cells([0, 0], [0, 2]));
  await look("fault");
  await press(page, say("netwalk.undo"));
  await pass(page, 0.3);
  await page.locator(".notice", { hasText: say("editor.threeStars") }).waitFor();
  await openPanel("systems");
  await openPanel("level");
  await page.getByRole("tab").last().tap();
  await button(page, say("replay.best.label")).tap();
  await openPanel("check");
  await press(page, say("editor.save"));
  await page.getByRole("textbox", { name: say("editor.link") }).waitFor();
  await look("save");
  await press(page, say("close"));
  await press(page, say("editor.play"));
  await look("trial");
  await page.goto("/pipe-runner/link/#level=eJyrVspM");
  await page.getByRole("alert").waitFor();
  await look("damaged-link");
}
