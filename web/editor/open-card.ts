/** The card that starts another draft: blank, from the catalogue, generated, or the author's own. */

import { html, nothing, type TemplateResult } from "lit";
import { type Difficulty, generateLevel, level, levels, PipeRunnerError } from "piperunner/slim";
import { levelFromLink, packedIn } from "../level-link.js";
import type { Frame } from "../shell/frame.js";
import { prose } from "../texts/prose.js";
import { button } from "../widgets/buttons.js";
import { choice, labelled, numberField, textField } from "../widgets/fields.js";
import { blank, type Draft } from "./draft.js";
import { describeUnreadable } from "./faults.js";
import { difficulties } from "./panels.js";
import { readDraft } from "./reading.js";

const EXAMPLE = "A..#B\n.....\nB...A";
const LARGEST_SEED = 2 ** 32 - 1;
/** One byte past the engine's limit on a file, which is all that it takes to refuse one. */
const MOST_BYTES_READ = 2 ** 26 + 1;

export class OpenCard {
  #number = 1;
  #difficulty: Difficulty = "medium";
  #seed = 1 + Math.floor(Math.random() * 9999);
  #pasted = "";
  #error: PipeRunnerError | undefined;
  /** A file of several puzzles, which waits for the author to pick one. */
  #several: { count: number; puzzle: number; read(puzzle: number): Draft } | undefined;

  constructor(
    readonly frame: Frame,
    readonly use: (draft: Draft) => void,
  ) {}

  render(): TemplateResult {
    const { text } = this.frame;
    const open = (make: () => Draft | Promise<Draft>, label = text("share.open")) =>
      button(label, () => this.#open(make));
    const titles = levels().map((it) => {
      const name = `${text.number(it.number ?? 0)}. ${prose(it, "title", text)}`;
      return [it.number ?? 0, name] as const;
    });
    const catalogue = choice(titles, this.#number, (number) => {
      this.#number = number;
    });
    const tiers = choice(difficulties(text), this.#difficulty, (difficulty) => {
      this.#difficulty = difficulty;
    });
    const reseed = (seed = 0) => {
      this.#seed = seed;
    };
    const paste = (pasted: string) => {
      this.#pasted = pasted;
    };
    const seeds = { least: 0, most: LARGEST_SEED, isRequired: true };
    return html`${this.#problem()}
      <div class="halves">
        <div class="stack">
          <div class="buttons">
            ${open(() => blank(text("editor.untitled")), text("editor.blank"))}${this.#fileButton()}
          </div>
          <div class="field">${labelled(text("editor.catalogue"), catalogue)}${open(() => this.#copy(), text("editor.copy"))}</div>
          <div class="field">
            ${labelled(text("editor.difficulty"), tiers)}${numberField(text("settings.seed"), this.#seed, reseed, text, seeds)}
            ${open(() => this.#generate(), text("editor.generate"))}
          </div>
        </div>
        <div class="stack">
          <div class="field">
            ${textField(text("editor.paste"), this.#pasted, paste, { lines: 3, example: EXAMPLE })}${open(() => this.#readPasted())}
          </div>
          <p class="keys">${text("editor.open.help")}</p>
        </div>
      </div>`;
  }

  #problem(): unknown {
    const { text } = this.frame;
    const several = this.#several;
    if (!several) {
      return html`<p class="advice problem" role="alert">${this.#error ? describeUnreadable(this.#error, text) : nothing}</p>`;
    }
    const pick = (puzzle = 1) => {
      several.puzzle = puzzle;
    };
    const label = text("editor.puzzle", { count: several.count });
    return html`<div class="field" role="alert">
      ${numberField(label, several.puzzle, pick, text, { most: several.count, isRequired: true })}
      ${button(text("editor.pick"), () => this.#open(() => several.read(several.puzzle)))}
    </div>`;
  }

  #fileButton(): TemplateResult {
    const browse = ({ currentTarget }: Event) =>
      ((currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
    const read = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      if (!file) return;
      void this.#open(async () => {
        const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
        input.value = "";
        return this.#read(bytes, file.name.replace(/(?<=.)\.\w+$/, ""));
      });
    };
    return html`<button part="button" @click=${browse}>${this.frame.text("editor.file")}</button>
      <input type="file" hidden @change=${read} />`;
  }

  /** A copy has an id of its own, so that its logs are not taken for the catalogue level's. */
  #copy(): Draft {
    const { text } = this.frame;
    const original = level(this.#number);
    return {
      ...readDraft(original),
      id: blank("").id,
      title: prose(original, "title", text),
      description: prose(original, "description", text),
      scenario: prose(original, "scenario", text),
    };
  }

  #generate(): Draft {
    const title = this.frame.text("editor.generated", { seed: String(this.#seed) });
    return { ...readDraft(generateLevel(this.#difficulty, this.#seed)), title };
  }

  async #readPasted(): Promise<Draft> {
    const pasted = this.#pasted;
    const isLink = !/\n|[{]/.test(pasted.trim()) && packedIn(pasted) !== null;
    if (isLink) return readDraft(await levelFromLink(pasted));
    const { id, title } = blank(this.frame.text("editor.untitled"));
    const draft = this.#read(pasted, id);
    return draft.title === id ? { ...draft, title } : draft;
  }

  #read(file: string | Uint8Array, name: string): Draft {
    try {
      return readDraft(file, name);
    } catch (error) {
      const [fault] = error instanceof PipeRunnerError ? error.faults : [];
      if (fault?.code === "several-puzzles") {
        const read = (puzzle: number) => readDraft(file, `${name}_${puzzle}`, puzzle);
        this.#several = { count: Number(fault.values.count), puzzle: 1, read };
      }
      throw error;
    }
  }

  async #open(make: () => Draft | Promise<Draft>): Promise<void> {
    this.#several = undefined;
    try {
      this.use(await make());
    } catch (error) {
      if (!(error instanceof PipeRunnerError)) throw error;
      this.#error = error;
      this.frame.redraw();
      this.frame.element.renderRoot.querySelector(".card > .scroll")?.scrollTo(0, 0);
    }
  }
}
