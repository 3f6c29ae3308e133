// Seeded choices, the same on every platform.

/** A whole number from 0 to `below` - 1. */
export type Random = (below: number) => number;

/** A Weyl sequence, scrambled so that neighbouring seeds are unrelated. */
export function seeded(seed: number): Random {
  let state = seed ^ (seed / 2 ** 32);
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % below;
  };
}

/** A seed for one of the puzzle generators. */
export const nextSeed = (random: Random): number => random(2 ** 32);

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}

/** The numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
