/** Line icons. */

import { html, type TemplateResult } from "lit";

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
  left: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  right: "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21M10.5 8v5M8 10.5h5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.6-2 3M12 19v.1",
  add: "M12 5v14M5 12h14",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hurry: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  replay: "M4 5h16v14H4zM10 9l5 3-5 3z",
  previous: "M7 6v12M18 6l-8 6 8 6z",
  next: "M17 6v12M6 6l8 6-8 6z",
  open: "M3 19V5h6l2 3h9v3M3 19l3-8h16l-3 8z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h12",
  life: "M12 20L4.5 12A4.7 4.7 0 0 1 12 6.5 4.7 4.7 0 0 1 19.5 12z",
};
export type Icon = keyof typeof ICONS;

export function icon(name: Icon, classes = ""): TemplateResult {
  return html`<svg class="icon icon-${name} ${classes}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}
