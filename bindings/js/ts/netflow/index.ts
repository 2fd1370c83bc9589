/** Everything in the netflow pack. */

export { PipeAutopilot, pipeAutopilot } from "./autopilot.js";
export * from "./constants.js";
export { createFlowGrid, FlowGrid } from "./grid.js";
export { ManiaGame } from "./mania.js";
export { NetwalkGame } from "./netwalk.js";
export { createPipeRun, PipeRun, pipeLevel } from "./run.js";
