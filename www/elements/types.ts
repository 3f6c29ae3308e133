// The public face of the elements. Whatever is declared here keeps working in every later release.
import type {
  Board,
  Hand,
  Item,
  judge,
  Pair,
  Person,
  PuzzleError,
  Reading,
  State,
  solveDominoes,
  solveTrips,
  Tiling,
  TrominoReason,
} from "../api/index.js";
import type { FigureOptions } from "../api/states.js";
import type { TripMethod } from "../api/trips.js";

export interface PuzzleElement<Result> extends HTMLElement {
  /** Whether to show the answer, step through the method, or let the user play. */
  mode: "solve" | "watch" | "play";
  /** In watch mode. It is clamped to the steps that there are. */
  step: number;
  /** "minimal" has no input and no choice of mode. "none" is the picture alone. */
  controls: "full" | "minimal" | "none";
  /** "auto" follows the system. */
  theme: "auto" | "light" | "dark";
  /** No answer, no hints and no other mode than play. */
  withoutSolution: boolean;
  /**
   * Someone's own answer, as the puzzle's checker takes it. Solve mode draws it in place of the solver's, with the first
   * fault marked. "IMPOSSIBLE" claims that there is no solution, and for dominoes a number claims the fewest extras.
   */
  answer: string | number | readonly (string | readonly unknown[])[] | Tiling | undefined;
  /**
   * What to draw, separated by spaces: `hand`, `chain` and `graph` for dominoes, `graph` and `columns` for trips, `board`
   * for trominoes, and `answer` and `legend` for all three.
   */
  show: string | undefined;
  /** Things to mark in the picture. Those that the puzzle does not have are ignored. */
  highlight: readonly Item[] | string | undefined;
  /** The user can point and pick, but cannot edit, move or step. */
  frozen: boolean;
  /** The author's own instruction, as plain text. */
  task: string | undefined;
  /** In watch mode, the learner predicts the key steps. */
  ask: boolean;
  /** When first given it wins over the other attributes. Reading it gives the present one, or "" before the wasm is ready. */
  state: State;
  /** Null without the solution, while there is an error, and before the wasm is ready. */
  readonly result: Result | null;
  /** What is wrong with the present input, if anything. */
  readonly error: PuzzleError | null;
  /** How many steps watch mode has. It is 0 in other modes. With `ask` it ends at the next question. */
  readonly stepCount: number;
  /** Goes one step on in watch mode. No method passes an unanswered question, and each waits for the wasm. */
  next(): void;
  /** Goes one step back. */
  previous(): void;
  /** Starts the player. From the last step it starts again. */
  play(): void;
  /** Stops the player. */
  pause(): void;
  /** Goes to the first step with this `phase`. It throws "invalid" if the run has no such phase. */
  goTo(phase: string): void;
  /** What is in view, as SVG. */
  toSVG(options?: FigureOptions): string;
  /** What is in view, as a `tikzpicture`. */
  toTikZ(options?: FigureOptions): string;
  /** What is in view, as an image. */
  toPNG(options?: FigureOptions): Promise<Blob>;
}

/** Puts a hand of dominoes in one chain, with the fewest extras. */
export interface DominoChainElement extends PuzzleElement<ReturnType<typeof solveDominoes>> {
  /** The hand, such as "3-6 2-4". */
  bones: Hand;
  /** The highest value in the set, from 0 to 21. */
  maxPips: number;
  /** The two ends of a ring must match too. */
  shape: "row" | "ring";
  /** Where extras come from. With "none" there are none, and the hand may repeat dominoes. */
  supply: "set" | "unlimited" | "none";
  /** Names for the vertices of the graph, such as `{ 0: "Island" }`. */
  valueNames: Readonly<Record<string, string>> | string | undefined;
}

