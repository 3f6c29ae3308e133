// Judging a program that tiles a 2^n board.
import type { Board, Check } from "../../generated/types.js";
import { msg } from "../messages.js";
import { wasm } from "../wasm.js";
import type { InputOf, Problem } from "./problem.js";
import { range } from "./random.js";

type Input = InputOf<"trominoes">;

function check([n, row, col]: Input, output: unknown): Check {
  const board: Board = { rows: 2 ** n, cols: 2 ** n, hole: [row, col] };
  return wasm().checkTiling(board, output);
}

const holesAt = (n: number, lines: number[]) => lines.flatMap((row) => lines.map((col): Input => [n, row, col]));

export const trominoes: Problem<Input> = {
  cases: (random) => [
    ...range(1, 4).flatMap((n) => holesAt(n, range(0, 2 ** n - 1))),
    // The corners, and both sides of the lines where the quadrants meet.
    ...[5, 6].flatMap((n) => holesAt(n, [0, 2 ** (n - 1) - 1, 2 ** (n - 1), 2 ** n - 1])),
    ...[5, 6].flatMap((n) => range(1, 16).map((): Input => [n, random(2 ** n), random(2 ** n)])),
  ],

  simpler: ([n, row, col]) =>
    [
      [n - 1, row % 2 ** (n - 1), col % 2 ** (n - 1)],
      [n - 1, row >> 1, col >> 1],
      [n, row >> 1, col],
      [n, row, col >> 1],
      [n, row && row - 1, col],
      [n, row, col && col - 1],
    ].map((input) => () => (input[0] ? (input as Input) : undefined)),

  answer(output) {
    const { cols, cells } = Object(output);
    // What `tileBoard` returns.
    const isTiling = Array.isArray(cells) && typeof cols === "number" && cells.length === cols ** 2;
    const rows = isTiling ? range(1, cols).map((row) => cells.slice((row - 1) * cols, row * cols)) : output;
    const isRow = (row: unknown) => Array.isArray(row) && row.length > 0 && !row.some(Array.isArray);
    const isGrid = Array.isArray(rows) ? rows.length > 0 && rows.every(isRow) : typeof rows === "string";
    return isGrid ? rows : undefined;
  },
  wrongType: (output) => msg("judge-not-a-grid", { output }),

  fault(input, output) {
    const { verdict, message } = check(input, output);
    return verdict === "correct" ? undefined : message;
  },

  mistake: async ([n, row, col], output) =>
    check([n, col, row], output).verdict === "correct" ? msg("judge-maybe-swapped") : undefined,

  fields: ([n, row, col]) => ({ puzzle: "trominoes", n, hole: [row, col] }),
};
