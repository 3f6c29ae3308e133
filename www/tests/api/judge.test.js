import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkTrips, fewestNeeded, judge, renderSVG, solveTrips, tileBoard } from "triptych-puzzles";
import { runnerImport } from "vite";
import { fluent } from "../../scripts/fluent.js";
import { countExtras, searchExtras, split, tile } from "./programs.js";

const source = fileURLToPath(new URL("judge-source.js", import.meta.url));
const { answerText, casesOf, complete, judgeProgram, judgeWith, readOutput, shapes } = (
  await runnerImport(source, { configFile: false, plugins: [fluent] })
).module;

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const fieldsOf = (state) => Buffer.from(state.split(".")[2], "base64url").toString();

test("right programs pass, whichever valid answer they give", async () => {
  const programs = [
    ["dominoes", searchExtras],
    ["dominoes", async (bones) => fewestNeeded(bones.splice(0))],
    ["trips", (people, pairs) => split(people, pairs.splice(0))],
    [
      "trips",
      (...input) =>
        split(...input)
          ?.reverse()
          .map((trip) => new Set(trip.reverse())) ?? null,
    ],
    ["trominoes", (...input) => tile(...input).map((row) => Int32Array.from(row, (label) => label - 1))],
    ["trominoes", (n, row, col) => tile(n, col, row).map((_, r, grid) => grid.map((line) => `t${line[r]}`))],
    ["trominoes", (n, row, col) => tileBoard(n, [row, col])],
  ];
  for (const [puzzle, solve] of programs) {
    const { verdict, cases, message } = await judge(puzzle, solve);
    assert.deepEqual([verdict, message], ["passed", `The program passed all ${cases} cases.`], `${solve}`);
    assert.ok(cases >= 300);
  }
});

test("the tiny cases have every shape once", () => {
  // The numbers of graphs on 1 to 6 vertices.
  const counts = upTo(6).map((people) => shapes(complete(upTo(people), false), 15).length);
  assert.deepEqual(counts, [1, 2, 4, 11, 34, 156]);
  // Burnside's lemma counts the hands of each size, up to renaming the seven values.
  const set = complete([0, ...upTo(6)], true);
  const orders = (values) =>
    values.length
      ? values.flatMap((first, at) => orders(values.toSpliced(at, 1)).map((rest) => [first, ...rest]))
      : [[]];
  const fixed = Array(7).fill(0);
  for (const order of orders([0, ...upTo(6)])) {
    const [seen, ways] = [new Set(), [1, 0, 0, 0, 0, 0, 0]];
    for (let [a, b] of set) {
      let length = 0;
      for (; !seen.has(2 ** a + 2 ** b); [a, b] = [order[a], order[b]], length++) seen.add(2 ** a + 2 ** b);
      for (let size = 6; length > 0 && size >= length; size--) ways[size] += ways[size - length];
    }
    for (const size of ways.keys()) fixed[size] += ways[size];
  }
  const found = shapes(set, 6);
  assert.deepEqual(
    fixed.map((_, size) => found.filter((hand) => hand.length === size).length),
    fixed.map((total) => total / 5040),
  );
});

test("the cases keep to the task and cover the hard families", () => {
  for (const seed of [0, 1, 2 ** 53 - 1]) {
    const hands = casesOf("dominoes", seed).map(([bones]) => bones);
    assert.deepEqual(
      [...new Set(hands.map((bones) => bones.length))].sort((a, b) => a - b),
      upTo(28),
    );
    assert.deepEqual([...new Set(hands.map((bones) => fewestNeeded(bones)))].sort(), [0, ...upTo(6)]);
    assert.ok(hands.filter((bones) => countExtras(bones) < fewestNeeded(bones)).length >= 60);

    const solved = casesOf("trips", seed).map(([people, pairs]) => {
      assert.ok(people <= 500 && pairs.length <= 2000);
      assert.ok(pairs.every(([a, b]) => a !== b && Math.min(a, b) >= 1 && Math.max(a, b) <= people));
      assert.equal(new Set(pairs.map((pair) => `${pair.toSorted()}`)).size, pairs.length);
      return solveTrips({ people: upTo(people), pairs });
    });
    assert.ok(solved.some(({ oddCycle }) => oddCycle?.length === 499) && solved.some(({ groups }) => groups === 250));

    const boards = casesOf("trominoes", seed);
    assert.ok(boards.every(([n, row, col]) => n >= 1 && n <= 6 && Math.max(row, col) < 2 ** n));
    assert.deepEqual(
      upTo(4).map((size) => boards.filter(([n]) => n === size).length),
      [4, 16, 64, 256],
    );
  }
});

