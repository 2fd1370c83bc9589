/** The pages of the three games, and of a level that came in a link. */

import { LEVEL_COUNT, Progress } from "piperunner";
import { playersKey, readStored, store, unstore } from "../storage.js";
import { page, player, query, withQuery } from "./address.js";

export const HOME = "/pipe-runner/";
export const LINKED = `${HOME}link/`;
const LIST = `${HOME}levels/`;

export function openRunner() {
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
export function openTileGame(tag: "net-walk" | "pipe-mania") {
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

export function openLinkedLevel() {
  const game = document.createElement("pipe-runner");
  game.player = player;
  game.showBest = query.has("show-best");
  const show = () => {
    game.levelLink = location.hash;
  };
  addEventListener("hashchange", show);
  show();
  return game;
}
