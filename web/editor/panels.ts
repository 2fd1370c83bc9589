/** The editor's four panels. */

import { html, nothing, type TemplateResult } from "lit";
import { type Difficulty, SYSTEM_TYPES, type SystemType } from "piperunner/slim";
import { swatch } from "../board/ground.js";
import { MAX_SIDE } from "../host/refuse.js";
import { tint } from "../look/palette.js";
import type { Frame } from "../shell/frame.js";
import type { Text } from "../texts/text.js";
import { button, iconButton, toggle } from "../widgets/buttons.js";
import { choice, labelled, numberField, textField } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { stat } from "../widgets/numbers.js";
import { type Canvas, terrainName } from "./canvas.js";
import type { Checker } from "./checker.js";
import {
  type Draft,
  type DraftSystem,
  type Glyph,
  resized,
  retyped,
  sizeOf,
  TERRAINS,
  withNewSystem,
  withoutSystem,
  withSystem,
} from "./draft.js";
import type { Drafting } from "./drafting.js";
import type { Shown } from "./faults.js";

const TYPES = Object.keys(SYSTEM_TYPES) as SystemType[];
const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
const MOST_SYSTEMS = 64;
const LARGEST_NUMBER = 9999;
/** In characters: what the game's screens, and an endpoint, have room for. */
const LONGEST = { id: 60, title: 60, description: 160, scenario: 600, system: 4 };

export function difficulties(text: Text): (readonly [Difficulty, string])[] {
  return DIFFICULTIES.map((it) => [it, text(`difficulty.${it}`)]);
}

export function drawPanel(canvas: Canvas, zoom: unknown): TemplateResult {
  const { drafting, frame } = canvas;
  const { text, isTouch } = frame;
  const { cols, rows } = sizeOf(drafting.draft);
  const brush = (glyph: Glyph) => {
    const pick = () => {
      canvas.brush = glyph;
      frame.redraw();
    };
    const name = glyph === "." ? text("editor.erase") : terrainName(glyph, text);
    return html`<button part="button" class="tool toggle" aria-pressed=${canvas.brush === glyph} @click=${pick}>
      ${glyph === "." ? icon("erase") : swatch(TERRAINS[glyph])}<span>${name}</span>
    </button>`;
  };
  const resize = (newCols = cols, newRows = rows) =>
    drafting.edit(resized(drafting.draft, newCols, newRows));
  const side = { most: MAX_SIDE, isRequired: true, isCareful: true };
  return html`<div class="brushes" role="group" aria-label=${text("editor.brushes")}>
      ${(Object.keys(TERRAINS) as Glyph[]).map(brush)}
    </div>
    <div class="field">
      ${numberField(text("editor.cols"), cols, (it) => resize(it, rows), text, side)}
      ${numberField(text("editor.rows"), rows, (it) => resize(cols, it), text, side)}${zoom}
    </div>
    <p class="keys">${text("editor.help")} ${text(isTouch ? "editor.help.touch" : "editor.keys")}</p>`;
}

function systemRow(drafting: Drafting, system: DraftSystem, index: number, text: Text) {
  const { id, type, budget, priority } = system;
  const change = (changes: Partial<DraftSystem>, run?: string) =>
    drafting.edit(withSystem(drafting.draft, index, changes), run);
  const remove = () => drafting.edit(withoutSystem(drafting.draft, index));
  const rename = (id: string) => change({ id }, `name ${index}`);
  const types = TYPES.map((it) => [it, text(`system.${it}`)] as const);
  const paint = drafting.scene.paints.find((it) => it.system === id);
  const count = { most: LARGEST_NUMBER };
  return html`<li class="panel stack"><div class="stack" role="group" aria-label=${id}>
    <div class="field">
      <span class="symbol" aria-hidden="true" .style=${paint ? tint(paint) : ""}></span>
      ${choice(types, type, (type) => drafting.edit(retyped(drafting.draft, index, type)), text("editor.type"))}
      ${iconButton("clear", text("editor.remove", { system: id }), remove)}
    </div>
    <div class="field">
      ${textField(text("editor.label"), id, rename, { longest: LONGEST.system })}
      ${numberField(text("editor.budget"), budget, (budget) => change({ budget }, `budget ${index}`), text, count)}
      ${numberField(text("editor.priority"), priority, (priority) => change({ priority }, `priority ${index}`), text, count)}
    </div>
  </div></li>`;
}

