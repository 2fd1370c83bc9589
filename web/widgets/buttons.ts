/** The kinds of button. */

import { html, nothing, type TemplateResult } from "lit";
import { type Icon, icon } from "./icons.js";

export function button(label: string, act: () => void): TemplateResult {
  return html`<button part="button" @click=${act}>${label}</button>`;
}

/** The one that a screen's focus starts on. */
export function mainButton(label: string, act: () => void): TemplateResult {
  return html`<button part="button primary" class="primary" data-focus @click=${act}>${label}</button>`;
}

export function toggle(label: string, isOn: boolean, act: () => void): TemplateResult {
  return html`<button part="button" class="toggle" aria-pressed=${Boolean(isOn)} @click=${act}>${label}</button>`;
}

export function iconButton(name: Icon, label: string, act: () => void, isDisabled = false) {
  return html`<button part="button" class="square" title=${label} aria-label=${label} ?disabled=${isDisabled} @click=${act}>${icon(name)}</button>`;
}

export function mainIconButton(name: Icon, label: string, act: () => void): TemplateResult {
  return html`<button part="button primary" class="primary square" data-focus title=${label} aria-label=${label} @click=${act}>${icon(name)}</button>`;
}

interface ToolOptions {
  /** A fuller name than there is room for. */
  label?: string;
  isOn?: boolean;
  isDisabled?: boolean;
}

/** An icon with a caption, in the rows beside a board. */
export function tool(
  name: Icon,
  caption: string,
  act: () => void,
  { label, isOn, isDisabled = false }: ToolOptions = {},
): TemplateResult {
  return html`<button part="button" class="tool toggle tool-${name}" title=${label ?? nothing} aria-label=${label ?? nothing}
    aria-pressed=${isOn ?? nothing} ?disabled=${isDisabled} @click=${act}>${icon(name)}<span>${caption}</span></button>`;
}
