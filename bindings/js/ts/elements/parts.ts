/** Small pieces of interface that the three games share. */

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Cell } from "../index.js";

/** The side of a cell, in the units of a board's picture. */
export const CELL = 40;

const ICONS = {
  back: "M15 5l-7 7 7 7",
  pause: "M9 5v14M15 5v14",
  play: "M8 5l11 7-11 7z",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3 11.2V15h6v-.8A6 6 0 0 0 12 3z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  shown: "M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 1 0 .01 0",
  hidden: "M2 12q10-13 20 0-10 13-20 0zM4 20L20 4",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  done: "M5 13l4 4L19 7",
  loud: "M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 9v6h3l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  again: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  hurry: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  life: "M12 20L4.5 12A4.7 4.7 0 0 1 12 6.5 4.7 4.7 0 0 1 19.5 12z",
};
type Icon = keyof typeof ICONS;

export function icon(name: Icon, classes = ""): TemplateResult {
  return html`<svg class="icon ${classes}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

export function iconButton(name: Icon, label: string, act: () => void, isDisabled = false) {
  return html`<button class="square" title=${label} aria-label=${label} ?disabled=${isDisabled} @click=${act}>${icon(name)}</button>`;
}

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

/** The picture's frame for a board, with a margin for its border. */
export function viewBox({ cols, rows }: { cols: number; rows: number }): string {
  return `-3 -3 ${cols * CELL + 6} ${rows * CELL + 6}`;
}

export function translate({ x, y }: Cell): string {
  return `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
}

/** The drawing sheet: its lines, its border, and the hatching that walls refer to. */
export function floor({ cols, rows }: { cols: number; rows: number }): TemplateResult {
  const [width, height] = [cols * CELL, rows * CELL];
  const across = Array.from({ length: rows }, (_, y) => `M0 ${y * CELL}h${width}`);
  const down = Array.from({ length: cols }, (_, x) => `M${x * CELL} 0v${height}`);
  return svg`
    <pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect class="hatch-ground" width="7" height="7" /><path class="hatch-line" d="M3 0v7" />
    </pattern>
    <rect class="floor" x="-1" y="-1" width=${width + 2} height=${height + 2} rx="3" />
    <path class="lines" d=${[...across, ...down].join("")} />`;
}

export function square(classes: string): TemplateResult {
  return svg`<rect class=${classes} x="-19" y="-19" width="38" height="38" rx="2" />`;
}

/** The cell under a pointer, which may be off the board. */
export function cellUnder(event: MouseEvent): Cell {
  const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  return { x: Math.floor(point.x / CELL), y: Math.floor(point.y / CELL) };
}

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export function describeCell({ x, y }: Cell): string {
  return `column ${x + 1}, row ${y + 1}`;
}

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
