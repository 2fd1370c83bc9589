/** The card that gives a draft out as a file, or a level as a link. */

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../download.js";
import { levelToLink } from "../level-link.js";
import type { Frame } from "../shell/frame.js";
import { describeFault } from "../texts/faults.js";
import { mainButton } from "../widgets/buttons.js";
import { copyField } from "../widgets/fields.js";
import type { Drafting } from "./drafting.js";

export class SaveCard {
  #link: string | undefined;
  #status = "";

  /** `page` is the one that plays a link, if the host has one. */
  constructor(
    readonly frame: Frame,
    readonly drafting: Drafting,
    page: URL | null,
  ) {
    const { level } = drafting.verdict;
    if (!level) {
      this.#status = frame.text("editor.save.faults");
    } else if (page) {
      levelToLink(level).then(
        (fragment) => {
          this.#link = new URL(fragment, page).href;
          frame.redraw();
        },
        (error) =>
          this.#say(error.faults ? describeFault(error.faults[0], frame.text) : error.message),
      );
    }
  }

  render(): TemplateResult {
    const { text } = this.frame;
    const link = this.#link
      ? html`${copyField(text("editor.link"), this.#link, text, this.#say)}<p class="keys">${text("editor.link.help")}</p>`
      : nothing;
    return html`<p class="advice" role="status">${this.#status}</p>
      ${mainButton(text("editor.download"), () => this.#download())}${link}`;
  }

  #download(): void {
    const { draft, verdict } = this.drafting;
    const file = `${JSON.stringify(verdict.level ?? draft, null, 2)}\n`;
    download(
      `${draft.title.trim() || draft.id}.json`,
      new Blob([file], { type: "application/json" }),
    );
  }

  readonly #say = (status: string): void => {
    this.#status = status;
    this.frame.redraw();
  };
}
