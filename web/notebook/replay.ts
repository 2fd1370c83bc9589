/** The notebook widget: `<pipe-replay>` on a film that Python draws, a move at a time. */

import { define } from "../host/hosted-element.js";
import type { Film, Shot } from "../replay/film.js";
import { ReplayViewer } from "../replay/viewer.js";

/** The traits of Python's `ReplayWidget`. */
interface Traits {
  title: string;
  times: number[];
  mistakes: number[];
  move: number;
  shot: Pick<Shot, "player" | "best" | "caption">;
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set(name: "move", value: number): void;
  save_changes(): void;
  on(event: `change:${keyof Traits}`, listener: () => void): void;
}

const HEIGHT = "460px";

function filmOf(model: Model): Film {
  const times = model.get("times");
  return {
    times,
    seconds: times.at(-1) ?? 0,
    flows: false,
    mistakes: model.get("mistakes"),
    heading: (text) => ({ eyebrow: text("replay.name"), title: model.get("title") }),
    shot: ({ seconds }, text) => ({
      ...model.get("shot"),
      figures: times.some(Boolean) ? [[text("time"), text.clock(seconds)]] : [],
    }),
  };
}

function render({ model, el }: { model: Model; el: HTMLElement }): void {
  // The tag `pipe-replay` is left for the games, which the same notebook may show.
  define("pipe-replay-view", ReplayViewer);
  const viewer = document.createElement("pipe-replay-view") as ReplayViewer;
  // Python writes the captions, in English.
  viewer.lang = "en";
  viewer.theme = "auto";
  viewer.showBest = true;
  viewer.style.height = HEIGHT;
  // JupyterLab would take Enter and the arrow keys for itself.
  viewer.dataset.lmSuppressShortcuts = "true";
  viewer.show(filmOf(model));

  const follow = () => {
    viewer.move = model.get("move");
  };
  follow();
  model.on("change:move", follow);
  model.on("change:shot", () => viewer.requestUpdate());
  viewer.addEventListener("move-change", () => {
    model.set("move", viewer.move);
    model.save_changes();
  });
  el.append(viewer);
}

export default { render };
