/** The element that plays on from a log, for the pages that get their games from Python. */

import "piperunner";
import "./netflow/mania.js";
import "./netflow/netwalk.js";
import "./runner/element.js";
import { type AnyGame, type AnyLog, Game, NetwalkGame, replay } from "piperunner/slim";
import type {
  NetWalkElement,
  PipeManiaElement,
  PipeRunnerElement,
  SharedOptions,
} from "./types/index.js";

export type AnyElement = PipeRunnerElement | NetWalkElement | PipeManiaElement;

function create(game: AnyGame): AnyElement {
  if (game instanceof NetwalkGame) return document.createElement("net-walk");
  if (!(game instanceof Game)) return document.createElement("pipe-mania");
  const own = { levels: [game.level], scoring: game.hud.legend };
  return Object.assign(document.createElement("pipe-runner"), own);
}

/** Its switches and labels are the log's, so any later attempt in it is played alike. */
export function elementFor(log: AnyLog, options: Partial<SharedOptions>): AnyElement {
  const { player = null, labels = null, features = {} } = log;
  const element = Object.assign(create(replay(log)), options, {
    player,
    labels,
    noHint: features.hint === false,
    noLiveScore: features.liveScore === false,
    noTimer: features.timer === false,
    noTeaching: features.teaching === false,
    noReplay: features.replay === false,
    showBest: features.bestRoutes === true,
  });
  // The element spells its switches in its own way, and takes a log with others for another task's.
  element.resume(JSON.stringify({ ...log, features: undefined }));
  return element;
}
