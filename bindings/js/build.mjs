// Builds dist/: the wasm module, its glue, the bundled API and its types.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const BUILT = join(process.env.CARGO_TARGET_DIR ?? "target", TARGET, "wasm");
const TSC = "node_modules/typescript/bin/tsc";
const GENERATED = "bindings/js/generated";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

/** @param {string} command @param {string[]} args */
function run(command, ...args) {
  // Standard output is npm's: `npm pack` prints the tarball's name there.
  execFileSync(command, args, { stdio: ["ignore", 2, 2] });
}

function buildWasm() {
  // Without rustup the target may be there already; if it is not, cargo says so.
  spawnSync("rustup", ["--quiet", "target", "add", TARGET], { stdio: ["ignore", 2, 2] });
  const packages = ["--package", "piperunner-js", "--package", "piperunner-unpack"];
  run("cargo", "build", ...packages, "--profile", "wasm", "--target", TARGET);
  const module = join(BUILT, "piperunner_js.wasm");
  run("cargo", "run", "--package", "piperunner-glue", "--", module, GENERATED);
  return readFileSync(`${GENERATED}/core_bg.wasm`);
}

/** @param {string} name @param {Record<string, unknown>} values */
function writeModule(name, values) {
  const entries = Object.entries(values);
  const code = entries.map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`);
  const typeOf = (value) => (typeof value === "string" ? "string" : JSON.stringify(value));
  const types = entries.map(([key, value]) => `export declare const ${key}: ${typeOf(value)};\n`);
  writeFileSync(`${GENERATED}/${name}.js`, code.join(""));
  writeFileSync(`${GENERATED}/${name}.d.ts`, types.join(""));
}

const wasm = buildWasm();
const core = await import("./generated/core.js");
core.initSync({ module: wasm });
writeModule("constants", JSON.parse(core.constants()));
writeModule("inline", {
  // Hex keeps its bytes in step, so it gzips smaller than base64 does.
  UNPACKER: readFileSync(join(BUILT, "piperunner_unpack.wasm"), "hex"),
  PACKED: readFileSync(`${GENERATED}/core_bg.wasm.lzma`, "base64"),
  SIZE: wasm.length,
});

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["index", "slim"].map((entry) => `bindings/js/ts/${entry}.ts`),
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  minifySyntax: true,
  minifyWhitespace: true,
  chunkNames: "shared-[hash]",
});
// These import the built engine, so a page that uses both has one copy of it.
const useBuiltEngine = {
  name: "use-built-engine",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^piperunner$/ }, () => ({ path: "./index.js", external: true })),
};
await build({
  entryPoints: ["web/elements.ts", "web/solver-worker.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  plugins: [useBuiltEngine],
});
copyFileSync(`${GENERATED}/core_bg.wasm`, "dist/piperunner.wasm");
run(process.execPath, TSC, "--project", "bindings/js");
run(process.execPath, TSC, "--project", "web");
// Lit is bundled, so the types that mention it would be of no use. The public ones do not.
for (const name of ["elements", "react", "element-types"]) {
  copyFileSync(`build/web-types/${name}.d.ts`, `dist/types/${name}.d.ts`);
}
