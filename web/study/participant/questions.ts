/** A page of questions. What is entered is kept as it is typed, so a reload loses none of it. */

import { html, nothing, type TemplateResult } from "lit";
import type { Text } from "../../texts/text.js";
import type { Bookmark } from "./bookmark.js";
import type { Answers, Question } from "./plan.js";

/** The server's limits. */
const LONGEST_ANSWER = 2000;
const LARGEST_NUMBER = 2 ** 53;

function valuesOf({ kind, choices, least, most }: Question): string[] {
  if (kind === "choice") return choices;
  const first = least ?? 0;
  return Array.from({ length: (most ?? 0) - first + 1 }, (_, index) => String(first + index));
}

function radios(question: Question, draft: string | undefined): TemplateResult {
  const { id, kind, required, ends } = question;
  const options = valuesOf(question).map(
    (value) => html`<label class="option">
      <input type="radio" name=${id} .value=${value} ?checked=${value === draft} ?required=${required} />
      <span>${value}</span>
    </label>`,
  );
  const captions = html`<p class="ends muted">${ends.map((it) => html`<span>${it}</span>`)}</p>`;
  return html`<div class=${kind}>${options}</div>${ends.length > 0 ? captions : nothing}`;
}

function field(question: Question, draft: string | undefined): TemplateResult {
  const { id, kind, text, least, most, required } = question;
  if (kind === "number") {
    return html`<input type="number" step="any" name=${id} aria-label=${text} value=${draft ?? ""}
      min=${least ?? -LARGEST_NUMBER} max=${most ?? LARGEST_NUMBER} ?required=${required} />`;
  }
  if (kind !== "text") return radios(question, draft);
  return html`<textarea name=${id} aria-label=${text} rows="3" dir="auto" maxlength=${LONGEST_ANSWER}
    .defaultValue=${draft ?? ""} ?required=${required}></textarea>`;
}

/** A form's data is well-formed Unicode, even where half an emoji was pasted. */
function answersIn(form: HTMLFormElement, questions: Question[]): Answers {
  const data = new FormData(form);
  const entries = questions.map(({ id, kind }) => {
    const given = String(data.get(id) ?? "");
    if (given.trim() === "") return [id, null];
    if (kind === "choice") return [id, given];
    return [id, kind === "text" ? given.trim().replaceAll("\r\n", "\n") : Number(given)];
  });
  return Object.fromEntries(entries);
}

export function questionForm(
  questions: Question[],
  bookmark: Bookmark,
  text: Text,
  submit: (answers: Answers) => void,
): TemplateResult {
  const drafts = new Map(Object.entries(bookmark.place.drafts));
  const keep = ({ target }: Event) => {
    const { name, value } = target as HTMLInputElement;
    bookmark.place.drafts = { ...bookmark.place.drafts, [name]: value };
    bookmark.save();
  };
  const send = (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    // Spaces alone would pass for an answer.
    for (const box of form.querySelectorAll("textarea")) box.value = box.value.trim();
    if (form.reportValidity()) submit(answersIn(form, questions));
  };
  const fieldsets = questions.map(
    (it) => html`<fieldset class="panel">
      <legend>${it.text} ${it.required ? nothing : html`<small class="muted">${text("study.optional")}</small>`}</legend>
      ${field(it, drafts.get(it.id))}
    </fieldset>`,
  );
  return html`<form class="stack column" @input=${keep} @submit=${send}>
    ${fieldsets}<button class="primary">${text("study.continue")}</button>
  </form>`;
}
