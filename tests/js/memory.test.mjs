import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as yieldOnce } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createFlowGrid, createPipeRun, Game, initSync, level, Progress } from "piperunner/slim";

// V8 empties one class's finalizers in a turn. A batch not freed in time would look like a leak.
const FINALIZER_TURNS = 50;

test("a million dropped objects leak nothing", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  initSync(readFileSync("dist/piperunner.wasm"));
  const churn = async (batches) => {
    for (let batch = 0; batch < batches; batch++) {
      for (let seed = 0; seed < 2000; seed++) {
        new Game(level(8)).hint();
        new Progress().merge(new Progress());
        createFlowGrid({ cols: 5, rows: 5, seed });
        createPipeRun({ cols: 3, rows: 3, seed });
      }
      collect();
      for (let turn = 0; turn < FINALIZER_TURNS; turn++) {
        await yieldOnce();
      }
    }
    collect();
    // The wasm memory counts as external.
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = await churn(10);
  assert.ok((await churn(100)) - before < 8e6);
});
