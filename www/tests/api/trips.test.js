import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allSplits,
  checkOddCycle,
  checkState,
  checkTrips,
  countSplits,
  fewestLeftHome,
  fewestTrips,
  generateRoster,
  limits,
  PuzzleError,
  parseRoster,
  renderSVG,
  solveTrips,
  splitGraph,
  tripSteps,
} from "triptych-puzzles";

const METHODS = ["greedy", "backtracking", "propagation", "bfs", "dfs"];
const range = (count) => Array.from({ length: count }, (_, at) => at);
/** Pairs that join each person to the next, and the last to the first. */
const ring = (...people) => people.map((person, at) => [person, people[(at + 1) % people.length]]);

function refuses(code, message, call) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof PuzzleError);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });
}

test("a split comes with its groups and its reason", () => {
  const { reason, ...answer } = solveTrips("{(1,2),(2,3),(3,4)}");
  assert.deepEqual(answer, {
    possible: true,
    trips: [
      ["1", "3"],
      ["2", "4"],
    ],
    groups: 1,
    notes: [],
  });
  assert.deepEqual([reason.kind, reason.sizes], ["no-clash", [2, 2]]);
  assert.deepEqual(solveTrips([]).trips, [[], []]);
});

test("the odd cycle is a shortest one, in the people as they were given", () => {
  const { possible, oddCycle, reason } = solveTrips([...ring(1, 2, 3, 4, 5), ...ring(7, "Ann", -0.5)]);
  assert.deepEqual([possible, oddCycle, reason.cycle, reason.shortest], [false, [7, "Ann", -0.5], oddCycle, true]);
  assert.match(reason.message, /^7 worked with Ann, Ann with -0.5 and -0.5 with 7\./);
});

test("a number and its digits are one person, and any text is a name", () => {
  const people = [1, 2 ** 40, "__proto__", "\ufffd"];
  const { trips, notes } = solveTrips({
    people,
    pairs: [
      ["1", String(2 ** 40)],
      [1, "1"],
    ],
  });
  assert.deepEqual(trips, [[1, "__proto__", "\ufffd"], [2 ** 40]]);
  assert.equal(notes.length, 1);
});

test("text and bytes give back names in any script", () => {
  const text = "Zoë,🙂 Bo\n🙂 Bo,李\n李,🙂 Bo";
  for (const source of [text, new TextEncoder().encode(text)]) {
    const { people, pairs, reading } = parseRoster(source);
    assert.deepEqual([people, reading.format], [["Zoë", "🙂 Bo", "李"], "pairs"]);
    assert.deepEqual(pairs, [
      ["Zoë", "🙂 Bo"],
      ["🙂 Bo", "李"],
    ]);
  }
});

test("balance finds an even split that taking the largest group first would miss", () => {
  const pairs = [4, 4, 3, 3, 3].flatMap((size, hub) => range(size).map((leaf) => [hub, `${hub}.${leaf}`]));
  const { trips, reason } = solveTrips(pairs, { balance: true });
  assert.deepEqual([trips[0].length, reason.kind, checkTrips(pairs, trips).verdict], [11, "most-even", "correct"]);
});

test("splits are counted, and listed once each on demand", () => {
  const roster = { people: [3], pairs: [[1, 2]] };
  assert.deepEqual([...allSplits(roster)].map(([first]) => first.join()).sort(), ["1", "2", "3,1", "3,2"]);
  assert.deepEqual([countSplits(roster), countSplits(ring(1, 2, 3)), countSplits([])], [4n, 0n, 1n]);
  assert.deepEqual([...allSplits(ring(1, 2, 3))], []);
  const crowd = { people: range(300), pairs: [] };
  assert.equal(countSplits(crowd), 2n ** 300n);
  assert.deepEqual(allSplits(crowd).next().value, [range(300), []]);
});

test("splitGraph ignores loops, and copes with a long ring", () => {
  assert.deepEqual(splitGraph(3, Uint32Array.of(0, 0, 2, 1)), { possible: true, side: Uint8Array.of(0, 0, 1) });
  const people = range(100_001);
  const edges = Uint32Array.from(people.flatMap((person) => [person, (person + 1) % people.length]));
  assert.deepEqual(splitGraph(people.length, edges), { possible: false, oddCycle: Uint32Array.from(people) });
});

