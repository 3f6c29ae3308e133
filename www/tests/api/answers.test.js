// The checkers, on answers as programs print them. Rust's tests have many more layouts of grids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { checkChain, checkTiling, checkTrips, makeState, readState, tileBoard, tileRectangle } from "triptych-puzzles";

const marks = ({ verdict, rule, at }) => [verdict, rule, at].filter((mark) => mark !== undefined);
const rowsOf = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) => [...cells.subarray(row * cols, (row + 1) * cols)]);

test("a tiling passes as it is, as rows, and as Node prints it", () => {
  for (const n of [1, 2, 3, 6]) {
    const board = { rows: 2 ** n, cols: 2 ** n, hole: [1, 0] };
    const tiling = tileBoard(n, board.hole);
    const rows = rowsOf(tiling);
    const named = rows.map((row) => row.map((id) => (id ? `tile ${id}` : "")));
    const forms = [
      tiling,
      rows,
      named,
      JSON.stringify(rows),
      inspect(rows, { colors: true }),
      inspect(named),
      `${rows}`,
    ];
    for (const form of forms) {
      assert.equal(checkTiling(board, form).verdict, "correct", inspect(form));
      assert.deepEqual(marks(checkTiling({ ...board, hole: [0, 1] }, form)), ["wrong", "on-hole", 1]);
    }
  }
  assert.equal(checkTiling({ rows: 2, cols: 3 }, tileRectangle({ rows: 2, cols: 3 })).verdict, "correct");
});

test("a bad grid is a verdict, and a bad argument an error", () => {
  const board = { rows: 2, cols: 3 };
  assert.deepEqual(marks(checkTiling(board, "AAB\nCBB")), ["wrong", "not-an-l", 0]);
  assert.deepEqual(marks(checkTiling(board, "AAA\nBBB")), ["wrong", "not-an-l", 0]);
  assert.deepEqual(marks(checkTiling(board, [[1, 1]])), ["wrong", "wrong-size"]);
  assert.deepEqual(marks(checkTiling(board, { ...board, cells: Uint32Array.of(1, 1, 0, 1, 0, 0) })), ["incomplete"]);
  assert.throws(() => checkTiling(board, [[1, 1, 2], [1]]), { code: "invalid", message: /placed\[1\]/ });
  assert.throws(() => checkTiling(board, [[1, {}, 2]]), { code: "invalid", message: /placed\[0\]\[1\]/ });
  assert.throws(() => checkTiling(board, { ...board, cells: new Uint32Array(5) }), { message: /placed\.cells/ });
  assert.throws(() => checkTiling(board, "no luck"), { code: "syntax", line: 1 });
  assert.throws(() => checkTiling(board, "1 ".repeat(2 ** 22 + 1)), { code: "too-large" });
});

test("a chain is read as a hand is, and keeps its orientation", () => {
  const forms = [
    "[(1, 2), (2, 3)]",
    "1 2\r\n2 3\r\n",
    "[1|2] → [2|3]",
    "Enter n: Extras: 0\nChain: 1-2 2-3",
    ["1-2", [2, 3]],
  ];
  for (const chain of forms) assert.equal(checkChain("2-1 3-2", chain).verdict, "correct", String(chain));
  assert.deepEqual(marks(checkChain("1-2 2-3", "1-2 3-2")), ["wrong", "ends-differ", 1]);
  assert.deepEqual(marks(checkChain("1-2", "1-2 2-1")), ["wrong", "repeated-bone", 1]);
  assert.deepEqual(marks(checkChain("1-2", "1-2 2-7")), ["wrong", "outside-set", 1]);
  assert.throws(() => checkChain("1-2", "Hand: 2-1\nChain: 1-2"), { code: "syntax", line: 2 });
});

test("the last lines of a timer, an IDE or a shell are no part of an answer", () => {
  for (const last of [
    "Extras: 0",
    "Done",
    "Took 15 ms",
    "--- 1.2e-05 seconds ---",
    "Process finished with exit code 0",
  ]) {
    assert.equal(checkChain("1-2 2-3", `1-2 2-3\n${last}`).verdict, "correct", last);
    assert.equal(checkChain("1-2 2-3", `1-2 3-2\n${last}`).rule, "ends-differ", last);
  }
  const around = [
    ["ana@lab-12:~/hw3$ python3 lab2-1.py", "real\t0m0.004s\nuser\t0m0.001s\nsys\t0m0.003s\n$ "],
    ["/usr/bin/python3.11 /home/ana/hw/main.py", "(base) ana@Air hw3 % "],
    ["   Compiling hw v0.1.0\n     Running `target/debug/hw`", "-----\nProcess exited after 0.0412 seconds"],
  ];
  for (const [above, below] of around) {
    assert.equal(checkChain("1-2 2-3", `${above}\n1-2 2-3\n${below}`).verdict, "correct", above);
  }
  for (const answer of ["The answer is 1.", "1\nTook 15 ms", "1\nProcess finished with exit code 0"]) {
    assert.equal(readState(makeState({ puzzle: "dominoes", bones: "1-2 3-4", answer })).answer, "1", answer);
  }
});

