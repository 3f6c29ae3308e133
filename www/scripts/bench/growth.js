// Time and memory at a size and at ten times that. Wasm memory never shrinks, so each run gets a process of its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as api from "triptych-puzzles";
import { asPairs, asText, dice, list, splittable, tangled } from "./inputs.js";
import { megabytes, ms, report, time, times } from "./measure.js";
import { splitByUnions } from "./peers.js";

/** @typedef {[size: number, prepare: (size: number) => () => unknown, mostBytes?: number]} Job */

/**
 * @param {number} size The smaller number of pairs.
 * @param {(a: number, b: number) => string} line
 * @param {(lines: string) => string} [wrap]
 * @returns {Job}
 */
const reading = (size, line, wrap = (lines) => lines) => [
  size,
  (pairs) => api.solveTrips.bind(null, wrap(asText(splittable(pairs / 10, pairs), line))),
];

/** @type {(bones: number) => [number, number][]} */
const largeHand = (bones) => asPairs(tangled(22, bones));
const UNLIMITED = /** @type {const} */ ({ maxPips: 21, supply: "unlimited" });

/** @type {(squares: number) => api.Board} */
const rectangle = (squares) => ({ rows: 1201, cols: 3 * Math.floor(squares / 3603) + 1, hole: [600, 600] });

/** @type {(steps: Iterable<unknown>) => void} */
function exhaust(steps) {
  for (const _ of steps);
}

/** @type {Record<string, Job>} */
const JOBS = {
  "splitGraph, pairs": [1e6, (pairs) => api.splitGraph.bind(null, pairs / 5, splittable(pairs / 5, pairs)), 1e9],
  // This shows how much of the growth is the processor's cache.
  "the JS union-find, pairs": [1e6, (pairs) => splitByUnions.bind(null, pairs / 5, splittable(pairs / 5, pairs))],
  "splitGraph with odd cycles, pairs": [
    1e6,
    (pairs) => api.splitGraph.bind(null, pairs / 5, tangled(pairs / 5, pairs)),
    1e9,
  ],
  "CSV of numbers, lines": [
    1e6,
    (pairs) =>
      api.solveTrips.bind(
        null,
        asText(splittable(pairs / 40, pairs), (a, b) => `${a},${b}`),
      ),
    1e9,
  ],
  "CSV of names, lines": reading(4e5, (a, b) => `Person ${a},Person ${b}`),
  "DOT, edges": reading(
    2e5,
    (a, b) => `p${a} -- p${b};`,
    (lines) => `graph {\n${lines}\n}`,
  ),
  "JSON, pairs": reading(
    2e5,
    (a, b) => `["p${a}","p${b}"],`,
    (lines) => `[${lines.slice(0, -1)}]`,
  ),
  "an array, pairs": [2e5, (pairs) => api.solveTrips.bind(null, asPairs(splittable(pairs / 5, pairs)))],
  "balance, people in small groups": [
    1e5,
    (people) => api.solveTrips.bind(null, asPairs(splittable(people, people / 2)), { balance: true }),
  ],
  "tripSteps, pairs": [
    2e4,
    (pairs) => {
      const roster = asPairs(splittable(pairs / 5, pairs));
      return () => exhaust(api.tripSteps(roster));
    },
  ],
  "solveDominoes, bones": [1e4, (bones) => api.solveDominoes.bind(null, largeHand(bones), UNLIMITED)],
  "dominoSteps, bones": [
    1e4,
    (count) => {
      const bones = largeHand(count);
      return () => exhaust(api.dominoSteps(bones, UNLIMITED));
    },
  ],
  "tileRectangle, squares": [1.6e6, (squares) => api.tileRectangle.bind(null, rectangle(squares))],
  "countTilings, length of a board 12 wide": [10, (cols) => api.countTilings.bind(null, { rows: 12, cols })],
  "trominoAt, lookups at n = 26": [
    1e4,
    (lookups) => {
      const roll = dice(4);
      /** @type {api.Square[]} */
      const squares = list(lookups, () => [roll(2 ** 26), roll(2 ** 26)]);
      return () => exhaust(squares.map((square) => api.trominoAt(26, [3, 4], square)?.id));
    },
  ],
};

/** @typedef {{ took: number, added: number, peak: number }} Cost */

/** @type {(name: string, size: number) => Promise<Cost>} */
async function measureHere(name, size) {
  const work = JOBS[name]?.[1](size) ?? Error;
  globalThis.gc?.();
  const before = process.memoryUsage.rss();
  const took = await time(work);
  const peak = process.resourceUsage().maxRSS * 1024;
  return { took, added: peak - before, peak };
}

/** @type {(name: string, size: number) => Cost} */
function measureApart(name, size) {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name, String(size)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

const [name, size] = process.argv.slice(2);
if (name) {
  console.log(JSON.stringify(await measureHere(name, Number(size))));
} else {
  for (const [name, [size, , mostBytes]] of Object.entries(JOBS)) {
    const [small, large] = [measureApart(name, size), measureApart(name, 10 * size)];
    const speed = `${ms(small.took)} to ${ms(large.took)} (${times(large.took / small.took)})`;
    report(
      `${name}: ${size.toLocaleString("en")} and 10x`,
      `${speed}, ${megabytes(small.added)} to ${megabytes(large.added)}`,
    );
    if (!mostBytes) continue;
    report("  the whole process, input included", megabytes(large.peak), {
      text: megabytes(mostBytes),
      met: large.peak < mostBytes,
    });
  }
}
