/** The widget of Python's `play`: a game's element, which sends its logs to the kernel. */

import type { AnyLog } from "piperunner/slim";
import { extentOf } from "../attempts/shelf.js";
import { elementFor } from "../element-for.js";
import type { Theme } from "../types/index.js";

/** The traits of Python's `PlayWidget`. */
interface Traits {
  start: AnyLog;
  lang: string;
  theme: Theme;
  height: number;
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  on(event: `change:${keyof Traits}`, listener: () => void): void;
  send(log: AnyLog): void;
}

function render({ model, el }: { model: Model; el: HTMLElement }): void {
  let lastSent = "";
  const send = (log: AnyLog) => {
    const mark = `${log.attempt} ${extentOf(log)}`;
    if (mark !== lastSent && (log.moves.length > 0 || log.seconds > 0)) model.send(log);
    lastSent = mark;
  };
  const element: HTMLElement & { game: { log(): AnyLog } | null; theme: Theme } = elementFor(
    model.get("start"),
    {
      noStorage: true,
      attemptCallback: send,
    },
  );
  // The next cell may be run at any moment, so Python hears of each move and not only of the end.
  const sendSoFar = () => setTimeout(() => element.game && send(element.game.log()));
  for (const end of ["pointerup", "keyup"]) element.addEventListener(end, sendSoFar);

  const dress = () => {
    element.lang = model.get("lang");
    element.theme = model.get("theme");
    element.style.height = `${model.get("height")}px`;
  };
  dress();
  for (const name of ["lang", "theme", "height"] as const) model.on(`change:${name}`, dress);
  // JupyterLab would take Enter and the arrow keys for itself.
  element.dataset.lmSuppressShortcuts = "true";
  el.append(element);
}

export default { render };
