// Links contain step numbers, so a run's steps never change. Add runs here, and never edit one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dominoSteps, tripSteps, trominoSteps } from "triptych-puzzles";

const roster = "Ada-Ben, Ada-Cleo, Ben-Dev, Cleo-Eva, Dev-Eva, Cleo-Finn";
const board = { rows: 8, cols: 8, hole: [1, 5] };

/** The kinds of the steps in order. "edge*5" is five steps of that kind. */
const RUNS = [
  [() => dominoSteps("1-2 2-3 2-4 4-5 2-5"), "start edge*5 group odd bound walk lay*2 stuck detour lay*3 splice done"],
  [
    () => dominoSteps("0-1 0-2 0-3 1-2 1-3 2-3"),
    "start edge*6 group odd bound held pair raise extra*2 walk lay*8 stuck done",
  ],
  [
    () => dominoSteps("1-1 2-2", { shape: "ring" }),
    "start edge*2 group*2 odd bound link extra*3 walk lay*5 stuck done",
  ],
  [
    () => tripSteps(roster, { method: "bfs" }),
    "begin start visit force*2 visit force visit force*2 visit clash trace*4 odd-cycle",
  ],
  [() => tripSteps(roster, { method: "dfs" }), "begin start force*4 clash trace*4 odd-cycle"],
  [
    () => tripSteps(roster, { method: "greedy" }),
    "begin row*6 sort place blocked place*2 blocked place blocked*2 stuck",
  ],
  [
    () => tripSteps(roster, { method: "backtracking" }),
    "begin place blocked place blocked place*2 blocked*2 undo blocked undo*3 place*3 blocked place blocked*2 undo*2 blocked undo blocked undo exhausted odd-cycle",
  ],
  [
    () => tripSteps(roster, { method: "propagation" }),
    "begin sort start visit force*3 visit force visit force visit*2 clash trace*4 odd-cycle",
  ],
  [() => tripSteps("1-2, 3-4"), "begin start visit force visit start visit force visit split"],
  [() => trominoSteps(board, { method: "calls" }), "start call*21 done"],
  [() => trominoSteps(board, { method: "levels" }), "start level*3 done"],
  [() => trominoSteps(board, { method: "induction" }), "start base-case split centre-tile smaller-boards done"],
  [() => trominoSteps({ rows: 7, cols: 10, hole: [2, 3] }), "start strip*3 core core-tile*5 done"],
];

for (const [run, pinned] of RUNS) {
  test(`the steps of ${String(run).slice("() => ".length)} keep their numbers`, () => {
    const kinds = pinned.split(" ").flatMap((word) => {
      const [kind, count = 1] = word.split("*");
      return Array(Number(count)).fill(kind);
    });
    assert.deepEqual(
      Array.from(run(), ({ kind }) => kind),
      kinds,
    );
  });
}

test("steps of one kind keep their order", () => {
  /** The numbers or names in the messages of these steps. */
  const named = (steps, kind, pattern) =>
    [...steps]
      .filter((step) => step.kind === kind)
      .map(({ message }) => pattern.exec(message)[0])
      .join(" ");
  assert.equal(named(dominoSteps("1-2 2-3 2-4 4-5 2-5"), "lay", /\d-\d/), "1-2 2-3 2-4 4-5 5-2");
  assert.equal(named(tripSteps(roster), "visit", /Ada|Ben|Cleo|Dev|Eva|Finn/), "Ada Ben Cleo Dev");
  assert.equal(
    named(trominoSteps({ rows: 4, cols: 4, hole: [0, 3] }), "call", /(?<=at )\(.*?\)/),
    "(0, 0) (0, 0) (0, 2) (2, 0) (2, 2)",
  );
});
