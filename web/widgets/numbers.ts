/** How scores and times are shown. */

import { html, type TemplateResult } from "lit";

/** A figure over its name. */
export function stat(name: string, value: unknown): TemplateResult {
  return html`<div class="stat"><dt>${name}</dt><dd>${value}</dd></div>`;
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Points with their sign. */
export function signed(points: number): string {
  const size = Math.round(Math.abs(points) * 10) / 10;
  return size === 0 ? "0" : `${points < 0 ? "−" : "+"}${size}`;
}

export function outOf(part: number | string, whole: number | string): TemplateResult {
  return html`${part} <small>/ ${whole}</small>`;
}
