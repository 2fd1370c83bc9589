/** The page that replays the player's own logs, or those of a file. */

import type { AnyLog } from "piperunner";
import { player } from "./address.js";
import { ownLogs } from "./logs.js";
import { text } from "./texts.js";
import { say } from "./toast.js";

const LARGEST_FILE = 64 * 2 ** 20;

/** A line that is no log is still listed, so that the replay can say what is wrong with it. */
function nameOf(line: string): string {
  try {
    const log: AnyLog = JSON.parse(line);
    const when = log.startedAt && new Date(log.startedAt).toLocaleString();
    return [log.player, "setup" in log ? log.setup.game : log.level.id, when]
      .filter(Boolean)
      .join(" · ");
  } catch {
    return "?";
  }
}

/** A file holds one log, a list of them, or one on each line. */
function logsIn(file: string): string[] {
  try {
    return [JSON.parse(file)].flat().map((log) => JSON.stringify(log));
  } catch {
    return file.split("\n").filter((line) => line.trim());
  }
}

export function openReplays() {
  const replay = document.createElement("pipe-replay");
  const template = document.querySelector("template") as HTMLTemplateElement;
  replay.append(template.content.cloneNode(true));
  const select = replay.querySelector("select") as HTMLSelectElement;
  const input = replay.querySelector("input") as HTMLInputElement;

  const offer = (logs: string[]) => {
    select.replaceChildren();
    for (const [index, log] of logs.entries())
      select.add(new Option(`${index + 1}. ${nameOf(log)}`));
    select.disabled = logs.length === 0;
    select.onchange = () => {
      replay.log = logs[select.selectedIndex] ?? null;
    };
    replay.log = logs[0] ?? null;
  };
  offer(ownLogs(player).reverse());

  replay.querySelector("button")?.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    const isTooLarge = file.size > LARGEST_FILE;
    const logs = isTooLarge ? [] : logsIn(await file.text());
    input.value = "";
    if (logs.length > 0) offer(logs);
    else say(text(isTooLarge ? "fileTooLarge" : "noLogsInFile"));
  });
  return replay;
}
