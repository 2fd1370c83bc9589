/** What the server tells the researcher's page, and asking for it with the key. */

const KEY = `pipe-runner-researcher:${location.pathname}`;

export interface Balance {
  condition: string;
  joined: number;
  playing: number;
  left: number;
  finished: number;
}

/** Times are seconds since 1970. */
export interface Person {
  id: string;
  condition: string;
  design: string;
  where: string;
  hasLeft: boolean;
  isSimulated: boolean;
  joinedAt: number;
  seenAt: number;
  logs: number;
  flagged: number;
  lostLogs: number;
  code: string | null;
}

export interface Overview {
  title: string;
  isPilot: boolean;
  isFileChanged: boolean;
  url: string | null;
  now: number;
  balance: Balance[];
  /** Each with the keys in which it differs from the one that is served. */
  designs: { id: string; joined: number; differences: string[] }[];
  logs: number;
  flagged: number;
  matching: number;
  pageSize: number;
  participants: Person[];
}

export interface Attempt {
  id: number;
  taskNumber: number | null;
  task: string | null;
  moves: number;
  seconds: number;
  ending: string;
  flags: string[];
}

export interface Details extends Person {
  /** What follows the study's address in their personal link. */
  link: string;
  answers: { question: string; answer: string | number | null }[];
  attempts: Attempt[];
}

/** It moves from the address to the tab's storage, since the page may be on a classroom's wall. */
function takeKey(): string {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  try {
    if (given) sessionStorage.setItem(KEY, given);
    history.replaceState(null, "", location.pathname);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return given ?? "";
  }
}

const key = takeKey();

export class WrongKey extends Error {}

export async function ask(path: string, query: Record<string, string> = {}): Promise<Response> {
  if (!key) throw new WrongKey();
  const headers = { Authorization: `Bearer ${key}` };
  const response = await fetch(`api/researcher/${path}?${new URLSearchParams(query)}`, { headers });
  if (response.status === 401) throw new WrongKey();
  if (!response.ok) throw new Error(await response.text());
  return response;
}
