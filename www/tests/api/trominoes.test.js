import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkTiling,
  completeTiling,
  countTilings,
  generateBoard,
  tileBoard,
  tileRectangle,
  trominoAt,
  trominoSteps,
} from "triptych-puzzles";

/** A tile from text such as "0,0 0,1 1,0". */
const tile = (text) => text.split(" ").map((square) => square.split(",").map(Number));

function tilesOf({ cols, cells }) {
  const tiles = [];
  cells.forEach((id, at) => {
    if (id === 0) return;
    tiles[id - 1] ??= [];
    tiles[id - 1].push([Math.floor(at / cols), at % cols]);
  });
  return tiles;
}

test("tileBoard numbers the centre first and then the quadrants", () => {
  const cells = Uint32Array.of(2, 2, 3, 0, 2, 1, 3, 3, 4, 1, 1, 5, 4, 4, 5, 5);
  assert.deepEqual(tileBoard(2, [0, 3]), { rows: 4, cols: 4, cells });
  assert.deepEqual(tileBoard(0, [0, 0]).cells, Uint32Array.of(0));
});

test("trominoAt agrees with the largest whole board, and reaches past 32 bits", () => {
  const hole = [2049, 77];
  const { cells } = tileBoard(12, hole);
  for (let at = 0; at < cells.length; at += 9973)
    assert.equal(trominoAt(12, hole, [at >> 12, at & 4095]).id, cells[at]);
  assert.equal(trominoAt(12, hole, hole), null);
  assert.deepEqual(trominoAt(26, hole, [2 ** 26 - 1, 2 ** 26 - 1]), {
    id: (4 ** 26 - 1) / 3,
    squares: tile("67108862,67108863 67108863,67108862 67108863,67108863"),
  });
});

test("tileRectangle gives a tiling or a typed reason", () => {
  for (const board of [
    { rows: 9, cols: 5 },
    { rows: 31, cols: 40, hole: [17, 2] },
  ]) {
    assert.equal(checkTiling(board, tilesOf(tileRectangle(board))).verdict, "correct");
  }
  const { message, ...evidence } = tileRectangle({ rows: 3, cols: 7 }).reason;
  assert.deepEqual(evidence, { kind: "marked-squares", marked: 8, tiles: 7 });
  assert.match(message, /8 marks/);
});

test("the largest and the longest rectangles are tiled", () => {
  assert.equal(tileRectangle({ rows: 4096, cols: 4095 }).cells.at(-1), (4096 * 4095) / 3);
  assert.equal(tileRectangle({ rows: 2, cols: 8_000_000, hole: [1, 3] }).cells.indexOf(0), 8_000_003);
});

test("countTilings is exact, reports progress and can be aborted", async () => {
  let last;
  const onProgress = (progress) => {
    last = progress;
  };
  assert.equal(await countTilings({ rows: 8, cols: 8, hole: [0, 0] }, { onProgress }), 30_355n);
  assert.deepEqual(last, { done: 64, total: 64 });
  assert.equal(await countTilings({ rows: 4, cols: 4 }), 0n);
  const control = new AbortController();
  const job = { signal: control.signal, onProgress: () => control.abort() };
  await assert.rejects(countTilings({ rows: 13, cols: 99 }, job), { name: "AbortError" });
});

test("checkTiling names the rule and the tile", () => {
  const board = { rows: 4, cols: 4, hole: [3, 3] };
  const first = tile("0,0 0,1 1,0");
  assert.equal(checkTiling(board, [first]).verdict, "incomplete");
  const faults = {
    "off-board": "-1,2 0,2 0,3",
    "not-an-l": "2,0 2,1 2,2",
    "on-hole": "2,2 2,3 3,3",
    overlap: "0,1 1,1 1,2",
  };
  for (const [name, second] of Object.entries(faults)) {
    const { verdict, rule, at } = checkTiling(board, [first, tile(second)]);
    assert.deepEqual([verdict, rule, at], ["wrong", name, 1]);
  }
});

