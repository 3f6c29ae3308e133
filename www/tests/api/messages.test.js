// What the formatter adds to the catalogue: lists, numbers, and the user's own text.
import assert from "node:assert/strict";
import test from "node:test";
import { checkTiling, dominoSteps, solveDominoes, trominoSteps } from "../../../dist/node.js";

test("lists and large numbers are written in English", () => {
  assert.match(solveDominoes("0-1 2-3").reason.message, /^The values 0, 1, 2 and 3 /);
  assert.throws(() => solveDominoes("", { shape: "star" }), { message: /^shape must be “row” or “ring”\. / });
  const [start] = trominoSteps({ rows: 2 ** 26, cols: 2 ** 26, hole: [0, 0] });
  assert.match(start.message, /67,108,864 × 67,108,864 .* 4,503,599,627,370,495 squares/);
});

test("a count chooses its plural", () => {
  assert.match(checkTiling({ rows: 1, cols: 1 }, []).message, / 1 square /);
  assert.match(checkTiling({ rows: 1, cols: 2 }, []).message, / 2 squares /);
});

test("the user's text is never read as Fluent", () => {
  assert.throws(() => solveDominoes("", { shape: "{ $name }" }), { message: /It is the text “\{ \$name \}”\.$/ });
});

test("steps are plain data, and their messages have no placeholder or invisible mark", () => {
  const boards = [8, 5, 13].map((side) => ({ rows: side, cols: side, hole: [1, 1] }));
  const steps = [
    ...["", "3-6 2-4 4-6 1-1", "0-1 0-2 0-3 1-2 1-3 2-3"].flatMap((hand) => [...dominoSteps(hand)]),
    ...dominoSteps("1-1 2-2", { shape: "ring" }),
    ...["calls", "levels", "induction"].flatMap((method) =>
      boards.flatMap((board) => [...trominoSteps(board, { method })]),
    ),
  ];
  assert.deepEqual(JSON.parse(JSON.stringify(steps)), steps);
  for (const { message } of steps) assert.match(message, /^[A-Z][^{}\p{C}]*\.$/u);
});
