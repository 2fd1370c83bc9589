// Builds the elements into dist/, beside the engine that they import, and into the Python package.

import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const ELEMENTS = {
  "pipe-runner": "./runner/element.js",
  "net-walk": "./netflow/netwalk.js",
  "pipe-mania": "./netflow/mania.js",
  "pipe-replay": "./replay/element.js",
  "level-editor": "./editor/element.js",
};
const EVERY = Object.values(ELEMENTS);
const COMMON = { bundle: true, target: "es2022", minify: true, logLevel: "error" };
export const NOTEBOOK_VIEWER = "python/piperunner/analysis/figures/widget.js";
const PYTHON_BUNDLE = "python/piperunner/_web";

/**
 * The source of an entry. Its `require` becomes a call that runs a module only then, so nothing
 * that needs a DOM runs on a server.
 *
 * @param {string[]} modules @param {boolean} isSlim
 */
function entrySource(modules, isSlim) {
  const define = modules.map((path) => `require("${path}");`).join("");
  // Waiting for the page's own modules lets the host's `init` go first.
  const fetchEngine = `require("./host/engine.js").waitFor(
    Promise.resolve().then(() => init(new URL("./piperunner.wasm", import.meta.url))));`;
  return `${isSlim ? 'import { init } from "piperunner/slim";' : 'import "piperunner";'}
    if (typeof document !== "undefined" && typeof customElements !== "undefined") {
      ${isSlim ? fetchEngine : ""} ${define}
    }`;
}

/** Every entry's source, by the name of its file. @param {string} prefix */
function entries(prefix) {
  const isSlim = prefix !== "";
  const links = 'export { levelFromLink, levelToLink } from "./level-link.js";';
  const sources = { [`${prefix}elements`]: entrySource(EVERY, isSlim) + links };
  for (const [tag, path] of Object.entries(ELEMENTS)) {
    sources[prefix + tag] = entrySource([path], isSlim);
  }
  return sources;
}

/** Gives esbuild the modules that have no file, and leaves it the ones that are built already. */
function sourcesPlugin(sources, external) {
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /./ }, ({ path }) => {
      if (path in external) return { path: external[path], external: true };
      return path in sources ? { path, namespace: "entry" } : undefined;
    });
    onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
      contents: sources[path],
      resolveDir: "web",
    }));
  };
  return { name: "sources", setup };
}

async function bundleToText(entry, options) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** The replay with no engine. Python gives it its captions, so it needs no other language. */
export function notebookViewer() {
  const banner = {
    js: "// Built from web/notebook/replay.ts by `make widget`. Change that, not this.",
  };
  return bundleToText("web/notebook/replay.ts", {
    format: "esm",
    external: ["./spanish/index.js"],
    banner,
  });
}

/** The tables as JSON, whole, for a translator to start from. */
async function writeTexts() {
  const { faultSentences, levels } = await import("piperunner");
  const load = async (language) => {
    const code = await bundleToText(`web/texts/${language}/index.ts`, { format: "esm" });
    return import(`data:text/javascript,${encodeURIComponent(code)}`);
  };
  const english = { ...(await load("english")).ENGLISH };
  for (const [code, sentence] of Object.entries(faultSentences()))
    english[`fault.${code}`] = sentence;
  for (const level of levels()) {
    for (const part of ["title", "description", "scenario"]) {
      english[`level.${level.id}.${part}`] = level[part];
    }
  }
  mkdirSync("dist/texts");
  for (const [name, table] of Object.entries({
    en: english,
    es: (await load("spanish")).SPANISH,
  })) {
    writeFileSync(`dist/texts/${name}.json`, `${JSON.stringify(table, null, 2)}\n`);
  }
}

/** The types that mention Lit would be of no use, since it is bundled. The public ones do not. */
export function copyTypes() {
  for (const path of ["types", "texts/english", "react", "level-link.d.ts"]) {
    cpSync(`build/web-types/${path}`, `dist/types/web/${path}`, { recursive: true });
  }
  const elements = `export type * from "./web/types/index.js";
export { levelFromLink, levelToLink } from "./web/level-link.js";\n`;
  writeFileSync("dist/types/elements.d.ts", elements);
}

/** The study's pages and the notebook's game. Each is one file, so it needs no more once offline. */
async function buildForPython(workerSource) {
  rmSync(PYTHON_BUNDLE, { recursive: true, force: true });
  await build({
    ...COMMON,
    format: "esm",
    outdir: PYTHON_BUNDLE,
    entryPoints: {
      participant: "web/study/participant/page.ts",
      researcher: "web/study/researcher/page.ts",
      notebook: "web/notebook/play.ts",
    },
    plugins: [sourcesPlugin(workerSource, {})],
  });
  cpSync("web/study/static", PYTHON_BUNDLE, { recursive: true });
  cpSync("web/site/icon.svg", `${PYTHON_BUNDLE}/icon.svg`);
  cpSync("dist/solver-worker.js", `${PYTHON_BUNDLE}/solver-worker.js`);
  cpSync("dist/texts/en.json", `${PYTHON_BUNDLE}/en.json`);
}

export async function buildElements() {
  const worker = await bundleToText("web/work/worker.ts", { format: "iife" });
  writeFileSync("dist/solver-worker.js", worker);
  const workerSource = {
    "./worker-source.js": `export const WORKER_SOURCE = ${JSON.stringify(worker)};`,
  };
  const useClient = { js: '"use client";' };

  for (const [format, extension] of [
    ["esm", ".js"],
    ["cjs", ".cjs"],
  ]) {
    const isModule = format === "esm";
    const engine = { piperunner: `./index${extension}`, "piperunner/slim": `./slim${extension}` };
    const inline = entries("");
    // Only test runners take CommonJS, so its one file stands for every entry.
    const own = isModule ? { ...inline, ...entries("slim-") } : { elements: inline.elements };
    const options = { ...COMMON, format, outdir: "dist", outExtension: { ".js": extension } };
    await build({
      ...options,
      entryPoints: Object.keys(own),
      splitting: isModule,
      chunkNames: "part-[hash]",
      plugins: [sourcesPlugin({ ...own, ...workerSource }, engine)],
    });

    for (const prefix of isModule ? ["", "slim-"] : [""]) {
      const source = 'import "elements"; export * from "./react/index.js";';
      const external = { react: "react", elements: `./${prefix}elements${extension}` };
      await build({
        ...options,
        entryPoints: { [`${prefix}react`]: "components" },
        banner: useClient,
        plugins: [sourcesPlugin({ components: source }, external)],
      });
    }
  }
  await writeTexts();
  await buildForPython(workerSource);
}

if (process.argv.includes("--widget")) writeFileSync(NOTEBOOK_VIEWER, await notebookViewer());
