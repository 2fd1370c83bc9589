// What was stored with a release still opens, and what was public still is.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "piperunner";
import * as slim from "piperunner/slim";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const stored = (name) => read(`../stored/v1/${name}.json`);
const parse = (text) => JSON.parse(text, (key, value) => (key === "package" ? undefined : value));

test("stored documents open whole", () => {
  const readers = {
    level: engine.Level.fromJSON,
    save: engine.Progress.fromJSON,
    game: engine.Game.restore,
    grid: engine.FlowGrid.restore,
    run: engine.PipeRun.restore,
    autopilot: engine.PipeAutopilot.restore,
  };
  for (const [name, open] of Object.entries(readers)) {
    assert.deepEqual(parse(JSON.stringify(open(stored(name)))), parse(stored(name)));
  }
  const scores = ["log", "catalogue-log"].map((name) => engine.replay(stored(name)).result.score);
  assert.deepEqual(scores, [785, 990]);
});

/** The exports, and each member of the published classes and interfaces, the elements' included. */
function* publicNames() {
  yield* Object.keys(engine);
  yield* Object.keys(slim)
    .filter((name) => !(name in engine))
    .map((name) => `slim ${name}`);
  yield* Object.keys(JSON.parse(read("../../package.json")).exports);
  const folder = new URL("../../dist/types/", import.meta.url);
  const isPublic = (file) => /^(routing|netflow|elements)\/.*\.d\.ts$/.test(file);
  for (const file of readdirSync(folder, { recursive: true }).filter(isPublic)) {
    let owner;
    for (const line of read(new URL(file, folder)).split("\n")) {
      owner = /^\S/.test(line) ? /(?:class|interface) (\w+)/.exec(line)?.[1] : owner;
      const member = /^ {4}(?:(?:static|readonly|get|set) )*"?([\w-]+)"?[?:(<]/.exec(line);
      if (owner && member) yield `${owner}.${member[1]}`;
    }
  }
}

test("the public names are those on the list, from which none is ever removed", () => {
  const listed = read("../names/javascript.txt").trim().split("\n");
  assert.deepEqual([...new Set(publicNames())].sort(), listed);
});