test("each well-known mistake is named, on a smallest input", async () => {
  const zeroBased = (...input) => split(...input)?.map((trip) => trip.map((person) => person - 1));
  const mistakes = [
    ["dominoes", countExtras, 6, /uses an extra domino that is already in the hand/],
    ["dominoes", (bones) => countExtras(bones, { connected: true }), 2, /only the first connected component/],
    ["dominoes", (bones) => countExtras(bones, { doubleOnce: true }), 3, /counts a double once/],
    ["trips", (...input) => split(...input, { firstOnly: true }), 2, /only the first connected component/],
    ["trips", (...input) => split(...input, { oneWay: true }), 2, /one direction only/],
    ["trips", (...input) => split(...input, { skipLone: true }), 1, /forgets people who are in no pair/],
    ["trips", zeroBased, 1, /numbers people from 0/],
    ["trominoes", (n, row, col) => tile(n, col, row), 1, /swaps row and column/],
  ];
  for (const [puzzle, solve, size, cause] of mistakes) {
    const { verdict, input, message, state } = await judge(puzzle, solve);
    assert.deepEqual([verdict, input[0].length ?? input[0]], ["wrong", size], message);
    assert.match(message.split("Perhaps")[1] ?? "", cause);
    assert.match(renderSVG(state), /<svg/);
  }
});

test("no mistake is suggested where none fits", async () => {
  const greedy = (people, pairs) => {
    const trips = [[], []];
    for (const person of upTo(people)) {
      const trip = trips.find(
        (placed) => !pairs.some((pair) => pair.includes(person) && pair.some((each) => placed.includes(each))),
      );
      if (!trip) return null;
      trip.push(person);
    }
    return trips;
  };
  const programs = [
    ["dominoes", (bones) => fewestNeeded(bones) + 1],
    ["trips", greedy],
    ["trips", (people) => [upTo(people), []]],
    ["trominoes", (n) => tile(n, 0, 0)],
  ];
  for (const [puzzle, solve] of programs) {
    const { verdict, message } = await judge(puzzle, solve);
    assert.deepEqual([verdict, message.includes("Perhaps")], ["wrong", false], message);
  }
});

test("a large failure shrinks until nothing more can be removed", async () => {
  const missesLongCycles = (people, pairs) =>
    solveTrips(pairs).oddCycle?.length > 40 ? [upTo(people), []] : split(people, pairs);
  const sizes = async (solve) => (await judge("trips", solve)).input.map((part) => part.length ?? part);
  assert.deepEqual(await sizes(missesLongCycles), [41, 41]);
  assert.deepEqual(await sizes((...input) => split(...input, { deepest: 70 })), [71, 70]);
  assert.deepEqual(await sizes((people, pairs) => (people > 300 ? null : split(people, pairs))), [301, 0]);
  const hand = async (solve) => (await judge("dominoes", solve)).input[0];
  assert.equal((await hand((bones) => fewestNeeded(bones.slice(0, 20)))).length, 21);
  assert.deepEqual(
    await hand((bones) => Math.min(5, fewestNeeded(bones))),
    [0, ...upTo(6)].map((value) => [value, value]),
  );
  const { input } = await judge("trominoes", (n, row, col) => tile(n, row, col > 20 ? 0 : col));
  assert.deepEqual(input, [5, 0, 21]);
});

test("the same seed gives the same judgement, and another seed other cases", async () => {
  const solve = (bones) => fewestNeeded(bones.slice(0, 12));
  assert.deepEqual(await judge("dominoes", solve, { seed: 5 }), await judge("dominoes", solve, { seed: 5 }));
  for (const puzzle of ["dominoes", "trips", "trominoes"]) assert.notDeepEqual(casesOf(puzzle, 5), casesOf(puzzle, 6));
});

test("the judgement has the input and the output as they were, whatever the program does to them later", async () => {
  const shared = [[], []];
  const { input, output, message } = await judge("trips", (people, pairs) => {
    const answer = people > 8 && pairs.length > 0 ? [upTo(people), []] : split(people, pairs);
    pairs.length = 0;
    return answer && Object.assign(shared, answer);
  });
  assert.deepEqual(
    [input, output],
    [
      [9, [[1, 2]]],
      [upTo(9), []],
    ],
  );
  assert.equal(message, checkTrips({ people: upTo(9), pairs: [[1, 2]] }, output).message);
});

test("the state has the failing input and the program's answer", async () => {
  assert.match(fieldsOf((await judge("dominoes", () => 0)).state), /^answer=0$/m);
  assert.match(fieldsOf((await judge("trips", () => null)).state), /^answer=/m);
  const { input, state } = await judge("trominoes", (n, row, col) => tile(n, col, row));
  assert.deepEqual(input, [1, 0, 1]);
  assert.match(fieldsOf(state), /^hole=0,1$/m);
  assert.match(fieldsOf(state), /^answer=/m);
});

