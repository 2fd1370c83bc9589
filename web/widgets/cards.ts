/** Messages that ask the player for a decision. */

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "./icons.js";

/** A card over the board. */
export function overlay(title: string, body: unknown, isOpaque = false): TemplateResult {
  return html`<div class="overlay ${isOpaque ? "opaque" : ""}" role="dialog" aria-label=${title}>
    <div class="card"><h2>${title}</h2>${body}</div>
  </div>`;
}

export function mainButton(label: string, act: () => void): TemplateResult {
  return html`<button class="primary" data-focus @click=${act}>${label}</button>`;
}

export function errorScreen(error: Error, leave?: () => void): TemplateResult {
  return html`<section class="message" role="alert">
    ${icon("warning", "large")}
    <h2>This game cannot start</h2>
    <p>${error.message}</p>
    ${leave ? mainButton("Levels", leave) : nothing}
  </section>`;
}
