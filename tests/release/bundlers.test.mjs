// The npm tarball in a browser, under a policy that allows no script but our own files and wasm.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, pass, shows, start, withBrowser } from "../browser/support.mjs";

const world = withBrowser();
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

function makeProject(name, engine, elements) {
  const folder = join(world.folder, name);
  const npm = (...args) => String(execFileSync("npm", args, { cwd: folder })).trim();
  const files = {
    "package.json": '{ "type": "module" }',
    "index.html": `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <script type="module" src="./main.js"></script>
      <output></output><pipe-runner level="1" show-best></pipe-runner>`,
    "main.js": `import * as engine from "${engine}"; import "${elements}";
      import { mainJob } from "./main-job.mjs";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => (document.querySelector("output").value = mainJob(engine) + data);
      worker.postMessage(", and in a worker ");`,
    "worker.js": `import * as engine from "${engine}"; import { mainJob } from "./main-job.mjs";
      onmessage = ({ data }) => postMessage(data + mainJob(engine));`,
  };
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  copyFileSync("tests/release/main-job.mjs", join(folder, "main-job.mjs"));
  npm("install", "--no-audit", "--no-fund", `./${npm("pack", "--silent", process.cwd())}`);
  return npm;
}

async function check(path) {
  const page = await world.open(path);
  await shows(page, "990 1, and in a worker 990 1");
  await start(page);
  await button(page, /Hint/).click();
  await button(page, /Take it/).click();
  const worker = page.waitForEvent("worker");
  await pass(page, 2);
  assert.match((await worker).url(), /solver-worker/);
  await shows(page, "Best routes: no better than yours");
}

test("a plain module script, and a worker", async () => {
  const dist = "./node_modules/piperunner/dist";
  makeProject("plain", `${dist}/index.js`, `${dist}/elements.js`);
  await check("/plain/");
});

test("a Vite build with no configuration", async () => {
  const npm = makeProject("vite", "piperunner", "piperunner/elements");
  npm("install", "--no-audit", "--no-fund", "vite@8");
  npm("exec", "--", "vite", "build", "--base=./");
  await check("/vite/dist/");
});
