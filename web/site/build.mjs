// Builds the static site into build/site, from the package in dist/. With --serve, serves it too.

import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { LEVEL_COUNT } from "piperunner";
import sirv from "sirv";

const SOURCE = fileURLToPath(new URL(".", import.meta.url));

/** @param {string} folder */
export async function buildSite(folder) {
  rmSync(folder, { recursive: true, force: true });
  await build({
    entryPoints: {
      site: join(SOURCE, "site.ts"),
      "solver-worker": join(SOURCE, "../../dist/solver-worker.js"),
    },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
  });
  // Each address gets a page of its own, so that any file server can answer a reload.
  const levels = Array.from({ length: LEVEL_COUNT }, (_, index) => `pipe-runner/play/${index + 1}`);
  for (const page of [
    "",
    "pipe-runner/levels",
    "pipe-runner",
    "netwalk",
    "pipe-mania",
    "pipe-runner/link",
    "editor",
    "replay",
    ...levels,
  ]) {
    mkdirSync(join(folder, page), { recursive: true });
    copyFileSync(join(SOURCE, "index.html"), join(folder, page, "index.html"));
  }
  copyFileSync(join(SOURCE, "index.html"), join(folder, "404.html"));
  for (const name of ["site.css", "icon.svg"]) copyFileSync(join(SOURCE, name), join(folder, name));
}

/** Serves a folder to this computer alone. @param {string} folder @param {number} port */
export function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true, single: true }));
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ server, url: `http://127.0.0.1:${server.address().port}` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = join(SOURCE, "../../build/site");
  await buildSite(folder);
  if (process.argv.includes("--serve")) {
    const { url } = await serve(folder, Number(process.env.PORT || 8000)).catch((error) => {
      console.error(`${error.message}. Choose another port: make play PORT=8001`);
      process.exit(1);
    });
    console.log(`Play at ${url}/pipe-runner/ and stop with Ctrl-C.`);
  }
}
