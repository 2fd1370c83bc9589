/** How figures are shown. */

import { html, type TemplateResult } from "lit";

/** A figure over its name. */
export function stat(name: string, value: unknown): TemplateResult {
  return html`<div class="stat"><dt>${name}</dt><dd><bdi dir="ltr">${value}</bdi></dd></div>`;
}

export function outOf(part: string, whole: string): TemplateResult {
  return html`${part} <small>/ ${whole}</small>`;
}
