/** The worker that searches run in. The page sends it the engine, ready compiled. */

import { initSync } from "piperunner/slim";
import { runJob } from "./jobs.js";

addEventListener("message", ({ data: { module, name, input, seconds } }) => {
  initSync(module);
  postMessage(runJob(name, input, seconds));
});

// A browser that cannot pass the module on says so here, and the page hears of an error.
addEventListener("messageerror", () => {
  throw new Error("the engine did not reach the worker");
});
