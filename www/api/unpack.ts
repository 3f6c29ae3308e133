// Decodes what crates/xtask/src/pack.rs writes: a length, and raw LZMA with lc = 4, lp = 0 and pb = 0.
// It packs wasm a fifth tighter than the gzip that browsers can undo, and a library for it would cost most of that.
// It runs once, much of it before the engine has optimised it, so its loops avoid destructuring.

/** Where each set of adaptive probabilities begins. The first five have one for each of the 12 states. */
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_LONG = 36;
const WHICH_OLDER = 48;
const SLOT = 72;
const NEAR = SLOT + 4 * 64;
const ALIGN = NEAR + 128;
const MATCH_LENGTH = ALIGN + 16;
const REPEAT_LENGTH = MATCH_LENGTH + 274;
const LITERAL = REPEAT_LENGTH + 274;
/** States below this follow a literal. */
const AFTER_MATCH = 7;

const [RANGE, CODE] = [0, 1];

/** A range decoder. Its two 32-bit numbers sit in a typed array, as a browser would box them in fields. */
class Bits {
  readonly #bytes: Uint8Array;
  readonly #odds = new Uint16Array(LITERAL + 16 * 768).fill(1024);
  readonly #coder: Uint32Array;
  #next: number;

  constructor(bytes: Uint8Array, start: number) {
    this.#bytes = bytes;
    this.#coder = Uint32Array.of(-1, new DataView(bytes.buffer, bytes.byteOffset).getUint32(start + 1));
    this.#next = start + 5;
  }

  #refill(): void {
    const coder = this.#coder;
    coder[RANGE] = (coder[RANGE] as number) << 8;
    coder[CODE] = ((coder[CODE] as number) << 8) | (this.#bytes[this.#next++] ?? 0);
  }

  one(context: number): number {
    const coder = this.#coder;
    const range = coder[RANGE] as number;
    const code = coder[CODE] as number;
    const odds = this.#odds[context] as number;
    const bound = Math.imul(range >>> 11, odds) >>> 0;
    const bit = +(code >= bound);
    // A branch here would be mispredicted every other time.
    const ifOne = -bit;
    coder[CODE] = code - (bound & ifOne);
    coder[RANGE] = ((range - bound) & ifOne) | (bound & ~ifOne);
    this.#odds[context] = odds - ((odds >> 5) & ifOne) + (((2048 - odds) >> 5) & ~ifOne);
    if (coder[RANGE] >>> 24 === 0) this.#refill();
    return bit;
  }

  /** Bits that are as likely 0 as 1. */
  even(count: number): number {
    const coder = this.#coder;
    let value = 0;
    for (let left = count; left > 0; left--) {
      const half = (coder[RANGE] as number) >>> 1;
      const bit = +((coder[CODE] as number) >= half);
      coder[CODE] = (coder[CODE] as number) - (half & -bit);
      coder[RANGE] = half;
      if (half >>> 24 === 0) this.#refill();
      value = 2 * value + bit;
    }
    return value;
  }

  /** A number whose every bit has the earlier ones as its context. */
  tree(context: number, count: number, lowestFirst = false): number {
    let path = 1;
    let reversed = 0;
    for (let at = 0; at < count; at++) {
      path = 2 * path + this.one(context + path);
      reversed |= (path & 1) << at;
    }
    return lowestFirst ? reversed : path - (1 << count);
  }

  /** While its bits agree with those of `expected`, they have contexts of their own. Negative if none is expected. */
  literal(previous: number, expected: number): number {
    const context = LITERAL + 768 * (previous >> 4);
    let path = 1;
    let agrees = expected >= 0;
    for (let at = 7; at >= 0; at--) {
      const guess = (expected >> at) & 1;
      const bit = this.one(context + (agrees ? 256 + 256 * guess : 0) + path);
      agrees &&= bit === guess;
      path = 2 * path + bit;
    }
    return path - 256;
  }

  length(context: number): number {
    if (!this.one(context)) return 2 + this.tree(context + 2, 3);
    return this.one(context + 1) ? 18 + this.tree(context + 18, 8) : 10 + this.tree(context + 10, 3);
  }

  distance(length: number): number {
    const slot = this.tree(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    if (slot < 14) return 1 + base + this.tree(NEAR + base - slot, count, true);
    return 1 + base + 16 * this.even(count - 4) + this.tree(ALIGN, 4, true);
  }
}

/** Puts `distance` first, and drops what was at `place`. */
function promote(distances: Int32Array, place: number, distance: number): number {
  for (let at = place; at > 0; at--) distances[at] = distances[at - 1] as number;
  distances[0] = distance;
  return distance;
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(0, true));
  const bits = new Bits(packed, 4);
  // The last four distances, latest first.
  const distances = Int32Array.of(1, 1, 1, 1);
  let latest = 1;
  for (let at = 0, state = 0; at < bytes.length; ) {
    if (!bits.one(IS_MATCH + state)) {
      const expected = state < AFTER_MATCH ? -1 : (bytes[at - latest] as number);
      bytes[at] = bits.literal(at > 0 ? (bytes[at - 1] as number) : 0, expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!bits.one(IS_REPEAT + state)) {
      length = bits.length(MATCH_LENGTH);
      latest = promote(distances, 3, bits.distance(length));
      state = state < AFTER_MATCH ? 7 : 10;
    } else {
      const older = bits.one(IS_OLDER + state);
      if (older) {
        const place = bits.one(WHICH_OLDER + state) ? 2 + bits.one(WHICH_OLDER + 12 + state) : 1;
        latest = promote(distances, place, distances[place] as number);
      }
      if (older || bits.one(IS_LONG + state)) length = bits.length(REPEAT_LENGTH);
      state = state >= AFTER_MATCH ? 11 : length > 1 ? 8 : 9;
    }
    for (const end = at + length; at < end; at++) bytes[at] = bytes[at - latest] as number;
  }
  return bytes;
}
