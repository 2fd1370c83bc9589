/** Keeps a player's attempt logs in the browser, for them to download. */

import type { AnyLog } from "piperunner";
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

/** Says whether there were any. */
export function downloadLogs(player: string | null): boolean {
  const logs = [...new Map([...storedLogs(ownPrefix(player)), ...unstored])];
  if (logs.length === 0) return false;
  const file = new Blob(
    logs.sort().map(([, text]) => `${text}\n`),
    { type: "application/jsonl" },
  );
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `pipe-runner-${player ?? "logs"}.jsonl`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
