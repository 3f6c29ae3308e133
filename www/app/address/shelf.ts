// Work that is too large for web storage or a history entry waits in IndexedDB.
import type { Work } from "../puzzles.js";

/** The work itself, or the key under which it waits. */
export type Shelved = Work | { key: string };

/** In letters. Four of these fit the smallest quota of session storage. */
const LARGEST_INLINE = 400_000;
/** Nothing tells a database that a tab has closed, so what it holds expires. */
const KEPT_MS = 2 * 24 * 60 * 60 * 1000;

/** Keys begin with the time, so that they sort by age. */
export const newKey = (): string => `${Date.now()} ${Math.random()}`;

function transact<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("triptych");
    opening.onupgradeneeded = () => opening.result.createObjectStore("work");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("work", "readwrite");
      const request = use(transaction.objectStore("work"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export function shelve(work: Work, key: string, refused: () => void): Shelved {
  const size = [work.state, ...(work.typed ?? [])].reduce<number>((sum, value) => sum + String(value).length, 0);
  if (size <= LARGEST_INLINE) return work;
  transact((store) => {
    store.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_MS)));
    return store.put(work, key);
  }).catch(refused);
  return { key };
}

export async function unshelve(shelved: Shelved): Promise<Work | undefined> {
  if (!("key" in shelved)) return shelved;
  return transact<Work | undefined>((store) => store.get(shelved.key)).catch(() => undefined);
}
