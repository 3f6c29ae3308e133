// The solvers through their public functions, copies included, beside plain JavaScript.
import assert from "node:assert/strict";
import { solveDominoes, solveTrips, splitGraph, tileBoard } from "triptych-puzzles";
import { asText, dice, hand, list, splittable } from "./inputs.js";
import { median, ms, race, report, time, times, within } from "./measure.js";
import { splitBySearch, splitByUnions, splitCsv, tileByRecursion } from "./peers.js";

/**
 * @param {string} peer
 * @param {number} theirs
 * @param {number} ours
 * @param {number} least How many times as fast ours should be.
 */
function against(peer, theirs, ours, least) {
  const target = { text: times(least), met: theirs / ours >= least };
  report(`  ${peer}`, `${ms(theirs)}; ours is ${times(theirs / ours)} as fast`, target);
}

async function board() {
  const [ours, peer] = [() => tileBoard(12, [3, 4]).cells, () => tileByRecursion(12, [3, 4])];
  assert.deepEqual(ours(), peer());
  const [took, recursion, fill] = await race([ours, peer, () => new Uint32Array(4 ** 12).fill(1)]);
  report("tileBoard(12)", ms(took));
  against("the recursion", recursion, took, 3);
  against("only filling a new array", fill, took, 1 / 1.5);
}

async function graph() {
  const [count, edges] = [200_000, splittable(200_000, 1_000_000)];
  const ours = () => splitGraph(count, edges);
  const [search, unions] = [() => splitBySearch(count, edges), () => splitByUnions(count, edges)];
  for (const side of [search(), unions()]) assert.deepEqual(ours(), { possible: true, side });
  const [took, searching, uniting] = await race([ours, search, unions]);
  report("splitGraph, 200,000 people, 1,000,000 pairs", ms(took));
  against("breadth-first search", searching, took, 10);
  against("tuned union-find", uniting, took, 1);
}

async function csv() {
  const text = asText(splittable(100_000, 500_000));
  const solution = solveTrips(text);
  assert.deepEqual(solution.possible && solution.trips, splitCsv(text));
  const [took, peer] = await race([() => solveTrips(text), () => splitCsv(text)]);
  report("solveTrips, a CSV of 500,000 lines", ms(took));
  against("split, Map and search", peer, took, 2);
}

async function dominoes() {
  const roll = dice(3);
  const each = [];
  for (const bones of list(500, (at) => hand(18, 2 + (at % 97), roll))) {
    for (const shape of /** @type {const} */ (["row", "ring"])) {
      each.push(await time(() => solveDominoes(bones, { maxPips: 18, shape })));
    }
  }
  const figure = `median ${ms(median(each))}, slowest ${ms(Math.max(...each.slice(2)))}`;
  report("solveDominoes, 500 double-18 hands as rows and rings", figure, within(median(each), 1.21));
}

for (const measure of [board, graph, csv, dominoes]) await measure();
