/** Puts a board and what goes with it into the layout. */

import { html, nothing, type TemplateResult } from "lit";
import type { Layout } from "./frame.js";
import type { Notice } from "./notices.js";

export interface Regions {
  /** The button that leaves, if there is anywhere to go. */
  back?: unknown;
  eyebrow: string;
  title: string;
  figures: unknown;
  /** What is at the end of the bar. */
  buttons?: unknown;
  /** The line beside the board. The results have none, and take more room than the controls. */
  line: Notice | "results";
  stage: unknown;
  controls: unknown;
  /** Whether a card is over it. */
  isInert?: boolean;
}

export function heading(eyebrow: string, title: string): TemplateResult {
  return html`<div class="title" part="title"><p class="eyebrow">${eyebrow}</p><h2><bdi>${title}</bdi></h2></div>`;
}

export function arrange(layout: Layout, regions: Regions): TemplateResult {
  const { back, eyebrow, title, figures, buttons, line, stage, controls, isInert } = regions;
  const results = line === "results" ? "results" : "";
  const figuresBox = html`<div class="figures" part="figures">${figures}</div>`;
  const areFiguresInBar = layout === "upright" && !results;
  return html`<div class="play ${results}" ?inert=${isInert}>
    ${areFiguresInBar ? heading(eyebrow, title) : nothing}
    <div class="bar" part="header">
      ${back}${areFiguresInBar ? figuresBox : heading(eyebrow, title)}${buttons}
    </div>
    ${areFiguresInBar ? nothing : figuresBox}
    ${line === "results" ? nothing : html`<p class="notice ${line.tone}" part="notice">${line.text}</p>`}
    <div class="stage" part="stage">${stage}</div>
    <div class="controls" part="controls ${results}">${controls}</div>
  </div>`;
}
