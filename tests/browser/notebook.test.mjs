import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { button, launch, shows } from "./support.mjs";

const BIN = resolve(".venv/bin");
// A walker steps into a dead end, and comes back.
const CELLS = [
  `import pandas as pd
import piperunner as pr
from piperunner import analysis

level = pr.Level.from_letters("A..A\\n#.##")
steps = pd.DataFrame({"x": [0, 1, 1, 1, 2, 3], "y": [0, 0, 1, 0, 0, 0]})
study = analysis.from_steps(steps.assign(player="p", level=level.id), levels=[level])
widget = study.replay(0)
widget`,
  'print("Python has move", widget.move)\nwidget.move = 2',
];

function writeNotebook(path) {
  const blank = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
  const cells = CELLS.map((source, index) => ({ ...blank, id: `cell-${index}`, source }));
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  writeFileSync(path, JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }));
}

/** It keeps all of its files in `folder`, and asks nothing of any other host. */
function startLab(folder) {
  const options = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    `--ServerApp.root_dir=${folder}`,
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const env = { HOME: folder, PATH: BIN + delimiter + process.env.PATH };
  return spawn(join(BIN, "jupyter-lab"), options, { env, stdio: ["ignore", "ignore", "pipe"] });
}

function addressOf(lab) {
  return new Promise((found, failed) => {
    let said = "";
    lab.stderr.on("data", (text) => {
      said += text;
      const match = said.match(/(http:\/\/127\.0\.0\.1:\d+\/lab)(\?token=\w+)\s/);
      if (match) found(`${match[1]}/tree/replay.ipynb${match[2]}`);
    });
    lab.on("error", failed);
    lab.on("exit", () => failed(new Error(said)));
  });
}

/** JupyterLab prints its address before it listens there. */
async function untilListening(address, signal) {
  for (;;) {
    try {
      return await fetch(new URL("/api", address), { signal });
    } catch (error) {
      if (error.cause?.code !== "ECONNREFUSED") throw error;
      await pause(100);
    }
  }
}

test("the replay widget works both ways in a live JupyterLab", { timeout: 300_000 }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "piperunner-"));
  writeNotebook(join(folder, "replay.ipynb"));
  const browser = await launch();
  const lab = startLab(folder);
  const stopped = once(lab, "exit");
  t.after(async () => {
    await browser.close();
    lab.kill();
    await stopped;
    rmSync(folder, { recursive: true });
  });

  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(60_000);
  const address = await addressOf(lab);
  await untilListening(address, t.signal);
  await page.goto(address);
  await shows(page, "| Idle");
  const runCell = () =>
    page.evaluate(() => jupyterapp.commands.execute("notebook:run-cell-and-select-next"));
  await runCell();

  const picture = page.locator("pipe-replay-view").getByRole("img", { name: "Player" });
  async function dotsAt(caption) {
    await shows(page, caption);
    return picture.locator(".abandoned").count();
  }
  const atFirst = await dotsAt("Before the first of 6 moves");
  await button(page, "Next mistake").click();
  await shows(page, /Move 3 of 6.*dead end/);
  await button(page.locator("pipe-replay-view"), "Play").click();
  assert.ok((await dotsAt("Move 6 of 6")) > atFirst, "the abandoned branch is drawn");
  await page.getByRole("slider", { name: "Move" }).press("ArrowLeft");
  await shows(page, "Move 5 of 6");

  await page.screenshot({ path: "build/screens/notebook.png" });

  await page.getByText("Python has move").click();
  await runCell();
  await shows(page, "Python has move 5");
  await shows(page, "Move 2 of 6");
});
