// The same work in plain JavaScript, to measure against.
import { dice } from "./inputs.js";

/**
 * The textbook recursion, numbered as `tileBoard` numbers it.
 * @param {number} n
 * @param {[number, number]} hole
 * @returns {Uint32Array}
 */
export function tileByRecursion(n, hole) {
  const width = 2 ** n;
  const cells = new Uint32Array(width * width);
  let laid = 0;
  /** @type {(top: number, left: number, side: number, takenRow: number, takenCol: number) => void} */
  const tile = (top, left, side, takenRow, takenCol) => {
    const [id, half] = [++laid, side >> 1];
    const taken = (takenRow >= top + half ? 2 : 0) + (takenCol >= left + half ? 1 : 0);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const down = quadrant >> 1;
      const across = quadrant & 1;
      const row = quadrant === taken ? takenRow : top + half - 1 + down;
      const col = quadrant === taken ? takenCol : left + half - 1 + across;
      if (quadrant !== taken) cells[row * width + col] = id;
      if (half > 1) tile(top + down * half, left + across * half, half, row, col);
    }
  };
  tile(0, 0, width, ...hole);
  return cells;
}

/**
 * Breadth-first search over an array of co-workers for each person.
 * @param {number} count
 * @param {ArrayLike<number>} edges
 * @returns {Uint8Array | null} each person's side, with the first of each group on side 0
 */
export function splitBySearch(count, edges) {
  const UNSEEN = 2;
  /** @type {number[][]} */
  const coWorkers = Array.from({ length: count }, () => []);
  for (let at = 0; at < edges.length; at++) coWorkers[edges[at] ?? 0]?.push(edges[at ^ 1] ?? 0);
  const sides = new Uint8Array(count).fill(UNSEEN);
  for (let first = 0; first < count; first++) {
    if (sides[first] !== UNSEEN) continue;
    sides[first] = 0;
    const queue = [first];
    for (const person of queue) {
      const opposite = sides[person] === 0 ? 1 : 0;
      for (const other of coWorkers[person] ?? []) {
        if (sides[other] === opposite) continue;
        if (sides[other] !== UNSEEN) return null;
        sides[other] = opposite;
        queue.push(other);
      }
    }
  }
  return sides;
}

/**
 * Union-find in one typed array, with path halving. A link is twice the parent, plus one if the sides differ.
 * @param {number} count
 * @param {Uint32Array} edges
 * @returns {Uint8Array | null} as `splitBySearch`
 */
export function splitByUnions(count, edges) {
  const links = new Int32Array(count);
  for (let person = 0; person < count; person++) links[person] = 2 * person;
  /** @type {(person: number) => number} */
  const linkToRoot = (person) => {
    let apart = 0;
    for (let link = links[person] ?? 0; link >> 1 !== person; link = links[person] ?? 0) {
      const onward = (links[link >> 1] ?? 0) ^ (link & 1);
      links[person] = onward;
      apart ^= onward & 1;
      person = onward >> 1;
    }
    return 2 * person + apart;
  };
  for (let at = 0; at < edges.length; at += 2) {
    const a = linkToRoot(edges[at] ?? 0);
    const b = linkToRoot(edges[at + 1] ?? 0);
    if (a === b) return null;
    const later = Math.max(a, b);
    if ((a ^ b) !== 1) links[later >> 1] = Math.min(a, b) ^ 1 ^ (later & 1);
  }
  const sides = new Uint8Array(count);
  for (let person = 0; person < count; person++) sides[person] = linkToRoot(person) & 1;
  return sides;
}

/**
 * `split`, a `Map` and the search. It takes only clean text: no quotes, heading or other separator.
 * @param {string} text
 * @returns {string[][] | null} the two trips
 */
export function splitCsv(text) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const edges = text.split(/[,\n]/).map((name) => {
    const known = numbers.get(name);
    if (known === undefined) numbers.set(name, numbers.size);
    return known ?? numbers.size - 1;
  });
  const [sides, names] = [splitBySearch(numbers.size, edges), [...numbers.keys()]];
  return sides && [0, 1].map((side) => names.filter((_, person) => sides[person] === side));
}

/**
 * Swaps two random people whenever that adds no clash, and starts again after a long time without a gain.
 * @param {number} count
 * @param {Uint32Array} edges
 * @param {number} trips
 * @param {number} timeLimitMs
 * @returns {number} the fewest clashes found on even trips
 */
export function clashesBySwaps(count, edges, trips, timeLimitMs) {
  const [deadline, roll] = [performance.now() + timeLimitMs, dice(4)];
  /** @type {number[][]} */
  const coWorkers = Array.from({ length: count }, () => []);
  for (let at = 0; at < edges.length; at++) coWorkers[edges[at] ?? 0]?.push(edges[at ^ 1] ?? 0);
  const tripOf = new Uint8Array(count);
  /** @type {(person: number) => number} */
  const clashesOf = (person) => {
    let clashes = 0;
    for (const other of coWorkers[person] ?? []) if (tripOf[other] === tripOf[person]) clashes++;
    return clashes;
  };
  /** @type {(a: number, b: number) => void} */
  const swap = (a, b) => {
    const trip = tripOf[a] ?? 0;
    tripOf[a] = tripOf[b] ?? 0;
    tripOf[b] = trip;
  };
  let fewest = Number.POSITIVE_INFINITY;
  while (performance.now() < deadline) {
    for (let person = 0; person < count; person++) tripOf[person] = person % trips;
    for (let person = 1; person < count; person++) swap(person, roll(person + 1));
    let clashes = coWorkers.reduce((sum, _, person) => sum + clashesOf(person), 0) / 2;
    for (let step = 1, idle = 0; idle < 300 * count && (step % 1024 > 0 || performance.now() < deadline); step++) {
      const [a, b] = [roll(count), roll(count)];
      if (tripOf[a] === tripOf[b]) continue;
      const before = clashesOf(a) + clashesOf(b);
      swap(a, b);
      const added = clashesOf(a) + clashesOf(b) - before;
      if (added > 0) swap(a, b);
      else clashes += added;
      idle = added < 0 ? 0 : idle + 1;
    }
    fewest = Math.min(fewest, clashes);
  }
  return fewest;
}
