/** Paints the shapes of a scene. The core has said where each one lies. */

import { nothing, svg, type TemplateResult } from "lit";
import type { Paint, Shape } from "piperunner/slim";
import { tint } from "../look/palette.js";
import { CELL } from "./cells.js";

/** The side of a cell, in the units of a shape. */
const SCENE_CELL = 1000;
const RING_WIDTH = 45;

function paint(shape: Shape, style: string): TemplateResult {
  const { form, role, points, size } = shape;
  const { x = 0, y = 0 } = points[0] ?? {};
  const classes = `${form} ${role}`;
  const opacity = shape.opacity < 1 ? shape.opacity : nothing;
  switch (form) {
    case "line":
      return svg`<polyline class=${classes} .style=${style} opacity=${opacity} stroke-width=${size}
        points=${points.map((point) => `${point.x},${point.y}`).join(" ")} />`;
    case "disc":
    case "ring":
      return svg`<circle class=${classes} .style=${style} opacity=${opacity} stroke-width=${RING_WIDTH}
        cx=${x} cy=${y} r=${size / 2} />`;
    case "square":
      return svg`<rect class=${classes} .style=${style} opacity=${opacity} rx="70"
        x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;
    case "text":
      return svg`<text class=${classes} .style=${style} opacity=${opacity} x=${x} y=${y}
        font-size=${size}>${shape.text}</text>`;
  }
}

/** Shapes in order, around the centre of a cell. */
export function shapes(list: readonly Shape[], paints: readonly Paint[]): TemplateResult {
  const painted = list.map((shape) => {
    const color = paints[shape.paint];
    return paint(shape, color ? tint(color) : "");
  });
  return svg`<g class="shapes" transform="scale(${CELL / SCENE_CELL})">${painted}</g>`;
}
