/** The researcher's tables. Every value goes in as text. */

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { english } from "../../texts/language.js";
import type { Attempt, Details, Overview, Person } from "./data.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** Each row is its key and its cells, so that a refresh leaves the focus on the same person. */
function table(name: string, headings: string[], rows: [unknown, unknown[]][]): TemplateResult {
  const row = ([, cells]: [unknown, unknown[]]) =>
    html`<tr>${cells.map((cell) => html`<td dir="auto">${cell}</td>`)}</tr>`;
  return html`<div class="scroll panel" tabindex="0" role="region" aria-label=${name}><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${repeat(rows, ([key]) => key, row)}</tbody>
  </table></div>`;
}

function ago(seconds: number): string {
  if (seconds < 60) return "just now";
  if (seconds < 2 * 3600) return `${Math.floor(seconds / 60)} min ago`;
  if (seconds < 2 * 86_400) return `${Math.floor(seconds / 3600)} h ago`;
  return `${Math.floor(seconds / 86_400)} days ago`;
}

export function balanceTable({ balance }: Overview): TemplateResult {
  const headings = ["Condition", "Joined", "Playing", "Left", "Finished", "Share finished"];
  return table(
    "Balance",
    headings,
    balance.map(({ condition, joined, playing, left, finished }) => {
      const share = joined ? `${Math.round((100 * finished) / joined)}%` : "";
      return [condition, [condition, joined, playing, left, finished, share]];
    }),
  );
}

export function designsTable({ designs }: Overview): TemplateResult {
  return table(
    "Designs",
    ["Design", "Joined", "Differs from the one being served in"],
    designs.map(({ id, joined, differences }) => [
      id,
      [id, joined, differences.join(", ") || "It is being served."],
    ]),
  );
}

function flagsOf({ flagged, lostLogs }: Person): unknown {
  const parts = [flagged ? `${flagged} flagged` : "", lostLogs ? `${lostLogs} lost` : ""];
  return html`<span class="amber">${parts.filter(Boolean).join(", ")}</span>`;
}

export function peopleTable({ participants, now }: Overview, open: (id: string) => void) {
  const cells = (it: Person) => [
    html`<button class="name" @click=${() => open(it.id)}><bdi>${it.id}</bdi></button>`,
    it.condition,
    html`<span class=${it.code ? "green" : ""}>${it.hasLeft ? `left at ${it.where}` : it.where}</span>`,
    WHEN.format(1000 * it.joinedAt),
    ago(now - it.seenAt),
    it.logs,
    flagsOf(it),
    it.code,
  ];
  return table(
    "Participants",
    ["Id", "Condition", "Where", "Joined", "Last heard", "Logs", "Flags", "Code"],
    participants.map((it) => [it.id, cells(it)]),
  );
}

export function attemptsTable({ attempts }: Details, replay: (attempt: Attempt) => void) {
  const cells = (it: Attempt) => [
    html`<button aria-label="Replay log ${it.id}" @click=${() => replay(it)}>Replay</button>`,
    it.task === null ? "none" : `${it.taskNumber}. ${it.task}`,
    it.ending,
    it.moves,
    english.clock(it.seconds),
    it.flags.map((flag) => html`<p class="amber">${flag}</p>`),
  ];
  return table(
    "Attempts",
    ["Watch", "Task", "Ending", "Moves", "Time", "Flags"],
    attempts.map((it) => [it.id, cells(it)]),
  );
}

export function answersList({ answers }: Details): unknown {
  if (answers.length === 0) return nothing;
  const items = answers.map(
    ({ question, answer }) => html`<dt>${question}</dt><dd dir="auto">${answer ?? "—"}</dd>`,
  );
  return html`<h2>Answers</h2><dl class="answers panel">${items}</dl>`;
}
