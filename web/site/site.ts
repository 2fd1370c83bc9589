/** Puts the element of the page's address on it, under the bar. */

import "piperunner/elements";
import type { AnyLog } from "piperunner";
import { ownQuery, page, player } from "./address.js";
import { LINKED, openLinkedLevel, openRunner, openTileGame } from "./games.js";
import { downloadLogs, keepLog } from "./logs.js";
import { followPreferences } from "./preferences.js";
import { openReplays } from "./replays.js";
import { text, translatePage } from "./texts.js";
import { say } from "./toast.js";

function openEditor() {
  return Object.assign(document.createElement("level-editor"), { player, shareUrl: LINKED });
}

const PAGES = {
  "/netwalk/": () => openTileGame("net-walk"),
  "/pipe-mania/": () => openTileGame("pipe-mania"),
  "/editor/": openEditor,
  "/replay/": openReplays,
  [LINKED]: openLinkedLevel,
};

function keep(log: AnyLog): void {
  if (!keepLog(log)) say(text("full"));
}

const element = (PAGES[page() as keyof typeof PAGES] ?? openRunner)();
const game = "flush" in element ? element : undefined;
if (game) game.attemptCallback = keep;
document.querySelector("main")?.replaceChildren(element);

const links = [...document.querySelectorAll("a")];
const current = links.find((link) => page().startsWith(link.pathname));
current?.setAttribute("aria-current", "page");
current?.addEventListener("click", (event) => {
  if (!game?.game || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void game.flush();
});

followPreferences(element, () => {
  translatePage();
  for (const link of links) link.search = String(ownQuery);
  document.title = current?.text ?? document.title;
  document.querySelector("h1")?.replaceChildren(document.title);
});

document.querySelector("[data-label=download]")?.addEventListener("click", async () => {
  await game?.flush();
  // A tab may have died in the middle of another game.
  for (const other of ["pipe-runner", "net-walk", "pipe-mania"] as const) {
    await Object.assign(document.createElement(other), { player, attemptCallback: keep }).flush();
  }
  if (!downloadLogs(player)) say(text("noLogs"));
});
