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
