/** What is beside a Pipe Mania board, and the cards between its rounds. */

import { html, nothing, type TemplateResult } from "lit";
import { type ManiaHud, pipeLevel, type Scene } from "piperunner";
import { loneCell } from "../board/board.js";
import { mainButton, overlay } from "../widgets/cards.js";
import { icon } from "../widgets/icons.js";
import { stat } from "../widgets/numbers.js";
import { sidesOf } from "./tile-game.js";

const MOST_HEARTS = 5;

export function pieceName(mask: number | undefined): string {
  return sidesOf(mask ?? 0).join(" and ");
}

function hearts(lives: number): unknown {
  if (!Number.isFinite(lives)) return "∞";
  if (lives > MOST_HEARTS) return lives;
  const icons = Array.from({ length: lives }, () => icon("life"));
  return html`<span class="lives" role="img" aria-label=${lives}>${lives ? icons : 0}</span>`;
}

export function figures({ score, level, lives, queue }: ManiaHud, scene: Scene): TemplateResult {
  const pieces = scene.queue.map((cell, index) => loneCell(cell, scene, pieceName(queue[index])));
  return html`<dl class="stats panel">${stat("Score", score)}${stat("Level", level)}${stat("Lives", hearts(lives))}</dl>
    <div class="panel queue" role="group" aria-label="Next pieces"><span class="eyebrow">Next</span>${pieces}</div>`;
}

export function gauge({ round, level }: ManiaHud): TemplateResult {
  const isWaiting = round.phase === "waiting";
  const status = isWaiting
    ? `Water in ${Math.ceil(round.countdown)} s`
    : `${round.filled} of ${round.target} filled`;
  const share = isWaiting
    ? round.countdown / (pipeLevel(level).delay || 1)
    : round.filled / round.target;
  return html`<div class="panel gauge ${isWaiting ? "waiting" : ""}">
    <b>${status}</b><span class="muted">${round.ahead} laid ahead${isWaiting ? `, ${round.target} to fill` : ""}</span>
    <div><div .style=${`width: ${100 * Math.min(share, 1)}%`}></div></div>
  </div>`;
}

function goal(level: number): string {
  const { target, delay } = pipeLevel(level);
  return `Level ${level}: fill ${target} pipes. The water starts after ${delay} seconds.`;
}

function card(title: string, text: string, action: string, act: () => void): TemplateResult {
  return overlay(title, html`<p class="muted">${text}</p>${mainButton(action, act)}`);
}

export function readyCard({ level }: ManiaHud, start: () => void): TemplateResult {
  return card("Ready?", goal(level), "Start", start);
}

/** The card that a phase calls for, if any. */
export function phaseCard(
  { phase, level, round, score, lives }: ManiaHud,
  on: Record<"resume" | "next" | "newGame", () => void>,
): unknown {
  switch (phase) {
    case "playing":
      return nothing;
    case "paused":
      return overlay("Paused", mainButton("Resume", on.resume), true);
    case "won":
      return card("Round won", goal(level + 1), "Next level", on.next);
    case "lost": {
      const text = `The water filled ${round.filled} of ${round.target} pipes. Lives left: ${lives}.`;
      return card("Spilled", text, "Try again", on.next);
    }
    case "over":
      return card(
        "Game over",
        `You reached level ${level} with ${score} points.`,
        "New game",
        on.newGame,
      );
  }
}
