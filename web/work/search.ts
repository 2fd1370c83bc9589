/** Runs one search off the main thread. */

import { wasmModule } from "piperunner/slim";
import { type Answer, type Input, type JobName, runJob } from "./jobs.js";

const SECONDS_IN_A_WORKER = 5;
/** Short enough not to be felt, and long enough to prove a catalogue level. */
const SECONDS_ON_THE_PAGE = 0.05;

let blobAddress: string | undefined;

async function fromFile(): Promise<Worker> {
  return new Worker(new URL("./solver-worker.js", import.meta.url), { type: "module" });
}

async function fromText(): Promise<Worker> {
  const { WORKER_SOURCE } = await import("./worker-source.js");
  blobAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Worker(blobAddress);
}

/**
 * A security policy may forbid a worker made from text, and a bundler or another origin may put the
 * file out of reach. Vite's dev server is known to: it moves this module away from the file. A way
 * that fails goes to the back.
 */
const ways = /\/deps\/[^/]+$/.test(import.meta.url) ? [fromText, fromFile] : [fromFile, fromText];

export class Search<Name extends JobName> {
  /** Undefined until the search has ended, and null if it ended with nothing. */
  answer: Answer<Name> | null | undefined;
  #worker: Worker | undefined;
  #isStopped = false;

  constructor(
    readonly name: Name,
    readonly input: Input<Name>,
    onAnswer: (answer: Answer<Name> | null) => void,
  ) {
    void this.#run().then((answer) => {
      if (this.#isStopped) return;
      this.answer = answer;
      onAnswer(answer);
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#worker?.terminate();
  }

  async #run(): Promise<Answer<Name> | null> {
    for (const way of [...ways]) {
      try {
        this.#worker = await way();
        return this.#isStopped ? null : await this.#ask(this.#worker);
      } catch {
        ways.push(...ways.splice(ways.indexOf(way), 1));
      } finally {
        this.#worker?.terminate();
      }
    }
    console.warn("piperunner: no worker could start, so a search was cut short on the page");
    return runJob(this.name, this.input, SECONDS_ON_THE_PAGE);
  }

  #ask(worker: Worker): Promise<Answer<Name> | null> {
    const { name, input } = this;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      worker.postMessage({ module: wasmModule(), name, input, seconds: SECONDS_IN_A_WORKER });
    });
  }
}