test("squares that a program left as null or None are not covered", () => {
  const board = { rows: 4, cols: 4, hole: [1, 1] };
  const rows = (centre) => [
    [1, 1, 2, 2],
    [1, null, centre, 2],
    [4, centre, centre, 5],
    [4, 4, 5, 5],
  ];
  assert.equal(checkTiling(board, rows(3)).verdict, "correct");
  assert.equal(checkTiling(board, rows(null)).verdict, "incomplete");
  assert.equal(checkTiling(board, JSON.stringify(rows(null)).replaceAll("null", "None")).verdict, "incomplete");
});

test("two lists of numbered people", () => {
  const roster = "3-4, 1-2, 2-3";
  for (const text of [
    "1 3\n2 4",
    "\ufeff1,3\r\n\r\n2,4\r\n",
    "[[1, 3], [2, 4]]",
    "({1, 3}, {2, 4})",
    "[ Set(2) { 1, 3 }, Set(2) { 2, 4 } ]",
    "(array([1, 3]), array([2, 4]))",
    "{0=[1, 3], 1=[2, 4]}",
    '{"first": [1, 3],\n "second": [2, 4]}',
    "Enter n and m: Enter the pairs:\nYES\n1 3\n2 4\nDone in 3 ms",
    "Number of trips: 2\nTrip 1 (2 people): 1 3\nTrip 2 (2 people): 2 4",
    "Trip 1:\n1\n3\nTrip 2:\n2\n4",
    "Trip 1 -> 1 3; Trip 2 -> 2 4",
    "Trip 1\n1 3\nTrip 2\n2 4",
    "1 3 | 2 4",
    "1 2 1 2",
    "1 2 1 2\nTook 15 ms",
    "1 2 1 2\r\nPS C:\\Users\\ann\\cs101>",
    "1 2 1 2\n\n=== Code Execution Successful ===",
    "1 2 1 2\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n",
    "1 3\n2 4\nDone: 4 people",
    "1\n2\n1\n2",
    "{1: 1, 2: 2, 3: 1, 4: 2}",
    [1, 2, 1, 2].map((trip, at) => `Person ${at + 1}: trip ${trip}`).join("\n"),
    "YES\n[0, 1, 0, 1]",
  ]) {
    assert.equal(checkTrips(roster, text).verdict, "correct", text);
    assert.equal(checkTrips(`${roster}, 2-4`, text).rule, "clash", text);
  }
  assert.deepEqual(marks(checkTrips([[1, 2]], "1 2\n3")), ["wrong", "unknown-person", "3"]);
  assert.deepEqual(marks(checkTrips([[1, 2]], "({1, 2}, set())")), ["wrong", "clash", 2]);
  assert.deepEqual(marks(checkTrips(roster, "Trip 1: 1 3\nTrip 2:")), ["incomplete"]);
  assert.deepEqual(marks(checkTrips(roster, "IMPOSSIBLE")), ["wrong", "false-claim"]);
  for (const text of ["", "1 3", "1\n3\n2 4", "1 3\n2 4\n5 6", "[[1], [1, 3], [2, 4]]"]) {
    assert.throws(() => checkTrips(roster, text), { code: "invalid", message: /Two lists/ }, text);
  }
});

test("two lists of names", () => {
  const roster = [
    ["Ann Lee", "Zoë O'Hara"],
    ["Zoë O'Hara", "Ann"],
  ];
  for (const text of [
    "Ann Lee Ann\nZoë O'Hara",
    "First trip: Ann and Ann Lee.\nSecond trip: Zoe\u0308 O'Hara, \n",
    "[[Ann, Ann Lee], [Zoë O'Hara]]",
    `(['Ann', 'Ann Lee'], ["Zo\\u00eb O'Hara"])`,
    "Trip 1:\n- Ann\n- Ann Lee\n\nTrip 2:\n- Zoë O'Hara",
  ]) {
    assert.equal(checkTrips(roster, text).verdict, "correct", text);
  }
  assert.equal(checkTrips(roster, "It is impossible.").rule, "false-claim");
  assert.equal(checkTrips(roster, "Ann, Ann Lee, Cy Dunn\nZoë O'Hara").at, "Cy Dunn");
});
