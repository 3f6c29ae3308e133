/** A wasm object that hands out items until it gives `undefined`. */
interface Cursor<Item> {
  next(): Item | undefined;
  free(): void;
}

/** Yields a cursor's items on demand, and frees it at the end. One that is dropped early is freed by the collector. */
export function* drain<Item, Out>(cursor: Cursor<Item>, convert: (item: Item) => Out): IterableIterator<Out> {
  try {
    for (let item = cursor.next(); item !== undefined; item = cursor.next()) yield convert(item);
  } finally {
    cursor.free();
  }
}
