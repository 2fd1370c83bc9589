/** Fields with their labels. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Text } from "../texts/text.js";
import { button } from "./buttons.js";

export function labelled(name: string, control: unknown): TemplateResult {
  return html`<label><span class="eyebrow">${name}</span>${control}</label>`;
}

/** A list to pick from. Each choice is its value and its name. */
export function choice<Value extends string | number>(
  choices: readonly (readonly [Value, string])[],
  chosen: Value | undefined,
  pick: (value: Value) => void,
  label?: string,
): TemplateResult {
  const change = ({ target }: Event) => {
    const [value] = choices[(target as HTMLSelectElement).selectedIndex] ?? [];
    if (value !== undefined) pick(value);
  };
  const options = choices.map(
    ([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`,
  );
  return html`<select aria-label=${label ?? nothing} @change=${change}>${options}</select>`;
}

/** A value to be copied. `say` is told how that went. */
export function copyField(
  name: string,
  value: string,
  text: Text,
  say: (status: string) => void,
  extra: unknown = nothing,
): TemplateResult {
  const select = (event: Event) => (event.target as HTMLInputElement).select();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      say(text("share.copied"));
    } catch {
      // A page without HTTPS has no clipboard.
      say(text("share.copyByHand"));
    }
  };
  return html`<div class="field">
    ${labelled(name, html`<input readonly dir="ltr" .value=${value} @focus=${select} />`)}
    ${button(text("share.copy"), copy)}${extra}
  </div>`;
}

interface TextOptions {
  /** In characters. */
  longest?: number;
  /** With these it is a box of several lines. */
  lines?: number | undefined;
  /** With one, it is for a grid or a file, and not for prose. */
  example?: string;
}

/** `change` is called at every key. */
export function textField(
  name: string,
  value: string,
  change: (value: string) => void,
  { longest, lines, example }: TextOptions = {},
): TemplateResult {
  const isCode = example !== undefined;
  const type = ({ target }: Event) => change((target as HTMLInputElement).value);
  const control = lines
    ? html`<textarea class=${isCode ? "code" : ""} dir=${isCode ? "ltr" : "auto"} spellcheck=${!isCode}
        autocorrect=${isCode ? "off" : "on"}
        rows=${lines} placeholder=${example ?? nothing} maxlength=${longest ?? nothing} .value=${live(value)} @input=${type}></textarea>`
    : html`<input dir="auto" maxlength=${longest ?? nothing} .value=${live(value)} @input=${type} />`;
  return labelled(name, control);
}

interface NumberOptions {
  least?: number;
  most: number;
  isRequired?: boolean;
  /** Whether it waits for Enter or the focus to leave, where a half-typed number would do harm. */
  isCareful?: boolean;
  /** What it comes to if it is left empty. */
  usual?: number | undefined;
}

/** A whole number. `change` is given each valid one, or undefined for none. Any other is marked. */
export function numberField(
  name: string,
  value: number | undefined,
  change: (value: number | undefined) => void,
  text: Text,
  { least = 1, most, isRequired = false, isCareful, usual }: NumberOptions,
): TemplateResult {
  const enter = ({ type, target }: Event) => {
    const input = target as HTMLInputElement;
    const isDue = input.validity.valid && (type === "change" || !isCareful);
    if (isDue) change(input.value ? input.valueAsNumber : undefined);
  };
  const limits = text("field.limits", { least, most });
  return html`<div class="number">
    ${labelled(
      name,
      html`<input type="number" inputmode="numeric" min=${least} max=${most} ?required=${isRequired} title=${limits}
      placeholder=${usual ?? nothing} .value=${String(value ?? "")} @input=${enter} @change=${enter} />`,
    )}
    <small class="red">${limits}</small>
  </div>`;
}
