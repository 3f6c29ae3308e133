// Each limit in docs/api.md is the real one: its value is taken, and one more is refused.
import "./watch-wasm.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "triptych-puzzles";
import { table } from "./manual.js";
import { wasmBytes } from "./watch-wasm.js";
import { writeState } from "./write-state.js";

const values = (start) =>
  table("docs/api.md", start).map(([name, value]) => [name.replaceAll("`", ""), Number(value.replaceAll(",", ""))]);
const [named, others] = [values("| name | value"), values("| limit | value")];
const STATED = Object.fromEntries([...named, ...others]);

const range = (length, make = (at) => at) => Array.from({ length }, (_, at) => make(at));
const unlimited = { supply: "unlimited" };
const doubles = (count) => new Array(count).fill([1, 1]);
const distinct = (count) => range(count, (at) => [at % 8, 8 + Math.floor(at / 8)]);
const apart = (count) => ({ people: range(count), pairs: [] });
/** A roster of exactly so many bytes, nearly all of them in one comment. */
function padded(bytes, letter = "x") {
  const room = bytes - "a b\n# ".length;
  const size = Buffer.byteLength(letter);
  return `a b\n# ${letter.repeat(Math.floor(room / size))}${"x".repeat(room % size)}`;
}
/** Teams that give so many pairs, nearly all of them repeats. */
const teams = (pairs) => `${range(101)}\n`.repeat(Math.floor(pairs / 5050)) + "0,1\n".repeat(pairs % 5050);
const strip = (squares) => ({ rows: 1, cols: squares });
const played = (puzzle, fields) => api.checkState(writeState(puzzle, { mode: "play", ...fields }));
const base36 = (people, ends) =>
  ends.map((end) => end.toString(36).padStart((people - 1).toString(36).length, "0")).join("");

/**
 * Calls that take a size. Those in `first` can tell it without reading their input, and so may allocate nothing for it.
 * Those in `counted` find it as they read. Those in `slow` are like `first`, but too slow to run at the limit.
 */
const CASES = {
  maxPips: {
    first: [
      (maxPips) => api.solveDominoes([[0, maxPips]], { maxPips }),
      (maxPips) => api.generateHand({ seed: 1, maxPips }),
    ],
  },
  bones: {
    first: [(count) => api.solveDominoes(doubles(count), unlimited)],
    counted: [(count) => api.dominoSteps("1-1 ".repeat(count), unlimited).return()],
    slow: [(bones) => api.generateHand({ seed: 1, bones, ...unlimited })],
  },
  countedBones: { first: [(count) => api.countChains(distinct(count), { maxPips: 12 })] },
  people: {
    first: [(count) => api.splitGraph(count, new Uint32Array()), (count) => api.countSplits(`p edge ${count} 0`)],
    slow: [
      (count) => api.solveTrips({ people: new Array(count), pairs: [] }),
      (count) => api.parseRoster(`${count} 0`, { format: "counted" }),
      (count) => api.checkOddCycle([], new Array(count)),
      (people) => api.generateRoster({ seed: 1, people }),
    ],
  },
  pairs: {
    first: [(count) => api.splitGraph(1, new Uint32Array(2 * count))],
    counted: [(count) => api.countSplits(teams(count), { format: "teams" })],
    slow: [(count) => api.solveTrips(new Array(count)), (count) => api.parseRoster(`p edge 2 ${count}`)],
  },
  textBytes: {
    first: [(bytes) => api.countSplits(Buffer.from(padded(bytes)))],
    slow: [
      (bytes) => api.countSplits(padded(bytes, "😀")),
      (bytes) => api.fewestNeeded(" ".repeat(bytes)),
      (bytes) => api.checkState(padded(bytes, "名")),
    ],
  },
  nesting: {
    first: [
      (depth) => api.fewestNeeded(`${"(".repeat(depth)}1,2${")".repeat(depth)}`),
      (depth) => api.parseRoster(`graph ${"{".repeat(depth)} a -- b ${"}".repeat(depth)}`),
      (depth) => api.parseRoster(`{"pairs": [], "more": ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`),
    ],
  },
  searchPeople: {
    counted: [api.fewestLeftHome, api.fewestTrips, api.planTrips].map((search) => (count) => search(apart(count))),
  },
  boardOrder: { first: [(n) => api.tileBoard(n, [0, 0])] },
  lookupOrder: {
    first: [(n) => api.trominoAt(n, [0, 0], [2 ** n - 1, 0]), (n) => api.renderSVG(writeState("trominoes", { n }))],
  },
  rectangleSquares: {
    first: [
      (squares) => api.tileRectangle(strip(squares)),
      (squares) => api.checkTiling(strip(squares), []),
      (squares) => api.completeTiling(strip(squares), []),
      (squares) => api.trominoSteps(strip(squares)).next(),
    ],
  },
  countedWidth: { first: [(side) => api.countTilings({ rows: side, cols: side, hole: [0, 0] })] },
  countedLength: { first: [(cols) => api.countTilings({ rows: 3, cols })] },
  // Only a picture on a very large canvas has so many shapes: see ../browser/properties.spec.js.
  figureItems: {},

  "Bones in a chain": { first: [(count) => api.checkChain("1-1", doubles(count), unlimited)] },
  "Tiles placed": { slow: [(count) => api.checkTiling(strip(1), new Array(count))] },
  "Bones to play": { counted: [(count) => played("dominoes", { bones: "1-1 ".repeat(count), ...unlimited })] },
  "People to watch, play or draw": { counted: [(count) => played("trips", { people: range(count), pairs: "" })] },
  "Pairs to watch, play or draw": {
    counted: [
      (count) => {
        const ends = range(count, (at) => [at % 150, 150 + Math.floor(at / 150)]).flat();
        return played("trips", { people: range(300), pairs: base36(300, ends) });
      },
    ],
  },
  "Side of a board to play": {
    first: [(rows) => played("trominoes", { rows, cols: 3 }), (cols) => api.generateBoard({ seed: 1, cols })],
  },
};

function refusesOneMore(name, call) {
  const message = new RegExp(`\\b${STATED[name].toLocaleString("en")}\\b`);
  return assert.rejects(
    async () => call(STATED[name] + 1),
    { name: "PuzzleError", code: "too-large", message },
    `${call}`,
  );
}

test("the table of limits is the package's own, and every limit has its cases", () => {
  assert.deepEqual(Object.fromEntries(named), api.limits);
  assert.deepEqual(Object.keys(CASES), Object.keys(STATED));
});

// This runs before the others, as memory that has once grown would hide an allocation.
test("past a limit, nothing is allocated", async () => {
  const before = wasmBytes();
  for (const [name, { first = [], slow = [] }] of Object.entries(CASES)) {
    for (const call of [...first, ...slow]) {
      await refusesOneMore(name, call);
      assert.ok(wasmBytes() - before < 200_000, `${call} took ${wasmBytes() - before} bytes`);
    }
  }
});

for (const [name, { first = [], counted = [] }] of Object.entries(CASES)) {
  if (first.length + counted.length === 0) continue;
  test(`${name}: ${STATED[name]} is taken, and no more`, async () => {
    for (const call of [...first, ...counted]) await call(STATED[name]);
    for (const call of counted) await refusesOneMore(name, call);
  });
}
