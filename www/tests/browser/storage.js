// Looking into the browser's storage, and making it fail.

/** From the next page on, these stores throw when they are touched. */
export function block(page, ...stores) {
  return page.addInitScript((names) => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of names) Object.defineProperty(window, name, { get });
  }, stores);
}

/** Leaves no room in `sessionStorage` or `localStorage`. */
export function fillUp(page, store) {
  return page.evaluate((name) => {
    for (let [size, at] = [2 ** 22, 0]; size >= 1; at++) {
      try {
        window[name].setItem(`filler ${at}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  }, store);
}

/** The keys in IndexedDB, after `added` has been put there as version 0.1.0 would put it. */
export function largeCopies(page, added = {}) {
  return page.evaluate(
    (values) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("triptych");
        opening.onupgradeneeded = () => opening.result.createObjectStore("work");
        opening.onsuccess = () => {
          const store = opening.result.transaction("work", "readwrite").objectStore("work");
          for (const [key, value] of Object.entries(values)) store.put(value, key);
          const keys = store.getAllKeys();
          store.transaction.oncomplete = () => resolve(keys.result);
          opening.result.close();
        };
      }),
    added,
  );
}
