// The public face of the elements. Whatever is declared here keeps working in every later release.
import type {
  Board,
  Bone,
  Hand,
  judge,
  Pair,
  Person,
  PuzzleError,
  Reading,
  Square,
  State,
  solveDominoes,
  solveTrips,
  Tiling,
  TrominoReason,
} from "../api/index.js";
import type { FigureOptions } from "../api/states.js";
import type { TripMethod } from "../api/trips.js";

/** A thing in a puzzle. An area is given by two opposite corners, and a tile by its id in the solver's tiling. */
export type Item =
  | { bone: Bone }
  | { value: number }
  | { person: Person }
  | { pair: Pair }
  | { square: Square }
  | { area: [Square, Square] }
  | { tile: number };

export interface PuzzleElement<Result> extends HTMLElement {
  mode: "solve" | "watch" | "play";
  /** In watch mode. It is clamped to the steps that there are. */
  step: number;
  controls: "full" | "minimal" | "none";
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
  /** These three give what is in view. */
  toSVG(options?: FigureOptions): string;
  toTikZ(options?: FigureOptions): string;
  toPNG(options?: FigureOptions): Promise<Blob>;
}

export interface DominoChainElement extends PuzzleElement<ReturnType<typeof solveDominoes>> {
  bones: Hand;
  maxPips: number;
  shape: "row" | "ring";
  supply: "set" | "unlimited";
}

export interface TwoTripsElement extends PuzzleElement<ReturnType<typeof solveTrips>> {
  /** An array is taken as its JSON, so in `result` people are always strings. */
  pairs: string | readonly Pair[];
  /** These say how `pairs` is read, as in a `Reading`. The lists also take the text of their attributes. */
  format: Reading["format"];
  header: Reading["header"];
  delimiter: Reading["delimiter"];
  columns: Reading["columns"] | string;
  roles: Reading["roles"] | string;
  exactNames: boolean;
  /** For the files that the user opens. */
  encoding: Reading["encoding"];
  /** Any of these four asks for groups, as in `planTrips`. The lists also take the JSON of their attributes. */
  trips: number | undefined;
  seats: number | readonly number[] | string | undefined;
  together: readonly Pair[] | string | undefined;
  pinned: readonly [Person, number][] | string | undefined;
  /** The names of the groups. */
  tripNames: readonly string[] | string | undefined;
  method: TripMethod;
  balance: boolean;
}

/** `tileRectangle` and `trominoAt` give the tiles of `board`. */
export interface TrominoBoardElement
  extends PuzzleElement<{ possible: true; board: Board } | { possible: false; board: Board; reason: TrominoReason }> {
  n: number | undefined;
  /** With `cols`, in place of `n`. */
  rows: number | undefined;
  cols: number | undefined;
  /** "row,column" or [row, column], both from 0 at the top left; or "none". */
  hole: string | readonly [number, number] | undefined;
  method: "calls" | "levels" | "induction";
  palette: "three" | "depth" | "orientation";
  numbers: boolean;
}

type Judged = Awaited<ReturnType<typeof judge>>;

/** It is defined by challenge.js. */
export interface CodeChallengeElement extends HTMLElement, Pick<PuzzleElement<unknown>, "theme"> {
  puzzle: "dominoes" | "trips" | "trominoes";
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