export function systemsPanel(drafting: Drafting, { text, element }: Frame): TemplateResult {
  const { systems } = drafting.draft;
  const add = async () => {
    const uses = (type: SystemType) => systems.filter((it) => it.type === type).length;
    const [leastUsed = "electrical"] = [...TYPES].sort((a, b) => uses(a) - uses(b));
    drafting.edit(withNewSystem(drafting.draft, leastUsed));
    await element.updateComplete;
    element.renderRoot.querySelector("li.panel:last-child")?.scrollIntoView({ block: "nearest" });
  };
  return html`<button part="button" ?disabled=${systems.length >= MOST_SYSTEMS} @click=${add}>${icon("add")}${text("editor.add")}</button>
    <ul class="stack">${systems.map((it, index) => systemRow(drafting, it, index, text))}</ul>
    <p class="keys">${text("editor.systems.help")}</p>`;
}

export function levelPanel(drafting: Drafting, text: Text): TemplateResult {
  const { draft, verdict } = drafting;
  const change = (changes: Partial<Draft>, run?: string) =>
    drafting.edit({ ...drafting.draft, ...changes }, run);
  const words = (key: "id" | "title" | "description" | "scenario", lines?: number) =>
    textField(text(`editor.${key}`), draft[key] ?? "", (it) => change({ [key]: it }, key), {
      longest: LONGEST[key],
      lines,
    });
  const crosses = draft.allowCrossings ?? true;
  const par = { most: LARGEST_NUMBER, usual: verdict.level?.parTime };
  const tier = choice(difficulties(text), draft.difficulty, (difficulty) => change({ difficulty }));
  return html`${words("title")}
    <div class="field">
      ${labelled(text("editor.difficulty"), tier)}
      ${numberField(text("editor.par"), draft.parTime, (parTime) => change({ parTime }, "parTime"), text, par)}
    </div>
    ${toggle(text("editor.crossings"), crosses, () => change({ allowCrossings: !crosses }))}
    ${words("description", 2)}${words("scenario", 4)}${words("id")}`;
}

export interface CheckActions {
  showsBest: boolean;
  toggleBest(): void;
  suggestBudgets(): void;
}

export function checkPanel(
  faults: readonly Shown[],
  checker: Checker,
  text: Text,
  on: CheckActions,
): TemplateResult {
  if (faults.length > 0) {
    return html`<ul class="faults stack red">${faults.map(({ words }) => html`<li>${words}</li>`)}</ul>`;
  }
  const { best, naive, threeStars } = checker.report ?? {};
  const figure = (value: number | null | undefined) =>
    typeof value === "number" ? text.number(value) : "–";
  const score = text(best && !best.proved ? "replay.bestFound" : "editor.bestScore");
  return html`<dl class="stats panel">
      ${stat(score, figure(best?.score))}${stat(text("term.crossings"), figure(best?.crossings))}
    </dl>
    <div class="buttons">
      ${toggle(text("replay.best.label"), on.showsBest, on.toggleBest)}
      ${button(text(checker.isSuggesting ? "editor.checking" : "editor.suggest"), on.suggestBudgets)}
    </div>
    ${threeStars === false && best?.routes ? html`<p class="advice">${text("editor.noThreeStars.why")}</p>` : nothing}
    ${naive ? html`<p class="keys">${text(naive.crossings > 0 ? "editor.naive" : "editor.naive.none", { count: naive.crossings })}</p>` : nothing}`;
}
