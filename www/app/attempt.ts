// A learner's moves on a puzzle, and how far they got.
import type { checkState, State } from "../api/states.js";
import { CHECK_STATE, TAGS } from "../elements/shared/kinds.js";
import type { Check } from "../generated/types.js";
import { contentsOf, identity, isHomework, isPredicted, movesOf } from "./fields.js";

/** The script of embed.html has no wasm of its own, so it uses that of the puzzle's element. */
type ElementClass = CustomElementConstructor & { [CHECK_STATE]: typeof checkState };

export interface Attempt {
  state: State;
  /** The same for every attempt at one puzzle. */
  puzzle: string;
  isHomework: boolean;
  moves: string[];
  verdict: Check["verdict"];
  /** If the work is to predict the steps: the sentence with the score. */
  score?: string;
}

/** Nothing, if the state does not open in this page's script or is too large to play. The wasm must be ready. */
export function attemptIn(state: State): Attempt | undefined {
  try {
    const contents = contentsOf(state);
    const { verdict, message } = (customElements.get(TAGS[contents.kind]) as ElementClass)[CHECK_STATE](state);
    const score = isPredicted(contents) ? message : undefined;
    return {
      state,
      verdict,
      score,
      puzzle: identity(contents),
      isHomework: isHomework(contents),
      moves: movesOf(contents),
    };
  } catch {
    return undefined;
  }
}

const RANKS: Record<Check["verdict"], number> = { wrong: 0, incomplete: 0, "not-fewest": 1, correct: 2 };

export const hasWorseVerdict = (one: Attempt, other: Attempt): boolean => RANKS[one.verdict] < RANKS[other.verdict];

/** Sorts by verdict, and then by the number of moves. */
export const bestFirst = (one: Attempt, other: Attempt): number =>
  RANKS[other.verdict] - RANKS[one.verdict] || other.moves.length - one.moves.length;

/** Whether `later` begins with all the moves of `earlier` and has not spoilt its verdict. */
export const continues = (later: Attempt, earlier: Attempt): boolean =>
  earlier.moves.every((move, at) => move === later.moves[at]) && !hasWorseVerdict(later, earlier);
