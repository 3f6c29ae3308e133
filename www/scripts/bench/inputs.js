// Seeded inputs, the same on every run.

/**
 * Gives whole numbers below its argument, from a 32-bit linear congruence.
 * @param {number} seed
 * @returns {(below: number) => number}
 */
export function dice(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/**
 * @template Item
 * @param {number} length
 * @param {(at: number) => Item} make
 * @returns {Item[]}
 */
export const list = (length, make) => Array.from({ length }, (_, at) => make(at));

/**
 * Random pairs as `[a0, b0, a1, b1, ...]`. Each joins an even person to an odd one, so there is a split.
 * @param {number} people
 * @param {number} pairs
 * @returns {Uint32Array}
 */
export function splittable(people, pairs) {
  const roll = dice(1);
  return new Uint32Array(2 * pairs).map((_, at) => 2 * roll(people / 2) + (at & 1));
}

/**
 * Random pairs with no such plan, and so with many odd cycles.
 * @param {number} people
 * @param {number} pairs
 * @returns {Uint32Array}
 */
export function tangled(people, pairs) {
  const roll = dice(2);
  return new Uint32Array(2 * pairs).map(() => roll(people));
}

/** @type {(edges: Uint32Array) => [number, number][]} */
export const asPairs = (edges) => list(edges.length / 2, (at) => [edges[2 * at] ?? 0, edges[2 * at + 1] ?? 0]);

/**
 * A pair a line. It is joined a part at a time, so that making it takes less memory than reading it.
 * @param {Uint32Array} edges
 * @param {(a: number, b: number) => string} [line]
 * @returns {string}
 */
export function asText(edges, line = (a, b) => `Person ${a},Person ${b}`) {
  const PART = 20_000;
  /** @param {number} at */
  const part = (at) => asPairs(edges.subarray(at * PART, (at + 1) * PART)).map((pair) => line(...pair));
  return list(Math.ceil(edges.length / PART), (at) => part(at).join("\n")).join("\n");
}

/**
 * Each bone of the set is in the hand with this chance, in percent.
 * @param {number} maxPips
 * @param {number} percent
 * @param {(below: number) => number} roll
 * @returns {[number, number][]}
 */
export function hand(maxPips, percent, roll) {
  /** @type {[number, number][][]} */
  const set = list(maxPips + 1, (high) => list(high + 1, (low) => [low, high]));
  return set.flat().filter(() => roll(100) < percent);
}

/**
 * The pairs of a table of projects, each of up to 4 to 9 random people. Each pair stands once.
 * @param {number} people
 * @param {number} count
 * @param {(below: number) => number} roll
 * @returns {Uint32Array}
 */
export function projects(people, count, roll) {
  const teams = list(count, () => list(4 + roll(6), () => roll(people)));
  const codes = teams.flatMap((team) => team.flatMap((a) => team.filter((b) => a < b).map((b) => a * people + b)));
  return Uint32Array.from([...new Set(codes)].flatMap((code) => [Math.floor(code / people), code % people]));
}
