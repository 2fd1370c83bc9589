/** Keeps a player's attempt logs in the browser, for them to download. */

import type { AttemptLog } from "piperunner";

const PREFIX = "pipe-runner-log:";
/** The share of local storage that logs may take, so that there is always room for saves. */
const MOST_CHARACTERS = 2_000_000;
/** What is not stored can still be downloaded until the page is closed. */
const thisVisit = new Map<string, string>();

function storedLogs(): [string, string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

const ownPrefix = (player: string | null | undefined) =>
  `${PREFIX}${encodeURIComponent(player ?? "")}:`;

export function keepLog(log: AttemptLog): void {
  const [key, text] = [
    `${ownPrefix(log.player)}${log.startedAt} ${log.attempt}`,
    JSON.stringify(log),
  ];
  thisVisit.set(key, text);
  try {
    const used = storedLogs().reduce((sum, [, stored]) => sum + stored.length, text.length);
    if (used > MOST_CHARACTERS) throw new RangeError("no room");
    localStorage.setItem(key, text);
  } catch {
    const button = document.querySelector("footer button");
    if (button) button.textContent = "Download my logs now: this browser cannot keep any more";
  }
}

export function downloadLogs(player: string | null): void {
  const logs = [...new Map([...storedLogs(), ...thisVisit])].filter(([key]) =>
    key.startsWith(ownPrefix(player)),
  );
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
}
