/** Defines `<pipe-runner>`, `<net-walk>` and `<pipe-mania>`. On a server it does nothing. */

export type * from "./element-types.js";

declare function require(path: string): unknown;

// The bundler makes this a call that runs the module, which needs a DOM, only now.
if (typeof document !== "undefined" && typeof customElements !== "undefined") {
  require("./define.js");
}
