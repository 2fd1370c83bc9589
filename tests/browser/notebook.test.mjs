import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { button, cells, drag, launch, shows } from "./support.mjs";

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
  `from piperunner import netflow
finished = []
played = pr.play(level, player="me", height=400)
played.on_finish(finished.append)
played`,
  "net = pr.play(netflow.NetwalkGame(3, 3, seed=3), hint=False, height=400)\nnet",
  "mania = pr.play(netflow.ManiaGame(7, 7, preview=2).setup, height=400)\nmania",
  `print("Verified:", pr.verify(finished[0], level).ok, len(finished), played.logs == finished)
print("Turns:", net.game.hud.turns, net.logs[0]["features"]["hint"])
print("Run:", [move["op"] for move in mania.logs[0]["moves"]], mania.game.setup["preview"])
print("Players:", analysis.load(played.logs).attempts["player"].tolist())`,
];

function writeNotebook(path) {
  const blank = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
  const all = CELLS.map((source, index) => ({ ...blank, id: `cell-${index}`, source }));
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  writeFileSync(path, JSON.stringify({ cells: all, metadata, nbformat: 4, nbformat_minor: 5 }));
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

test("the replay and the games work in a live JupyterLab", { timeout: 300_000 }, async (t) => {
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

  async function showGame(tag) {
    await runCell();
    const game = page.locator(tag);
    await game.scrollIntoViewIfNeeded();
    return game;
  }
  const runner = await showGame("pipe-runner");
  await button(runner, "Start").click();
  await page.waitForFunction(() => document.querySelector("pipe-runner").game.phase === "playing");
  await drag(page, cells([0, 0], [1, 0], [2, 0], [3, 0]));
  await button(runner, "Replay").click({ delay: 600 });
  await runner.getByRole("slider", { name: "Move" }).waitFor();

  await page.getByText("net = pr.play").click();
  const net = await showGame("net-walk");
  await net.getByRole("application").press("Enter");
  assert.equal(await button(net, "Hint").count(), 0);
  await page.screenshot({ path: "build/screens/notebook-play.png" });

  await page.getByText("mania = pr.play").click();
  const mania = await showGame("pipe-mania");
  await button(mania, "Start").click();
  await mania.getByRole("application").press("f");

  await page.getByText('print("Verified').click();
  await runCell();
  await shows(page, "Verified: True 1 True");
  await shows(page, "Turns: 1 False");
  await shows(page, /Run: \['hurry'.*\] 2/);
  await shows(page, "Players: ['me']");
});
