// The tromino board: L-shaped tiles on a board that is whole or lacks one square.
import type {
  Board,
  NarratedReason,
  NarratedStep,
  Square,
  Tromino,
  TrominoEvidence,
  TrominoStep as TrominoStepData,
} from "../generated/types.js";
import catalogue from "../locales/en/trominoes.ftl";
import { drain } from "./cursor.js";
import { checkControls, DEFAULT_TIME_LIMIT_MS, drive, type Job, type Timed } from "./jobs.js";
import { addEnglish } from "./messages.js";
import { type Check, type Reason, type Step, toCheck, toReason, toStep } from "./narrated.js";
import type { State } from "./states.js";
import { wasm } from "./wasm.js";

addEnglish(catalogue);

export type { Board, Square, Tromino };
export type TrominoReason = TrominoEvidence & Reason;
export type TrominoStep = TrominoStepData & Step;

/** Row by row: 0 is the hole, and tiles are numbered from 1 without gaps. */
export interface Tiling {
  rows: number;
  cols: number;
  cells: Uint32Array;
}

/** The recursive tiling of the 2^n board: the centre tile first, then top left, top right, bottom left, bottom right. */
export function tileBoard(n: number, hole: Square): Tiling {
  return wasm().tileBoard(n, hole);
}

/** One tile of the recursive tiling in O(n), without building the board; null on the hole. */
export function trominoAt(n: number, hole: Square, square: Square): { id: number; squares: Tromino } | null {
  return wasm().trominoAt(n, hole, square);
}

/** Tiles any rectangle, whole or with one hole, in time linear in its area, or says why it cannot be tiled. */
export function tileRectangle(
  board: Board,
): ({ possible: true } & Tiling) | { possible: false; reason: TrominoReason } {
  const result: Tiling | NarratedReason<TrominoEvidence> = wasm().tileRectangle(board);
  return "cells" in result ? { possible: true, ...result } : { possible: false, reason: toReason(result) };
}

/** The exact number of tilings. Turned and mirrored ones count as different. Progress is in squares. */
export async function countTilings(board: Board, job?: Job): Promise<bigint> {
  const count = new (wasm().TilingCount)(board, job);
  try {
    checkControls(job);
    await drive(count, { signal: job?.signal, afterSlice: () => job?.onProgress?.(count.progress()) });
    return BigInt(count.digits());
  } finally {
    count.free();
  }
}

/**
 * Finishes someone's own start, whose tiles are numbered from 1 in their order. A start that breaks a rule is refused.
 * Running out of time gives "unknown", never "impossible".
 */
export async function completeTiling(
  board: Board,
  placed: readonly Tromino[],
  options?: Timed,
): Promise<({ status: "completed" } & Tiling) | { status: "impossible" | "unknown" }> {
  const completion = new (wasm().TilingCompletion)(board, placed, options);
  try {
    checkControls(options);
    await drive(completion, { signal: options?.signal, timeLimitMs: options?.timeLimitMs ?? DEFAULT_TIME_LIMIT_MS });
    const outcome: Tiling | "impossible" | "unknown" = completion.outcome();
    return typeof outcome === "string" ? { status: outcome } : { status: "completed", ...outcome };
  } finally {
    completion.free();
  }
}

/**
 * Judges someone's own tiles. "incomplete": every tile is legal, but squares are left.
 * For "wrong", `rule` is "off-board", "not-an-l", "on-hole" or "overlap", and `at` is the tile's index.
 *
 * In a grid, given as rows or as printed text, squares that share an edge and a label are a tile. Labels are free, the
 * hole's too. Its rules are "wrong-size", "not-an-l" and "on-hole", and `at` is the square's index, row by row.
 */
export function checkTiling(
  board: Board,
  placed: readonly Tromino[] | Tiling | readonly (readonly (number | string)[])[] | string,
): Check {
  return toCheck(wasm().checkTiling(board, placed));
}

/**
 * The steps of tiling a board, made on demand. `method` (default "calls") says how the recursion on a 2^n board with
 * a hole is shown. Any other board gives the steps of its construction, or ends in the reason why it has none.
 */
export function trominoSteps(
  board: Board,
  options?: { method?: "calls" | "levels" | "induction" },
): IterableIterator<TrominoStep> {
  return drain<NarratedStep<TrominoStepData>, TrominoStep>(new (wasm().TrominoCursor)(board, options), toStep);
}

/**
 * A board to play, at most 32 a side. The same seed gives the same board on every platform, and `state` opens it in
 * play mode. A side that is left out is chosen by the seed. The board can be tiled unless `possible` is false, or is
 * left out where no board of the size can be; an impossible one has the right area wherever the size allows that.
 */
export function generateBoard(spec: { seed: number; rows?: number; cols?: number; possible?: boolean }): {
  board: Board;
  state: State;
} {
  const [board, state] = wasm().generateBoard(spec);
  return { board, state };
}
