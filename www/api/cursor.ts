/** A wasm object that hands out items until it gives `undefined`. */
interface Cursor<Item> {
  next(): Item | undefined;
  free(): void;
}

/** Yields a cursor's items on demand, and frees it at the end or on `return()`. One that is only dropped is freed by the collector. */
export function drain<Item, Out>(cursor: Cursor<Item>, convert: (item: Item) => Out): IterableIterator<Out> {
  function* items() {
    try {
      yield;
      for (let item = cursor.next(); item !== undefined; item = cursor.next()) yield convert(item);
    } finally {
      cursor.free();
    }
  }
  // A generator that is closed before it has begun skips its `finally`.
  const begun = items();
  begun.next();
  return begun as IterableIterator<Out>;
}
