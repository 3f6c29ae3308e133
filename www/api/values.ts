// What the argument checks in crates/wasm/src/args.rs ask of a value.

/** "Object", "Map", "Uint8Array" and so on. Unlike `instanceof`, this knows a value from another frame or a test's sandbox. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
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
