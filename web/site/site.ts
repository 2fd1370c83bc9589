/** The site's addresses. The elements leave the URL alone, so their host keeps it in step. */

import "piperunner/elements";
import { type AnyLog, LEVEL_COUNT, Progress } from "piperunner";
import { playersKey, readStored, store, unstore } from "../storage.js";
import { english as text } from "../texts/text.js";
import { downloadLogs, keepLog } from "./logs.js";

const HOME = "/pipe-runner/";
const LIST = `${HOME}levels/`;
const TILE_GAMES: Record<string, "net-walk" | "pipe-mania"> = {
  "/netwalk/": "net-walk",
  "/pipe-mania/": "pipe-mania",
};
const NAMES = {
  "pipe-runner": "runner.name",
  "net-walk": "netwalk.name",
  "pipe-mania": "mania.name",
} as const;
const TOAST_MILLISECONDS = 5000;

const toast = document.querySelector("output") as HTMLOutputElement;
const query = new URLSearchParams(location.search);
const player = query.get("player");
/** What every address of a visit keeps. */
const ownQuery = new URLSearchParams(
  [...query].filter(([key]) => ["player", "show-best"].includes(key)),
);
const page = () => location.pathname.replace(/\/?(index\.html)?$/, "/");
const withQuery = (path: string, ...parts: string[]) =>
  `${path}?${[...parts, String(ownQuery)].filter(Boolean).join("&")}`.replace(/\?$/, "");

function say(message: string): void {
  toast.value = message;
  setTimeout(() => {
    toast.value = "";
  }, TOAST_MILLISECONDS);
}

function keep(log: AnyLog): void {
  if (!keepLog(log)) say(text("site.full"));
}

function openRunner() {
  const game = document.createElement("pipe-runner");
  game.player = player;
  game.showBest = query.has("show-best");
  const isOpen = (number: number) =>
    number >= 1 &&
    number <= LEVEL_COUNT &&
    new Progress(game.progress).getProgress(number).unlocked;
  const show = () => {
    const asked = page();
    const number = Number(/^\/pipe-runner\/play\/(\d+)\/$/.exec(asked)?.[1]);
    const isList = asked === LIST || asked.startsWith(`${HOME}play/`);
    const path = isOpen(number) ? asked : isList ? LIST : HOME;
    history.replaceState(null, "", withQuery(path));
    game.level = isOpen(number) ? number : null;
    game.screen = path === HOME ? "menu" : "levels";
  };
  game.addEventListener("screen-change", ({ detail: { screen, level } }) => {
    const path = level ? `${HOME}play/${level.number}/` : screen === "menu" ? HOME : LIST;
    history.pushState(null, "", withQuery(path));
  });
  addEventListener("popstate", show);
  show();
  return game;
}

/** The address names the board. One that names none goes back to the last board, if unfinished. */
function openTileGame(tag: "net-walk" | "pipe-mania") {
  const game = document.createElement(tag);
  const lastBoard = playersKey(`pipe-runner-board:${tag}`, player);
  game.player = player;
  game.shareUrl = page();
  game.board = readStored(lastBoard) ?? "";
  game.board = location.search;
  game.addEventListener("board-change", () => {
    const { board } = game;
    history.replaceState(null, "", withQuery(page(), board));
    store(lastBoard, board);
  });
  game.addEventListener("attempt", () => {
    if (game.game?.result) unstore(lastBoard);
  });
  return game;
}

const tag = TILE_GAMES[page()];
const game = tag ? openTileGame(tag) : openRunner();
game.attemptCallback = keep;
document.querySelector("main")?.replaceChildren(game);

document.querySelector("nav")?.setAttribute("aria-label", text("site.games"));
for (const link of document.querySelectorAll("a")) {
  link.text = text(NAMES[TILE_GAMES[link.pathname] ?? "pipe-runner"]);
  link.search = String(ownQuery);
  if (!page().startsWith(link.pathname)) continue;
  link.ariaCurrent = "page";
  document.title = link.text;
  document.querySelector("h1")?.replaceChildren(link.text);
  link.addEventListener("click", (event) => {
    if (!game.game || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void game.flush();
  });
}

const download = document.querySelector("nav button") as HTMLButtonElement;
download.title = text("site.download");
download.ariaLabel = text("site.download");
download.addEventListener("click", async () => {
  await game.flush();
  // A tab may have died in the middle of another game.
  for (const other of ["pipe-runner", "net-walk", "pipe-mania"] as const) {
    await Object.assign(document.createElement(other), { player, attemptCallback: keep }).flush();
  }
  if (!downloadLogs(player)) say(text("site.noLogs"));
});
