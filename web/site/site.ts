/** The site's addresses. The elements leave the URL alone, so their host keeps it in step. */

import "piperunner/elements";
import { LEVEL_COUNT, Progress } from "piperunner";
import { downloadLogs, keepLog } from "./logs.js";

const HOME = "/pipe-runner/";
const LIST = `${HOME}levels/`;
const OTHER_GAMES: Record<string, string> = {
  "/netwalk/": "net-walk",
  "/pipe-mania/": "pipe-mania",
};

const main = document.querySelector("main") as HTMLElement;
const footer = document.querySelector("footer") as HTMLElement;
const game = document.createElement("pipe-runner");
const query = new URLSearchParams(location.search);
game.player = query.get("player");
game.showBest = query.has("show-best");

function isOpen(number: number): boolean {
  return (
    number >= 1 && number <= LEVEL_COUNT && new Progress(game.progress).getProgress(number).unlocked
  );
}

function show(): void {
  const asked = location.pathname.replace(/\/?(index\.html)?$/, "/");
  const other = OTHER_GAMES[asked];
  const number = Number(/^\/pipe-runner\/play\/(\d+)\/$/.exec(asked)?.[1]);
  const isList = asked === LIST || asked.startsWith(`${HOME}play/`);
  const path = other || isOpen(number) ? asked : isList ? LIST : HOME;
  history.replaceState(null, "", path + location.search);
  game.level = isOpen(number) ? number : null;
  game.screen = path === HOME ? "menu" : "levels";
  if (other || !game.isConnected)
    main.replaceChildren(other ? document.createElement(other) : game);
  footer.hidden = Boolean(other);
  for (const link of document.querySelectorAll("a")) {
    link.search = location.search;
    link.ariaCurrent = path.startsWith(link.pathname) ? "page" : null;
    if (link.ariaCurrent) document.title = link.text;
  }
}

game.addEventListener("screen-change", ({ detail: { screen, level } }) => {
  const path = level ? `${HOME}play/${level.number}/` : screen === "menu" ? HOME : LIST;
  history.pushState(null, "", path + location.search);
  scrollTo(0, 0);
});
game.attemptCallback = keepLog;
footer.querySelector("button")?.addEventListener("click", () => downloadLogs(game.player));
addEventListener("popstate", show);
show();
