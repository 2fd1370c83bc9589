/** The card that sends a board to someone else, and opens one that was sent. */

import { html, nothing, type TemplateResult } from "lit";
import { PipeRunnerError } from "piperunner";
import type { Shell } from "../shell/shell.js";
import { button } from "../widgets/buttons.js";

export interface NetIds {
  own: string;
  /** Returns or throws what is wrong with the ID, if anything is. */
  open(id: string): string | undefined;
}

export class Sharing {
  #status = "";

  constructor(
    readonly shell: Shell,
    readonly link: string | null,
    readonly netIds?: NetIds,
  ) {}

  render(): TemplateResult {
    const { link, netIds, shell } = this;
    const { text } = shell;
    const canSend = shell.isTouch && "share" in navigator;
    // Closing the system's sheet rejects, and is no fault.
    const send = (url: string) =>
      button(text("share.send"), () => navigator.share({ url }).catch(() => {}));
    return html`<p class="advice" role="status">${this.#status}</p>
      ${link ? this.#field(text("share.link"), link, canSend ? send(link) : nothing) : nothing}
      ${netIds ? this.#field(text("share.netId"), netIds.own, nothing) : nothing}
      ${netIds ? this.#pasteForm(netIds) : nothing}`;
  }

  #field(name: string, value: string, extra: unknown): TemplateResult {
    const select = (event: Event) => (event.target as HTMLInputElement).select();
    return html`<div class="field">
      <label><span class="eyebrow">${name}</span><input readonly .value=${value} @focus=${select} /></label>
      ${button(this.shell.text("share.copy"), () => this.#copy(value))}${extra}
    </div>`;
  }

  #pasteForm(netIds: NetIds): TemplateResult {
    const { text } = this.shell;
    const open = (event: SubmitEvent) => {
      event.preventDefault();
      const id = String(new FormData(event.target as HTMLFormElement).get("id"));
      try {
        this.#say(netIds.open(id) ?? "");
      } catch (error) {
        if (!(error instanceof PipeRunnerError)) throw error;
        this.#say(text("share.badId", { cause: error.faults[0]?.message ?? error.message }));
      }
    };
    return html`<form class="field" @submit=${open}>
      <label><span class="eyebrow">${text("share.paste")}</span>
        <input name="id" required autocomplete="off" autocapitalize="off" spellcheck="false" />
      </label>
      <button>${text("share.open")}</button>
    </form>`;
  }

  /** A page without HTTPS has no clipboard. */
  async #copy(value: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      this.#say(this.shell.text("share.copied"));
    } catch {
      this.#say(this.shell.text("share.copyByHand"));
    }
  }

  #say(status: string): void {
    this.#status = status;
    this.shell.redraw();
  }
}
