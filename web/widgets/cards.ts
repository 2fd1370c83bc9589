/** Messages that ask the player for a decision. */

import { html, nothing, type TemplateResult } from "lit";
import { describeError } from "../texts/faults.js";
import type { Text, TextKey } from "../texts/text.js";
import { button, iconButton, mainButton } from "./buttons.js";
import { icon } from "./icons.js";

export interface Card {
  title: string;
  body(): unknown;
}

/** A card over the whole sheet. A tap beside it puts it away. */
export function card({ title, body }: Card, text: Text, close: () => void): TemplateResult {
  const closeFromOutside = ({ target, currentTarget }: Event) => {
    if (target === currentTarget) close();
  };
  return html`<div class="scrim" @click=${closeFromOutside}>
    <div class="card" part="card" role="dialog" aria-label=${title} tabindex="-1" data-focus>
      <div class="bar"><h2>${title}</h2>${iconButton("close", text("close"), close)}</div>
      <div class="scroll stack" tabindex="0" role="group" aria-label=${title}>${body()}</div>
    </div>
  </div>`;
}

/** Asks before play is given up. `action` names the button that does it. */
export function giveUpCard(
  warning: string,
  action: string,
  act: () => void,
  keep: () => void,
  text: Text,
): Card {
  const body = () => html`<p>${warning}</p>
    <div class="buttons">${button(action, act)}${mainButton(text("giveUp.no"), keep)}</div>`;
  return { title: text("giveUp.title"), body };
}

/** What takes the board's place while the clock is stopped. */
export function cover(title: string, body: unknown): TemplateResult {
  return html`<div class="cover" part="cover" role="dialog" aria-label=${title}>
    <div class="stack"><h2>${title}</h2>${body}</div>
  </div>`;
}

/** Until its language has come, it has no words. */
export function loadingScreen(text?: Text): TemplateResult {
  return html`<div class="message" role="status"><div class="spinner"></div><p>${text?.("loading")}</p></div>`;
}

export function errorScreen(
  error: Error,
  text: Text,
  wayOut: unknown = nothing,
  title: TextKey = "error.title",
): TemplateResult {
  return html`<div class="message" part="error" role="alert">
    ${icon("warning", "large")}
    <h2>${text(title)}</h2>
    <p>${describeError(error, text)}</p>
    ${wayOut}
  </div>`;
}
