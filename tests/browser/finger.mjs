// Real touch events, which Chromium turns into pointer events, clicks and scrolling as a phone does.

import assert from "node:assert/strict";
import { button, pass, positions } from "./support.mjs";

export const phone = (width = 360, height = 640) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

const sessions = new WeakMap();

/** Each point is `[x, y]`, and is the finger of that number. */
export async function touch(page, type, ...points) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
  await sessions.get(page).send("Input.dispatchTouchEvent", { type, touchPoints });
}

export async function stroke(page, [first, ...rest]) {
  await touch(page, "touchStart", first);
  for (const point of rest) await touch(page, "touchMove", point);
  await touch(page, "touchEnd");
}

export function line([fromX, fromY], [toX, toY], steps = 6) {
  const along = (from, to, step) => from + ((to - from) * step) / steps;
  const point = (_, step) => [along(fromX, toX, step), along(fromY, toY, step)];
  return Array.from({ length: steps + 1 }, point);
}

export const draw = async (page, cells) => stroke(page, await positions(page, cells));
export const tapCell = (page, cell) => draw(page, [cell]);

export async function holdCell(page, cell) {
  await touch(page, "touchStart", ...(await positions(page, [cell])));
  await pass(page, 0.6);
  await touch(page, "touchEnd");
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Looks, and then taps a button where it is. Nothing is scrolled to reach it. */
export async function press(page, name) {
  await pass(page, 0.5);
  const target = button(page, name).and(page.locator(":not([inert] *)"));
  const [x, y] = await centreOf(target);
  const { width, height } = page.viewportSize();
  assert.ok(x > 0 && y > 0 && x < width && y < height, `${name} is out of view`);
  await page.touchscreen.tap(x, y);
}

export async function startByTouch(page, name = "Start") {
  await press(page, name);
  await pass(page, 3.7);
}