test("output of the wrong type is not drawn, as it could look right", async () => {
  for (const [puzzle, solve] of [
    ["dominoes", () => "0"],
    ["trips", () => "IMPOSSIBLE"],
    ["trominoes", (...input) => tile(...input).flat()],
  ]) {
    const { message, state } = await judge(puzzle, solve);
    assert.match(message, /^The program must return/);
    assert.doesNotMatch(fieldsOf(state), /answer=/);
  }
});

test("any returned value gets a verdict that can be stored as JSON", async () => {
  const cyclic = [];
  cyclic.push(cyclic, cyclic);
  const throwing = {
    get length() {
      throw new Error("no");
    },
  };
  const values = [
    undefined,
    Number.NaN,
    -1,
    0.5,
    "0",
    true,
    {},
    [],
    [[]],
    [[{}], [null]],
    Symbol(),
    () => 0,
    new Map(),
  ];
  values.push(cyclic, throwing, Array(2 ** 32 - 1), new Uint8Array(1e7), "1 ".repeat(1e6));
  for (const puzzle of ["dominoes", "trips", "trominoes"]) {
    const inputs = casesOf(puzzle).slice(0, 5);
    for (const [at, output] of values.entries()) {
      const { judgement } = await judgeWith(puzzle, () => ({ output }), { inputs });
      assert.equal(judgement.verdict, "wrong", `${puzzle}, value ${at}`);
      assert.ok(JSON.stringify(judgement).length < 1000, judgement.message);
      assert.match(renderSVG(judgement.state), /<svg/);
    }
  }
  assert.equal((await judge("dominoes", () => "0")).message, 'The program must return a number, but it returned "0".');
});

test("anything that is thrown is a crash", async () => {
  const thrown = [
    [new TypeError("oops"), "TypeError: oops"],
    ["oops", '"oops"'],
    [null, "null"],
    [{ code: 7 }, '{"code":7}'],
    [Object.create(null), "{}"],
    [Symbol("s"), "Symbol(s)"],
  ];
  for (const [value, text] of thrown) {
    const { verdict, message, input } = await judge("trominoes", () => Promise.reject(value));
    assert.deepEqual([verdict, message, input], ["crashed", `The program threw an exception: ${text}`, [1, 0, 0]]);
  }
  const recurse = () => 1 + recurse();
  assert.match((await judge("trominoes", recurse)).message, /RangeError/);
});

test("shrinking stops after four timeouts", async () => {
  let timeouts = 0;
  const { judgement } = await judgeWith("trips", ([people, pairs]) => {
    if (people < 200) return { output: split(people, pairs) };
    timeouts++;
    return { failure: { verdict: "timed-out", message: { id: "judge-too-large", args: {} } } };
  });
  assert.deepEqual([judgement.verdict, timeouts], ["timed-out", 4]);
});

