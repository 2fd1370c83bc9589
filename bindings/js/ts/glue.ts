/** @internal The generated glue, less its default export, a loader that would only add to the download. */
export * from "../generated/core.js";