test("completeTiling keeps the start, proves a dead one, and refuses an illegal one", async () => {
  const start = [tile("0,0 1,0 1,1")];
  for (const side of [8, 200]) {
    const board = { rows: side, cols: side, hole: [5, 6] };
    const tiles = tilesOf(await completeTiling(board, start));
    assert.deepEqual([tiles[0], checkTiling(board, tiles).verdict], [start[0], "correct"]);
    assert.deepEqual(await completeTiling(board, [tile("0,1 1,0 1,1")]), { status: "impossible" });
    await assert.rejects(completeTiling(board, [...start, ...start]), { code: "invalid", message: /overlaps tile 1/ });
  }
});

test("steps are plain data, and come on demand", () => {
  const board = { rows: 4, cols: 4, hole: [0, 3] };
  const kinds = (...given) => [...trominoSteps(...given)].map((step) => step.kind).join(" ");
  assert.equal(kinds(board, { method: "levels" }), "start level level done");
  assert.equal(kinds(board, { method: "induction" }), "start base-case split centre-tile smaller-boards done");
  assert.equal(kinds({ rows: 6, cols: 7 }), "start strip strip done");
  assert.equal(kinds({ rows: 3, cols: 3 }), "start impossible");
  const steps = [...trominoSteps(board)];
  assert.deepEqual(JSON.parse(JSON.stringify(steps)), steps);
  assert.deepEqual(
    steps.slice(1, -1).map((step) => step.tile),
    tilesOf(tileBoard(2, board.hole)),
  );
  const [start, call] = trominoSteps({ rows: 2 ** 26, cols: 2 ** 26, hole: [1, 2] });
  assert.deepEqual([start.squares, call.id], [4 ** 26 - 1, 1]);
});

test("bad input is refused with what is wrong", async () => {
  const board = { rows: 2, cols: 3 };
  for (const [code, message, call] of [
    ["invalid", /n must be a whole number/, () => tileBoard(2.5, [0, 0])],
    ["invalid", /row from 0 to 7/, () => tileBoard(3, [8, 0])],
    ["invalid", /^hole\[1\] must/, () => tileBoard(3, [0, -1])],
    ["invalid", /off the board/, () => tileBoard(3, [2 ** 32, 0])],
    ["invalid", /off the board/, () => trominoAt(3, [0, 0], [0, 8])],
    ["invalid", /board.rows/, () => tileRectangle()],
    ["invalid", /no squares/, () => tileRectangle({ rows: 0, cols: 3 })],
    ["invalid", /columns/, () => tileRectangle({ rows: 2, columns: 3 })],
    ["invalid", /placed\[0\] must be three/, () => checkTiling(board, [tile("0,0 0,1")])],
    ["invalid", /placed\[0\]\[2\]/, () => checkTiling(board, [tile("0,0 0,1 1,Infinity")])],
    ["invalid", /“levels”/, () => trominoSteps(board, { method: "rows" })],
    ["invalid", /timeLimitMs/, () => completeTiling(board, [], { timeLimitMs: -1 })],
    ["too-large", /12/, () => tileBoard(13, [0, 0])],
    ["too-large", /26/, () => trominoAt(27, [0, 0], [0, 0])],
    ["too-large", /16,777,216/, () => tileRectangle({ rows: 2 ** 16, cols: 2 ** 16 })],
    ["too-large", /16,777,216/, () => checkTiling({ rows: 4097, cols: 4096 }, [])],
    ["too-large", /100/, () => countTilings({ rows: 101, cols: 3 })],
  ]) {
    await assert.rejects(async () => call(), { name: "PuzzleError", code, message }, String(call));
  }
});

test("generateBoard keeps its word, and refuses a wish that cannot be met", () => {
  const states = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const possible = seed % 2 === 0;
    const { board, state } = generateBoard({ seed, possible });
    assert.equal(tileRectangle(board).possible, possible);
    assert.deepEqual(generateBoard({ seed, possible }), { board, state });
    if (possible) states.add(state);
  }
  assert.ok(states.size >= 9);
  const { rows, cols } = generateBoard({ seed: 1, rows: 7, cols: 10 }).board;
  assert.deepEqual([rows, cols], [7, 10]);
  assert.throws(() => generateBoard({ seed: 1, rows: 3, cols: 3, possible: true }), { code: "invalid" });
  assert.throws(() => generateBoard({ seed: 1, rows: 33 }), { code: "too-large", message: /32/ });
  assert.throws(() => generateBoard({ rows: 8 }), { code: "invalid", message: /seed/ });
});
