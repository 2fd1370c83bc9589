/** The logs that a server has not acknowledged, in IndexedDB. Where that fails, none is kept. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Some browsers never answer a request to open a database. In milliseconds. */
const LONGEST_OPENING = 5000;

/** A log on its way. */
export interface Parcel {
  url: string;
  /** Empty for no player, since a key cannot hold null. */
  player: string;
  attempt: string;
  moves: number;
  seconds: number;
  isFinished: boolean;
  text: string;
  /** Whether it may go only with its own player's headers. */
  needsHeaders: boolean;
  refusal: { status: number; message: string } | null;
}

interface Schema extends DBSchema {
  logs: { key: string[]; value: Parcel };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opening = undefined;
  };
  return new Promise((resolve, reject) => {
    const opened = openDB<Schema>("pipe-runner-outbox", 1, {
      upgrade: (made) => made.createObjectStore("logs", { keyPath: ["url", "player", "attempt"] }),
      // A later version in another tab has to be able to upgrade it.
      blocking: () => void opened.then((database) => database.close()).then(forget),
      terminated: forget,
    });
    const timer = setTimeout(reject, LONGEST_OPENING);
    opened.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The job's result, or undefined if the database is blocked, full or broken. */
async function using<Result>(
  job: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    opening ??= open();
    return await job(await opening);
  } catch {
    opening = undefined;
    return undefined;
  }
}

const keyOf = ({ url, player, attempt }: Parcel) => [url, player, attempt];

export function isLater(parcel: Parcel, other: Parcel): boolean {
  if (parcel.isFinished !== other.isFinished) return parcel.isFinished;
  return parcel.moves === other.moves ? parcel.seconds > other.seconds : parcel.moves > other.moves;
}

/** Another tab may have stored a later part of the attempt, which is then left alone. */
function change(parcel: Parcel, how: "put" | "delete"): Promise<boolean | undefined> {
  return using(async (database) => {
    const { store, done } = database.transaction("logs", "readwrite");
    const write = async () => {
      const stored = await store.get(keyOf(parcel));
      if (stored && isLater(stored, parcel)) return;
      await (how === "put" ? store.put(parcel) : store.delete(keyOf(parcel)));
    };
    await Promise.all([write(), done]);
    return true;
  });
}

/** Says whether it is on disk. */
export async function keepParcel(parcel: Parcel): Promise<boolean> {
  return (await change(parcel, "put")) ?? false;
}

export async function dropParcel(parcel: Parcel): Promise<void> {
  await change(parcel, "delete");
}

export async function parcelsFor(url: string): Promise<Parcel[]> {
  // An array sorts after every string, so this range has every player.
  const all = () => IDBKeyRange.bound([url], [url, []]);
  return (await using((database) => database.getAll("logs", all()))) ?? [];
}
