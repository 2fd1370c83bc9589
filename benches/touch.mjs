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

/** Runs in the page. It times each job's script, and then the frame that draws what it did. */
function timeJobs() {
  const element = document.querySelector("pipe-runner");
  const withFrame = (times, script) =>
    requestAnimationFrame(() => {
      const began = performance.now();
      const { port1, port2 } = new MessageChannel();
      // A message arrives just after the frame has been painted.
      port1.onmessage = () => times.push([script, script + performance.now() - began]);
      port2.postMessage(null);
    });
  window.times = { steps: [], redraws: [] };
  let began;
  const begin = () => {
    began = performance.now();
  };
  addEventListener("pointermove", begin, true);
  addEventListener("pointermove", () => withFrame(times.steps, performance.now() - began));
  const { performUpdate } = element;
  element.performUpdate = () => {
    const began = performance.now();
    performUpdate.call(element);
    withFrame(times.redraws, performance.now() - began);
  };
}

const { levels, slowdown } = await json(process.stdin);
const folder = mkdtempSync(join(tmpdir(), "piperunner-"));
await buildSite(folder);
const { server, url } = await serve(folder, 0);
const browser = await launch();
const all = { steps: [], redraws: [] };
for (const number of levels) {
  const page = await browser.newPage(phone());
  await page.addInitScript(VETERAN);
  await page.goto(`${url}/pipe-runner/play/${number}/`);
  await button(page, "Start").tap();
  await sleep(4000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.evaluate(timeJobs);
  const { routes } = solveLevel(level(number));
  for (const system of level(number).routingOrder) {
    for (const [index, point] of (await positions(page, routes[system])).entries()) {
      await touch(page, index ? "touchMove" : "touchStart", point);
      await sleep(STEP_MILLISECONDS);
    }
    await touch(page, "touchEnd");
  }
  const { steps, redraws } = await page.evaluate("times");
  all.steps.push(...steps);
  all.redraws.push(...redraws);
  await button(page, "Play again").waitFor();
  await page.close();
}
await browser.close();
server.close();
rmSync(folder, { recursive: true });
console.log(JSON.stringify(all));
