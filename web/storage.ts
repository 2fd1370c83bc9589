/** Local storage, which may be blocked or full. Neither stops play. */

/** The key under which one player keeps something. */
export function playersKey(name: string, player: string | null): string {
  return player ? `${name}:${encodeURIComponent(player)}` : name;
}

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** What is stored as JSON, or undefined if it is missing or damaged. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readStored(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Says whether it was stored. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function unstore(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing to remove.
  }
}

export interface Change {
  key: string | null;
  text: string | null;
  isFromOtherTab: boolean;
}

const listeners = new Set<(change: Change) => void>();

/** Elements with no storage share what is a named player's, but not with those that would store it. */
export function sharedKey(key: string, isStored: boolean): string {
  return isStored ? key : `${key}/unstored`;
}

/** The browser tells other tabs of a write, but not the other elements of this page. */
export function tellPage(key: string, text: string): void {
  for (const listener of [...listeners]) listener({ key, text, isFromOtherTab: false });
}

/** Calls `listener` for what other tabs store and for what this page is told, until the signal ends. */
export function onChange(signal: AbortSignal, listener: (change: Change) => void): void {
  const follow = ({ key, newValue }: StorageEvent) =>
    listener({ key, text: newValue, isFromOtherTab: true });
  window.addEventListener("storage", follow, { signal });
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
