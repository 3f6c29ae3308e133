// A value that is too large for web storage or a history entry goes to IndexedDB, and they store its key.

/** The value itself, or its key. */
export type Stored<Value> = Value | { key: string };

/** In characters. Four of these fit the smallest quota of session storage. */
const LARGEST_INLINE = 400_000;
/** Nothing tells a database that a tab has closed, so its values expire. */
const KEPT_MS = 2 * 24 * 60 * 60 * 1000;

/** The keys that this page has read or written. */
const used = new Set<string>();

/** Keys begin with the time, so that they sort by age. */
export const newKey = (): string => `${Date.now()} ${Math.random()}`;
const oldestKey = (): string => String(Date.now() - KEPT_MS);

export const isKey = (stored: object | undefined): stored is { key: string } => stored !== undefined && "key" in stored;

/** The key under which to store a value again. A value that is still in use must not expire. */
export const keyFor = (stored: object | undefined): string =>
  isKey(stored) && stored.key > oldestKey() ? stored.key : newKey();

function transact<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("triptych");
    opening.onupgradeneeded = () => opening.result.createObjectStore("work");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("work", "readwrite");
        const request = use(transaction.objectStore("work"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** Where IndexedDB is blocked there is nothing to delete. */
export const discard = (key: string | IDBKeyRange): Promise<void> =>
  transact((store) => store.delete(key)).catch(() => undefined);

export const discardExpired = (): Promise<void> =>
  transact((store) => store.delete(IDBKeyRange.upperBound(oldestKey()))).catch(() => undefined);

/** Replaces the value of `key`, even if the value is refused or needs no key. */
export function store<Value extends object>(value: Value, key: string, refused: () => void): Stored<Value> {
  const parts = Object.values(value).flat();
  if (parts.reduce<number>((size, part) => size + String(part).length, 0) <= LARGEST_INLINE) {
    if (used.delete(key)) void discard(key);
    return value;
  }
  used.add(key);
  transact((store) => store.put(value, key)).catch(() => {
    void discard(key);
    refused();
  });
  return { key };
}

export async function load<Value extends object>(stored: Stored<Value>): Promise<Value | undefined> {
  if (!isKey(stored)) return stored;
  used.add(stored.key);
  return transact<Value | undefined>((store) => store.get(stored.key)).catch(() => undefined);
}
