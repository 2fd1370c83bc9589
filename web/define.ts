import { PipeMania } from "./netflow/mania.js";
import { NetWalk } from "./netflow/netwalk.js";
import { PipeRunner } from "./runner/element.js";

const ELEMENTS = { "pipe-runner": PipeRunner, "net-walk": NetWalk, "pipe-mania": PipeMania };

for (const [tag, element] of Object.entries(ELEMENTS)) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