test("the searches answer in people, and report their bounds", async () => {
  const bowTie = [...ring(1, 2, "Cy"), ...ring(4, 5, "Cy")];
  const bounds = [];
  const { home, trips, proved } = await fewestLeftHome(bowTie, { onProgress: (progress) => bounds.push(progress) });
  assert.deepEqual([home, trips.flat().sort(), proved], [["Cy"], [1, 2, 4, 5], true]);
  assert.deepEqual(bounds.at(-1), { best: 1, lowerBound: 1 });
  const plan = await fewestTrips(bowTie);
  assert.deepEqual([plan.trips.length, plan.lowerBound, plan.proved], [3, 3, true]);
  await assert.rejects(fewestTrips(bowTie, { balance: true }), { code: "invalid" });
  await assert.rejects(fewestLeftHome(bowTie, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a check names the rule, and the person as they were given", () => {
  const square = ring(1, 2, 3, 4);
  const marks = ({ verdict, rule, at }) => [verdict, rule, at].filter((mark) => mark !== undefined);
  assert.deepEqual(
    marks(
      checkTrips(square, [
        ["2", 4],
        [3, 1],
      ]),
    ),
    ["correct"],
  );
  assert.deepEqual(marks(checkTrips(square, [[1], []])), ["incomplete"]);
  assert.deepEqual(marks(checkTrips(square, [["1", "2"], []])), ["wrong", "clash", 2]);
  assert.deepEqual(marks(checkTrips(square, [[1], [1]])), ["wrong", "on-both-trips", 1]);
  assert.deepEqual(marks(checkTrips(square, [[1], [9]])), ["wrong", "unknown-person", 9]);
  assert.deepEqual(marks(checkOddCycle(square, [1, 2, 3, 4])), ["wrong", "even-cycle"]);
  assert.deepEqual(marks(checkOddCycle(square, [1, 3])), ["wrong", "not-co-workers", 3]);
  assert.deepEqual(marks(checkOddCycle("{(1,2),(2,3),(3,1)}", [3, 2, 1, 3])), ["correct"]);
  assert.deepEqual(marks(checkTrips("Zoe\u0308,Al", [["Zoe\u0308"], ["Al"]])), ["correct"]);
});

test("steps are plain data about the people given, and end in an answer", () => {
  for (const method of METHODS) {
    for (const people of [
      [10, 20, "Cy", 40],
      [10, 20, "Cy", 40, 50],
    ]) {
      const pairs = ring(...people);
      const steps = [...tripSteps(pairs, { method })];
      assert.deepEqual(JSON.parse(JSON.stringify(steps)), steps);
      const named = steps.flatMap((step) => [step.person, step.coWorker, step.order, step.cycle, step.trips].flat(2));
      assert.deepEqual(new Set(named), new Set([undefined, ...people]));
      const last = steps.at(-1);
      if (people.length === 4) assert.equal(checkTrips(pairs, last.trips).verdict, "correct");
      else if (method === "greedy") assert.deepEqual([last.kind, last.splitExists], ["stuck", false]);
      else assert.equal(checkOddCycle(pairs, last.cycle).verdict, "correct");
    }
  }
  assert.deepEqual([...tripSteps([["Ann", "Bob"]])][3], {
    kind: "force",
    person: "Bob",
    trip: 1,
    coWorker: "Ann",
    phase: "spread",
    message: "Bob has worked with Ann, so Bob goes on the second trip, and joins the queue.",
  });
});

test("bad arguments are refused at once, and the message says where", () => {
  refuses("invalid", /pairs\[1\]\[1\] .* null/, () =>
    solveTrips([
      [1, 2],
      [1, null],
    ]),
  );
  refuses("invalid", /pairs\[0\] .* an array of length 3/, () => solveTrips([[1, 2, 3]]));
  refuses("invalid", /people\[0\] .* NaN/, () => countSplits({ people: [Number.NaN], pairs: [] }));
  refuses("invalid", /half of a Unicode/, () => solveTrips([["\ud83d", "\ud83e"]]));
  refuses("invalid", /roster must be/, () => allSplits(new ArrayBuffer(2)));
  refuses("invalid", /roster must be/, () => parseRoster([[1, 2]]));
  refuses("invalid", /balanced/, () => solveTrips([], { balanced: true }));
  refuses("invalid", /“dimacs”/, () => solveTrips([], { format: "csv" }));
  refuses("invalid", /“propagation”/, () => tripSteps([], { method: "magic" }));
  refuses("invalid", /two arrays/, () => checkTrips([], [[]]));
  refuses("invalid", /cycle\[1\]/, () => checkOddCycle([], ["stranger", {}]));
  refuses("invalid", /Uint32Array/, () => splitGraph(2, [0, 1]));
  refuses("invalid", /edges\[1\] is 2/, () => splitGraph(2, Uint32Array.of(0, 2)));
  refuses("invalid", /2\.5/, () => splitGraph(2.5, new Uint32Array()));
});

test("input past a limit is refused", () => {
  refuses("too-large", /2,000,000/, () => splitGraph(2 ** 32 + 2, new Uint32Array()));
  refuses("too-large", /10,000,000/, () => splitGraph(1, new Uint32Array(2 * limits.pairs + 2)));
  refuses("too-large", /10,000,000/, () => solveTrips(new Array(limits.pairs + 1)));
  refuses("too-large", /134,217,728/, () => solveTrips(new Uint8Array(limits.textBytes + 1)));
  refuses("too-large", /134,217,728/, () => solveTrips("\n".repeat(limits.textBytes + 1)));
});

test("generateRoster keeps its word, and its state is the same roster in play mode", () => {
  for (let seed = 0; seed < 6; seed++) {
    const { roster, state } = generateRoster({ seed, people: 14, groups: 3 });
    assert.deepEqual([roster.people.length, solveTrips(roster).groups], [14, 3]);
    assert.equal(generateRoster({ seed, people: 14, groups: 3 }).state, state);
    assert.match(checkState(state).message, /14 people are on neither trip/);
    assert.ok(roster.people.every((name) => renderSVG(state).includes(`>${name}<`)));
    assert.equal(solveTrips(generateRoster({ seed, oddCycle: 5 }).roster).oddCycle.length, 5);
  }
  for (const wish of [
    undefined,
    { seed: 1.5 },
    { seed: 1, oddCycle: 4 },
    { seed: 1, people: 2, groups: 3 },
    { seed: 1, size: 3 },
  ]) {
    assert.throws(() => generateRoster(wish), { code: "invalid" });
  }
  assert.throws(() => generateRoster({ seed: 1, people: 2 ** 32 }), { code: "too-large" });
});
