import { PuzzleError } from "./error.js";

/** Gives the refusal in place of throwing it. */
export function attempt<Result>(work: () => Result): Result | PuzzleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
