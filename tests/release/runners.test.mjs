// A host's own tests, under Jest and Vitest with their default settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Project } from "./projects.mjs";

const PACKAGES = { engine: "piperunner", components: "piperunner/react", React: "react" };
const WITH_DOM = { ...PACKAGES, library: "@testing-library/react" };

const ENGINE_TEST = `
test("the engine plays and verifies", () => {
  const game = new engine.Game(engine.level(1));
  game.tick(30);
  game.hint();
  expect(game.result.score).toBe(990 - 200);
  expect(engine.verify(Buffer.from(JSON.stringify(game.log())), engine.level(1)).ok).toBe(true);
  expect(() => engine.level(33)).toThrow(engine.InputError);
  expect(components.PipeRunner.displayName).toBe("PipeRunner");
});`;

const DOM_TEST = `${ENGINE_TEST}
test("a component is played to its results, and reports no error", async () => {
  const scores = [];
  const complaints = [];
  console.error = (error) => complaints.push(String(error));
  const ref = React.createRef();
  const props = { ref, level: engine.level(1), onScore: ({ detail }) => scores.push(detail.score) };
  const { unmount } = library.render(React.createElement(components.PipeRunner, props));
  await library.waitFor(() => expect(ref.current.shadowRoot.textContent).toContain("First Pipe Run"));
  ref.current.shadowRoot.querySelector(".primary").click();
  ref.current.game.tick(3);
  await ref.current.updateComplete;
  ref.current.game.route("CW", engine.findOptimalPath(engine.level(1), "CW"));
  await library.waitFor(() => expect(ref.current.shadowRoot.textContent).toContain("Next level"));
  unmount();
  expect([scores.length, complaints]).toEqual([1, []]);
});`;

const lines = (packages, line) => Object.entries(packages).map(line).join("\n");
const required = (packages) => lines(packages, ([name, id]) => `const ${name} = require("${id}");`);
const imported = (packages) => lines(packages, ([name, id]) => `import * as ${name} from "${id}";`);

for (const react of [18, 19]) {
  const packages = [
    `react@${react}`,
    `react-dom@${react}`,
    "@testing-library/react",
    "@testing-library/dom",
  ];

  test(`Jest with React ${react}, as CommonJS and as modules, with and without jsdom`, () => {
    const jest = ["jest@30", "jest-environment-jsdom@30"];
    const project = new Project(`jest-${react}`, { packages: [...packages, ...jest] });
    const jsdom = "/** @jest-environment jsdom */\n";
    project.write({
      "required/node.test.cjs": required(PACKAGES) + ENGINE_TEST,
      "required/dom.test.cjs": jsdom + required(WITH_DOM) + DOM_TEST,
      "imported/node.test.js": imported(PACKAGES) + ENGINE_TEST,
      "imported/dom.test.js": jsdom + imported(WITH_DOM) + DOM_TEST,
    });
    for (const [folder, flags] of [
      ["required", ""],
      ["imported", "--experimental-vm-modules"],
    ]) {
      const report = project.npm(
        "exec",
        `--node-options=${flags}`,
        "--",
        "jest",
        "--json",
        `/${folder}/`,
      );
      assert.equal(JSON.parse(report).numPassedTests, 3);
    }
  });

  test(`Vitest with React ${react}, with and without jsdom`, () => {
    const project = new Project(`vitest-${react}`, {
      packages: [...packages, "vitest@4", "jsdom@26"],
    });
    const globals = 'import { expect, test } from "vitest";\n';
    project.write({
      "node.test.js": globals + imported(PACKAGES) + ENGINE_TEST,
      "dom.test.js": `// @vitest-environment jsdom\n${globals}${imported(WITH_DOM)}${DOM_TEST}`,
    });
    assert.match(project.npm("exec", "--", "vitest", "run", "--no-color"), /Tests +3 passed/);
  });
}
