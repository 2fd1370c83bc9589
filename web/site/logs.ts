/** Keeps a player's attempt logs in the browser, for them to download. */

import type { AnyLog } from "piperunner";
import { download } from "../download.js";
import { readStored, store, storedKeys } from "../storage.js";

const PREFIX = "pipe-runner-log:";
/** The share of local storage that logs may take, so that there is always room for saves. */
const MOST_CHARACTERS = 2_000_000;
/** What is not stored can still be downloaded until the page is closed. */
const unstored = new Map<string, string>();

function storedLogs(prefix: string): [string, string][] {
  return storedKeys(prefix).map((key) => [key, readStored(key) ?? ""]);
}

const ownPrefix = (player: string | null | undefined) =>
  `${PREFIX}${encodeURIComponent(player ?? "")}:`;

/** Says whether it was stored. */
export function keepLog(log: AnyLog): boolean {
  const key = `${ownPrefix(log.player)}${log.startedAt} ${log.attempt}`;
  const text = JSON.stringify(log);
  const others = storedLogs(PREFIX).filter(([other]) => other !== key);
  const used = others.reduce((sum, [, stored]) => sum + stored.length, text.length);
  const isStored = used <= MOST_CHARACTERS && store(key, text);
  if (isStored) unstored.delete(key);
  else unstored.set(key, text);
  return isStored;
}

/** The text of each, the oldest first. */
export function ownLogs(player: string | null): string[] {
  const logs = [...new Map([...storedLogs(ownPrefix(player)), ...unstored])];
  return logs.sort().map(([, text]) => text);
}

/** Says whether there were any. */
export function downloadLogs(player: string | null): boolean {
  const lines = ownLogs(player).map((log) => `${log}\n`);
  if (lines.length === 0) return false;
  download(`pipe-runner-${player ?? "logs"}.jsonl`, new Blob(lines, { type: "application/jsonl" }));
  return true;
}