/** Sends people on two trips, or into groups, so that co-workers are apart. */
export interface TwoTripsElement extends PuzzleElement<ReturnType<typeof solveTrips>> {
  /** The roster, such as "Ann-Bob, Bob-Cy". An array is taken as its JSON, so in `result` people are always strings. */
  pairs: string | readonly Pair[];
  /** The format of `pairs`. Left out, it is detected. */
  format: Reading["format"];
  /** Whether a table's first row is a heading. */
  header: Reading["header"];
  /** What stands between a table's cells. */
  delimiter: Reading["delimiter"];
  /** The two columns of a table that matter, from 0, such as "0,2". */
  columns: Reading["columns"] | string;
  /** What each column of a table contains, such as "person ignore apart". */
  roles: Reading["roles"] | string;
  /** Keeps apart spellings that would be merged, such as "Amy" and "amy". */
  exactNames: boolean;
  /** For the files that the user opens. */
  encoding: Reading["encoding"];
  /** How many groups. This, `seats`, `together` or `pinned` asks for groups, as in `planTrips`. */
  trips: number | undefined;
  /** The most people in any group, or in each. */
  seats: number | readonly number[] | string | undefined;
  /** Pairs who must share a group. */
  together: readonly Pair[] | string | undefined;
  /** People who must be in a given group, from 0. */
  pinned: readonly [Person, number][] | string | undefined;
  /** The names of the two trips, or of the groups. */
  tripNames: readonly string[] | string | undefined;
  /** Where people stand, by name, in any unit. Y points down. Anyone left out is placed among the rest. */
  positions: Readonly<Record<string, readonly [x: number, y: number]>> | string | undefined;
  /** The method that watch mode shows. */
  method: TripMethod;
  /** Makes the larger trip as small as it can be. */
  balance: boolean;
}

/** Covers a board with L-shaped tiles. `tileRectangle` and `trominoAt` give the tiles of `result.board`. */
export interface TrominoBoardElement
  extends PuzzleElement<{ possible: true; board: Board } | { possible: false; board: Board; reason: TrominoReason }> {
  /** The board has a side of 2^n. */
  n: number | undefined;
  /** With `cols`, in place of `n`. */
  rows: number | undefined;
  /** With `rows`, in place of `n`. */
  cols: number | undefined;
  /** "row,column" or [row, column], both from 0 at the top left; or "none". */
  hole: string | readonly [number, number] | undefined;
  /** The method that watch mode shows. */
  method: "calls" | "levels" | "induction";
  /** What the colours of the tiles show. */
  palette: "three" | "depth" | "orientation";
  /** Shows the tiles' numbers. */
  numbers: boolean;
}

type Judged = Awaited<ReturnType<typeof judge>>;

/** A task, an editor and a judge. It is defined by challenge.js. */
export interface CodeChallengeElement extends HTMLElement, Pick<PuzzleElement<unknown>, "theme"> {
  /** Which task to set. */
  puzzle: "dominoes" | "trips" | "trominoes";
  /** The learner can change it. */
  language: "javascript" | "python";
  /** The URL of the folder that has Python's files. Left out, it is `python/` beside challenge.js. */
  python: string | undefined;
  /** No model solution, and no watching of the right method. */
  withoutSolution: boolean;
  /** The text for the present puzzle and language. Setting it runs nothing, and keeps a copy of the learner's own. */
  code: string;
  /** It rejects with an "AbortError" if it is stopped, and with a `PuzzleError` if the code cannot be run at all. */
  run(): Promise<Judged | (Omit<Extract<Judged, { state: State }>, "verdict"> & { verdict: "timed-out" })>;
}

export interface PuzzleEventMap {
  /** The element has started, or its state has changed. */
  "triptych-change": CustomEvent<{ state: State }>;
  /** A move has finished the puzzle. `hints` is how many were used. */
  "triptych-solved": CustomEvent<{ state: State; verdict: "correct" | "not-fewest"; hints: number }>;
  /** With `ask`: the learner has predicted `step`, and so far has `score` right answers to `asked` questions. */
  "triptych-answered": CustomEvent<{ step: number; correct: boolean; asked: number; score: number }>;
  /** The pointer or the keyboard's cursor has moved to another thing, or off everything. */
  "triptych-point": CustomEvent<{ item: Item | null }>;
  /** Something was clicked, tapped or chosen with Enter. */
  "triptych-pick": CustomEvent<{ item: Item }>;
  /** An input or a file is refused. */
  "triptych-error": CustomEvent<{ error: PuzzleError }>;
  /** A run of a <code-challenge> has ended. The detail is its judgement. */
  "triptych-judged": CustomEvent<Awaited<ReturnType<CodeChallengeElement["run"]>>>;
}

declare global {
  interface HTMLElementTagNameMap {
    "code-challenge": CodeChallengeElement;
    "domino-chain": DominoChainElement;
    "two-trips": TwoTripsElement;
    "tromino-board": TrominoBoardElement;
  }
  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}
