// planTrips beside a plain swap search that gets the same time, and on classes of 30.
import assert from "node:assert/strict";
import { planTrips } from "triptych-puzzles";
import { asPairs, dice, list, projects } from "./inputs.js";
import { median, ms, report, within } from "./measure.js";
import { clashesBySwaps } from "./peers.js";

/**
 * @param {number} people
 * @param {Uint32Array} edges
 * @param {{ trips: number, timeLimitMs: number, together?: [number, number][] }} options
 */
async function plan(people, edges, options) {
  const roster = { people: list(people, (person) => person), pairs: asPairs(edges) };
  const began = performance.now();
  const found = await planTrips(roster, options);
  assert.ok(found.status === "planned");
  return { ...found, took: performance.now() - began };
}

/** @type {(people: number, trips: number, timeLimitMs: number) => Promise<void>} */
async function company(people, trips, timeLimitMs) {
  const edges = projects(people, Math.floor(people / 3), dice(people));
  const { clashes, lowerBound, took } = await plan(people, edges, { trips, timeLimitMs });
  const peer = clashesBySwaps(people, edges, trips, Math.max(took, timeLimitMs));
  const figure = `${clashes.length} (at least ${lowerBound}) in ${ms(took)}; swaps ${peer}`;
  const target = { text: "no more than swaps", met: clashes.length <= peer };
  report(`clashes, ${people} people on ${trips} trips, ${ms(timeLimitMs)} allowed`, figure, target);
}

/** @type {(title: string, edgesOf: (roll: (below: number) => number) => Uint32Array) => Promise<void>} */
async function classes(title, edgesOf) {
  const roll = dice(30);
  const each = [];
  for (const trips of list(30, (at) => 2 + (at % 6))) {
    /** @type {[number, number][]} */
    const together = list(3, (at) => [2 * at, 2 * at + 1]);
    const { proved, took } = await plan(30, edgesOf(roll), { trips, together, timeLimitMs: 10_000 });
    each.push(proved ? took : Number.POSITIVE_INFINITY);
  }
  const slowest = Math.max(...each);
  report(
    `proving 30 classes of 30, ${title}`,
    `median ${ms(median(each))}, slowest ${ms(slowest)}`,
    within(slowest, 200),
  );
}

// The first round only warms up.
clashesBySwaps(400, projects(400, 133, dice(1)), 3, 200);
await plan(400, projects(400, 133, dice(1)), { trips: 3, timeLimitMs: 200 });
for (const people of [120, 400, 2000]) {
  for (const trips of [2, 4]) for (const timeLimitMs of [100, 1000]) await company(people, trips, timeLimitMs);
}
for (const count of [30, 100]) {
  await classes(`${count} random pairs`, (roll) => new Uint32Array(2 * count).map(() => roll(30)));
}
for (const count of [6, 12]) await classes(`${count} projects`, (roll) => projects(30, count, roll));
