import assert from "node:assert/strict";
import test from "node:test";
import { fewestTrips, parseRoster, planTrips, solveTrips } from "triptych-puzzles";

const range = (length) => Array.from({ length }, (_, at) => at);
const pairs = (text) => text.split(" ").map((pair) => pair.split("-"));
const tripOf = (plan, person) => plan.trips.findIndex((trip) => trip.includes(person));
const six = { people: ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay"], pairs: [] };
/** Too dense for a proof. */
const tangle = range(3000).map((at) => [at % 200, ((at * at + 7 * at) % 197) + (at % 3)]);

test("by default there are two even trips, and the clashes are listed and proved fewest", async () => {
  const plan = await planTrips(
    {
      people: [1, 2, 3, "Dee"],
      pairs: [
        [1, 2],
        [2, 3],
        [1, 3],
      ],
    },
    {
      pinned: [
        ["1", 1],
        [3, 1],
      ],
    },
  );
  assert.deepEqual(plan, {
    status: "planned",
    trips: [
      [2, "Dee"],
      [1, 3],
    ],
    clashes: [[1, 3]],
    lowerBound: 1,
    proved: true,
    notes: [],
  });
});

test("seats limit all the trips, or each", async () => {
  const star = pairs("Ann-Bob Ann-Cy Ann-Dee Ann-Eve Ann-Fay");
  const clashes = async (options) => (await planTrips(star, options)).clashes.length;
  assert.deepEqual([await clashes(), await clashes({ seats: 4 }), await clashes({ seats: 5 })], [2, 1, 0]);
  const { trips } = await planTrips(star, { trips: 3, seats: [5, 0, 1] });
  assert.deepEqual(trips, [["Bob", "Cy", "Dee", "Eve", "Fay"], [], ["Ann"]]);
});

test("keep-together rules come from text, from an object and from the options", async () => {
  const text = "Name,Keep apart from,Keep with\nAnn,Bob,Cy\nBob,,\nCy,,\nDee,,\nEve,,\nFay,,";
  const object = { people: ["Dee", "Eve", "Fay"], pairs: pairs("Ann-Bob"), together: pairs("Ann-Cy") };
  for (const roster of [text, new TextEncoder().encode(text), parseRoster(text), object]) {
    const plan = await planTrips(roster, { together: pairs("Cy-Fay") });
    assert.deepEqual(plan.trips[tripOf(plan, "Ann")].toSorted(), ["Ann", "Cy", "Fay"]);
    assert.throws(() => solveTrips(roster), { code: "invalid", message: /Use planTrips/ });
    await assert.rejects(fewestTrips(roster), { code: "invalid", message: /Use planTrips/ });
  }
});

test("notes on the roster come back in English", async () => {
  const roster = pairs("Ann-Ann Ann-Bob");
  const { notes } = await planTrips(roster);
  assert.match(notes[0], /Ann/);
  assert.deepEqual(notes, solveTrips(roster).notes);
});

test("a pair that must be both apart and together is a clash", async () => {
  const plan = await planTrips({ ...six, pairs: pairs("Ann-Bob") }, { together: pairs("Bob-Ann") });
  assert.deepEqual([plan.clashes, plan.proved], [pairs("Ann-Bob"), true]);
});

test("each kind of contradiction names its people and rules", async () => {
  for (const [options, evidence, sentence] of [
    [
      { seats: [1, 0] },
      { kind: "too-few-seats", count: 6, seats: 1 },
      "There are 6 people, but all the groups together can take only 1 person.",
    ],
    [
      {
        pinned: [
          ["Ann", 0],
          ["Ann", 1],
        ],
      },
      { kind: "pinned-apart", chain: ["Ann"], trips: [1, 0] },
      "Ann is pinned to both trip 1 and trip 0.",
    ],
    [
      {
        pinned: [
          ["Ann", 1],
          ["Cy", 0],
        ],
        together: pairs("Ann-Bob Bob-Cy"),
      },
      { kind: "pinned-apart", chain: ["Ann", "Bob", "Cy"], trips: [1, 0] },
      "Ann is pinned to trip 1 and Cy is pinned to trip 0, but Ann, Bob and Cy must stay together.",
    ],
    [
      { trips: 3, together: pairs("Ann-Bob Bob-Cy") },
      { kind: "too-many-together", people: ["Ann", "Bob", "Cy"], seats: 2 },
      "Ann, Bob and Cy must stay together, but no group can take more than 2 people.",
    ],
    [
      { seats: [5, 1], pinned: [["Ann", 1]], together: pairs("Ann-Bob") },
      { kind: "too-many-pinned", people: ["Ann", "Bob"], trip: 1, seats: 1 },
      "The pins and keep-together rules put Ann and Bob in trip 1, but it can take only 1 person.",
    ],
    [
      { pinned: [["Ann", 0]], together: pairs("Ann-Bob Cy-Dee Eve-Fay") },
      { kind: "no-packing", parties: pairs("Cy-Dee Eve-Fay"), pinned: [["Ann", "Bob"], []] },
      "no such plan keeps these rules: (Ann and Bob) in trip 0, (Cy and Dee) together and (Eve and Fay) together.",
    ],
  ]) {
    const { status, reason } = await planTrips(six, { ...options, onProgress: () => assert.fail("there is no plan") });
    const { message, ...data } = reason;
    assert.deepEqual([status, data], ["impossible", evidence]);
    assert.ok(message.includes(sentence), message);
  }
});

test("rules that name nobody, or no trip, are refused", async () => {
  for (const [options, message] of [
    [{ trips: 1 }, /from 2 to 100\. It is 1/],
    [{ trips: 101 }, /from 2 to 100/],
    [{ seats: [3, 3, 3] }, /2 groups, but seats are given for 3/],
    [{ pinned: [["Ann", 2]] }, /Ann is pinned to a trip that does not exist/],
    [{ pinned: [["Anne", 0]] }, /pinned\[0\]\[0\] names “Anne”/],
    [{ together: pairs("Ann-Bob Cy-Di") }, /together\[1\]\[1\] names “Di”/],
  ]) {
    await assert.rejects(planTrips(six, options), { code: "invalid", message });
  }
});

test("a seed fixes the plan, and seeds differ", async () => {
  const roster = { people: range(28), pairs: range(28).map((at) => [at, (at + 1) % 28]) };
  const partition = async (seed) => (await planTrips(roster, { trips: 4, seed })).trips.map(String).sort().join(" ");
  const found = await Promise.all([0, 1, 2, 0].map(partition));
  assert.deepEqual([new Set(found).size, found[3]], [3, found[0]]);
});

test("with no time there is a valid plan, or none where the packing is hard", async () => {
  const plan = await planTrips(tangle, { trips: 4, timeLimitMs: 0 });
  assert.deepEqual([plan.trips.map((trip) => trip.length), plan.proved], [[50, 50, 50, 50], false]);
  assert.ok(plan.clashes.every(([a, b]) => tripOf(plan, a) === tripOf(plan, b)));
  // Each trip of 101 needs a party of odd size, and there are two too few.
  const sizes = [...range(98).map((at) => 3 + 2 * (at % 7)), ...range(1536).map((at) => 2 + 2 * (at % 5)), 6];
  let people = 0;
  const together = sizes.flatMap((size) => {
    people += size;
    return range(size - 1).map((at) => [people - size + at, people - 1]);
  });
  const undecided = await planTrips({ pairs: [], together }, { trips: 100, timeLimitMs: 0 });
  assert.deepEqual([people, undecided], [10_100, { status: "unknown", notes: [] }]);
});

test("progress only closes in, and an abort rejects with its reason", async () => {
  const [controller, seen] = [new AbortController(), []];
  const onProgress = (progress) => seen.push(progress) === 5 && controller.abort("enough");
  await assert.rejects(planTrips(tangle, { signal: controller.signal, onProgress }), (reason) => reason === "enough");
  assert.equal(seen.length, 5);
  for (const [at, { best, lowerBound }] of seen.slice(1).entries()) {
    assert.ok(best <= seen[at].best && lowerBound >= seen[at].lowerBound && lowerBound < best);
  }
});
