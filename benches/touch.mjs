// The JavaScript half of bench_touch.py: the milliseconds that each step of a drag takes on a phone.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { level, solveLevel } from "piperunner";
import { phone, touch } from "../tests/browser/finger.mjs";
import { button, launch, positions } from "../tests/browser/support.mjs";
import { VETERAN } from "../tests/browser/tour.mjs";
import { buildSite, serve } from "../web/site/build.mjs";

/** A quick finger's time from cell to cell. */
const STEP_MILLISECONDS = 60;

/** Runs in the page. A move is handled just before a frame, and a message comes just after one. */
function timeMoves() {
  window.times = [];
  const time = () => {
    const began = performance.now();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - began);
      port2.postMessage(null);
    });
  };
  addEventListener("pointermove", time, true);
}

const { levels, slowdown } = await json(process.stdin);
const folder = mkdtempSync(join(tmpdir(), "piperunner-"));
await buildSite(folder);
const { server, url } = await serve(folder, 0);
const browser = await launch();
const all = [];
for (const number of levels) {
  const page = await browser.newPage(phone());
  await page.addInitScript(VETERAN);
  await page.goto(`${url}/pipe-runner/play/${number}/`);
  await button(page, "Start").tap();
  await sleep(4000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.evaluate(timeMoves);
  const { routes } = solveLevel(level(number));
  for (const system of level(number).routingOrder) {
    for (const [index, point] of (await positions(page, routes[system])).entries()) {
      await touch(page, index ? "touchMove" : "touchStart", point);
      await sleep(STEP_MILLISECONDS);
    }
    await touch(page, "touchEnd");
  }
  await button(page, "Play again").waitFor();
  all.push(...(await page.evaluate("times")));
  await page.close();
}
await browser.close();
server.close();
rmSync(folder, { recursive: true });
console.log(JSON.stringify(all));