test("it reports progress, and an abort ends even the wait for a program that never answers", async () => {
  const seen = [];
  const { cases } = await judge("trips", split, { onProgress: (progress) => seen.push(progress) });
  assert.deepEqual(
    seen,
    upTo(cases).map((done) => ({ done, total: cases })),
  );
  for (const solve of [fewestNeeded, () => new Promise(() => {})]) {
    const controller = new AbortController();
    const abortSoon = (bones) => {
      setImmediate(() => controller.abort("enough"));
      return solve(bones);
    };
    await assert.rejects(judge("dominoes", abortSoon, { signal: controller.signal }), (reason) => reason === "enough");
  }
  await assert.rejects(judge("trips", assert.fail, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a wrong call is refused", async () => {
  const options = [null, 3, { seed: -1 }, { seed: 0.5 }, { seed: "1" }, { sed: 1 }, { signal: 1 }, { onProgress: 1 }];
  for (const args of [
    ["chess", split],
    ["toString", split],
    ["trips"],
    ...options.map((each) => ["trips", split, each]),
  ]) {
    await assert.rejects(judge(...args), { name: "PuzzleError", code: "invalid" });
  }
});

test("the command reads back the answer that it writes for every case", async () => {
  for (const puzzle of ["dominoes", "trips", "trominoes"]) {
    const { judgement } = await judgeWith(puzzle, (input) => readOutput(puzzle, input, answerText(puzzle, input)));
    assert.equal(judgement.verdict, "passed", judgement.message);
  }
});

test("the command reads a number among prompts and titles", () => {
  const read = (text) => readOutput("dominoes", [[]], text);
  const twos = [
    "2",
    "\ufeff2\r\n",
    "2.0",
    "The answer is 2.",
    "Enter n: Domino 1: Domino 2: 2\n",
    "Hand 3-6\nYou need 2 extras",
    "\x1b[32m2\x1b[0m",
    "2\nTook 15 ms",
    "Answer=2 (0.01s)\nTime: 1e-05",
    "2\n--- 1.2e-05 seconds ---",
    "Extras-2",
  ];
  for (const text of twos) assert.equal(read(text).output, 2, text);
  assert.deepEqual(
    ["-1", "Answer: 1.5"].map((text) => read(text).output),
    [-1, 1.5],
  );
  assert.equal(read("2 extras for 5 dominoes").note.id, "cli-last-number");
  assert.deepEqual(
    ["two", " \n"].map((text) => read(text).unreadable.id),
    ["cli-no-number", "cli-no-output"],
  );
});

test("the command reads trips as programs print them", () => {
  const read = (text) => readOutput("trips", [3, []], text);
  const splits = [
    "1 2 1",
    "1\r\n2\r\n1\r\n",
    "[1, 2, 1]",
    "121",
    "0 1 0",
    "Pair 1: Pair 2: 1 2 1 \nDone in 2 ms",
    "Case 1\n1 2 1",
    "3 2\n1 2\n2 3\n1 2 1",
    "Trips of the 3 people: 1, 2, 1.",
    "n? Person 1: trip 1\nPerson 2: trip 2\nPerson 3: trip 1",
    "1 1\n2 2\n3 1",
    "Prints IMPOSSIBLE if there is no split\n1 2 1",
    "{1: 1, 3: 1, 2: 2}",
    "Trips: {1=0, 2=1, 3=0}",
    "Trip 1\nTrip 2\nTrip 1",
  ];
  for (const text of splits) assert.deepEqual(read(text).output, [[1, 3], [2]], text);
  for (const text of ["IMPOSSIBLE", "Pair 1: Impossible!", "impossible: see the cycle 1 2 3", "1 2 1\nIMPOSSIBLE"]) {
    assert.equal(read(text).output, null, text);
  }
  for (const text of ["1 2 0", "0 1 -1", "{1: 0, 2: 1}"]) assert.deepEqual(read(text).output, [[1], [2]], text);
  for (const text of ["1 2", "0 1 2 1", "Pair 1: 1 2", "Trip 1: 1 3\nTrip 2: 2", "no"]) {
    assert.equal(read(text).unreadable?.id, "cli-trip-count", text);
  }
  assert.deepEqual(read("1 3 1").unreadable.args, { person: 2, trip: "3" });
});

test("the command reads a grid among prompts, titles and closing lines", async () => {
  const inputs = casesOf("trominoes").slice(0, 22);
  const befores = ["", "Enter n, row and col: ", "Board of size 4\n", "Tiled board:\r\n\r\n", "n? row? col? Result\n"];
  const afters = ["", "\nDone.\n", "Used 5 tiles\n", "Time: 0.01 s", "All done\n", "Tiles: 5\n"];
  const styles = {
    numbers: (row) => row.join(" "),
    padded: (row) => row.map((label) => `${label || -1}`.padStart(3)).join(""),
    letters: (row) => row.map((label) => (label ? String.fromCharCode(64 + label) : "*")).join(""),
    lists: (row) => `[${row.join(", ")}]`,
  };
  const faults = [];
  for (const [style, write] of Object.entries(styles)) {
    for (const [before, after] of befores.flatMap((before) => afters.map((after) => [before, after]))) {
      const print = (input) =>
        `${before}${tile(...input)
          .map(write)
          .join("\n")}\n${after}`;
      const { judgement } = await judgeWith("trominoes", (input) => readOutput("trominoes", input, print(input)), {
        inputs,
      });
      if (judgement.verdict !== "passed") faults.push(`${style}: ${JSON.stringify(print(judgement.input))}`);
    }
  }
  assert.deepEqual(faults, []);
});

// On a few cases only, as each starts a process. The benchmark runs them all.
test("the command passes a right program, with each run matched to its own case", async () => {
  const source = `
    const [n, row, col] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
    const print = () => console.log((${tile})(n, row, col).map((line) => line.join(" ")).join("\\n"));
    setTimeout(print, col === 0 ? 100 : 0);`;
  const inputs = casesOf("trominoes").filter((_, at, all) => at < 4 || at === all.length - 1);
  const command = [process.execPath, "-e", source];
  const { judgement } = await judgeProgram({ puzzle: "trominoes", inputs, command, seconds: 60, jobs: 3 });
  assert.deepEqual(judgement, { verdict: "passed", cases: 5, message: "The program passed all 5 cases." });
});
