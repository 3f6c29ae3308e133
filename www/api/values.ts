// What the argument checks in crates/wasm/src/args.rs ask of a value. The wasm calls these, so none may throw:
// an exception would skip its clean-up, and a few hundred would use up its stack for good.

/** Stands in for a value whose getter or proxy threw. No check accepts it. */
const UNREADABLE = { [Symbol.toStringTag]: "Unreadable" };

/** "Object", "Map", "Uint8Array" and so on. Unlike `instanceof`, this knows a value from another frame or a test's sandbox. */
export function classOf(value: unknown): string {
  try {
    // This throws if the buffer is detached, or has shrunk from under the array.
    if (ArrayBuffer.isView(value) && "length" in value) Uint8Array.prototype.at.call(value, 0);
    return Object.prototype.toString.call(value).slice("[object ".length, -1);
  } catch {
    return classOf(UNREADABLE);
  }
}

export function arrayLength(value: unknown): number | undefined {
  try {
    return Array.isArray(value) ? value.length >>> 0 : undefined;
  } catch {
    return undefined;
  }
}

export function memberOf(object: object, key: string | number): unknown {
  try {
    return (object as Record<string | number, unknown>)[key];
  } catch {
    return UNREADABLE;
  }
}

export function itemsOf(array: Record<number, unknown>, length: number): unknown[] {
  const items = new Array<unknown>(length);
  for (let at = 0; at < length; at++) items[at] = memberOf(array, at);
  return items;
}

export function keysOf(object: object): string[] | undefined {
  try {
    return Object.keys(object);
  } catch {
    return undefined;
  }
}

const PIECE = 1 << 16;

/** The size of a text in UTF-8, found a piece at a time. */
export function utf8Size(text: string): number {
  const [encoder, scratch] = [new TextEncoder(), new Uint8Array(PIECE)];
  let size = 0;
  for (let at = 0; at < text.length; ) {
    // The piece is longer than what fits, so a character that it cuts in two is left for the next.
    const { read, written } = encoder.encodeInto(text.slice(at, at + PIECE + 1), scratch);
    at += read;
    size += written;
  }
  return size;
}

/** Returns whether all of the text fitted. */
export function encodeInto(text: string, bytes: Uint8Array): boolean {
  return new TextEncoder().encodeInto(text, bytes).read === text.length;
}
