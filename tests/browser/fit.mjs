// What it means for a screen to fit, and to be accessible.

import assert from "node:assert/strict";
import axe from "axe-core";
import { withElement } from "./support.mjs";

/** Runs in the page. */
function findMisfits(element) {
  const root = (element.shadowRoot.querySelector(".inner") ?? element).shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const name = (it) => it.ariaLabel || it.textContent.trim().slice(0, 30) || it.className;
  const frame = element.getBoundingClientRect();
  const window = new DOMRect(0, 0, innerWidth, innerHeight);
  const isIn = (box, outer) =>
    box.left > outer.left - 1 &&
    box.top > outer.top - 1 &&
    box.right < outer.right + 1 &&
    box.bottom < outer.bottom + 1;
  const misfits = [];
  const expect = (isRight, it, fault) => isRight || misfits.push(`${name(it)}: ${fault}`);
  const expectInView = (it) => {
    const box = it.getBoundingClientRect();
    expect(isIn(box, window) && isIn(box, frame), it, "out of view");
  };

  for (const control of all("button, select, input, textarea").filter(
    (it) => !it.closest("[inert], [hidden]"),
  )) {
    const box = control.getBoundingClientRect();
    expect(box.width > 43.9 && box.height > 43.9, control, "too small");
    if (control.matches("button")) {
      expect(control.scrollWidth <= control.clientWidth + 1, control, "its text spills");
    }
    // Only the list of levels and the editor's forms are meant to be scrolled through.
    if (control.matches(".level, [role=tabpanel] *, .card:has(textarea) .scroll *")) continue;
    expectInView(control);
    const hit = root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    expect(control.contains(hit), control, "covered");
  }
  for (const part of all(
    ".play > :not(.title), .play .stat:not([role=tabpanel] *), .play .badges li, .play tfoot",
  )) {
    expectInView(part);
  }
  for (const part of all(
    ".play > :is(.notice, .figures, .controls), .play :is(.scroll:not([role=tabpanel]), .palette, .badges, .stats, .cover)",
  )) {
    const isWhole =
      part.scrollHeight < part.clientHeight + 3 && part.scrollWidth < part.clientWidth + 3;
    expect(isWhole, part, "cut off");
  }
  for (const part of all(".scroll, .message, figcaption, .stat, .gauge")) {
    expect(part.scrollWidth < part.clientWidth + 2, part, "too wide");
  }
  for (const board of all(".play .lens:not([data-zoomed]) .board")) {
    const box = board.getBoundingClientRect();
    expect(isIn(box, board.closest(".stage").getBoundingClientRect()), board, "off its stage");
    expect(Math.max(box.width, box.height) > (board.matches(".live") ? 200 : 110), board, "tiny");
  }
  return misfits;
}

export async function assertFits(page, what) {
  assert.deepEqual(await withElement(page, findMisfits), [], what);
}

/** It runs apart from the page's scripts, where the clock is real and no policy forbids it. */
export async function assertAccessible(page, what) {
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send("Page.getFrameTree");
  const world = await session.send("Page.createIsolatedWorld", {
    frameId: frameTree.frame.id,
    worldName: "axe",
  });
  const run = async (expression) => {
    const options = {
      contextId: world.executionContextId,
      awaitPromise: true,
      returnByValue: true,
    };
    return (await session.send("Runtime.evaluate", { expression, ...options })).result.value;
  };
  if (!(await run("'axe' in window"))) await run(axe.source);
  // axe gives no verdict on the contrast of text over a gradient, so the faint ruling is taken off.
  const setRuling = (image) =>
    page.locator(".sheet").evaluateAll((sheets, image) => {
      for (const { style } of sheets) style.backgroundImage = image;
    }, image);
  await setRuling("none");
  const { violations, passes } = await run("axe.run({ resultTypes: ['violations'] })");
  await setRuling("");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  assert.deepEqual(found, [], what);
  // A check that never saw inside the element would find nothing too.
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
  await session.detach();
}
