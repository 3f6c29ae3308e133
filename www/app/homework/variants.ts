// The puzzles of a worksheet: each with its task, its picture, and its answer.

import { attempt } from "../../api/attempt.js";
import { solveDominoes } from "../../api/dominoes.js";
import { PuzzleError } from "../../api/error.js";
import { renderSVG, type State } from "../../api/states.js";
import { solveTrips } from "../../api/trips.js";
import type { Summary } from "../../generated/types.js";
import { type Contents, contentsOf, identity, rosterOf } from "../fields.js";
import type { Kind } from "../puzzles.js";
import { openingIn, viewOf } from "../states.js";
import { sketch } from "./sketch.js";
import { structure } from "./structure.js";
import { makePuzzle, type Wishes } from "./wishes.js";
import { sheetWords as words } from "./wording.js";

export interface Variant {
  task: string;
  /** The puzzle in words, since a picture may have no room for every label. */
  given: [label: string, text: string];
  figure: string;
  answer: Summary;
  /** The chain or the trips in words. */
  solution: [label: string, text: string][];
  answerFigure: string;
  /** It is an earlier variant with other names or numbers, or turned round. */
  isRepeat: boolean;
}

/** After this many seeds in a row with nothing new, there is taken to be nothing more. */
const PATIENCE = 400;
const PRINT = { monochrome: true };

function statement(contents: Contents): Pick<Variant, "task" | "given"> {
  const { bones = "", shape = "row", "max-pips": pips, hole } = contents.fields;
  if (contents.kind === "dominoes") {
    return { task: words.chainTask(shape, Number(pips)), given: [words.hand, bones.replaceAll(" ", ", ")] };
  }
  if (contents.kind === "trominoes")
    return { task: words.boardTask(hole !== undefined), given: [words.board, sketch(contents)] };
  const { people, pairs } = rosterOf(contents);
  const paired = new Set(pairs.flat());
  const alone = people.filter((_, person) => !paired.has(person));
  const listed = pairs.map(([one, other]) => `${people[one]}–${people[other]}`).join(", ") || words.noPairs;
  return { task: words.tripsTask, given: [words.pairs, listed + (alone.length > 0 ? words.alone(alone) : "")] };
}

function solution(contents: Contents): Variant["solution"] {
  const { kind, fields } = contents;
  const { bones = "", shape, "max-pips": pips } = fields;
  if (kind === "trominoes") return [];
  if (kind === "trips") {
    const { people, pairs } = rosterOf(contents);
    const solved = solveTrips({
      people,
      pairs: pairs.map((pair) => pair.map((person) => people[person]) as [string, string]),
    });
    return solved.possible ? solved.trips.map((trip, at) => [words.trip(at), trip.join(", ")]) : [];
  }
  const solved = solveDominoes(bones, { maxPips: Number(pips), shape: shape as "row" | "ring" });
  return solved.possible ? [[words.chain, solved.chain.map((bone) => bone.join("-")).join(" ")]] : [];
}

function variant(state: State, contents: Contents, isRepeat: boolean): Variant {
  const solved = openingIn(state, "solve");
  return {
    ...statement(contents),
    isRepeat,
    figure: renderSVG(openingIn(state, "homework"), PRINT),
    answer: viewOf(solved).summary as Summary,
    solution: solution(contents),
    answerFigure: renderSVG(solved, PRINT),
  };
}

/**
 * Really different puzzles for as long as new ones turn up, and then repeats of them that look different. A seed that
 * gave nothing new yields `undefined`, so that the caller can pause. Wishes that the first seed cannot meet throw.
 */
export function* variants(kind: Kind, wishes: Wishes, batch: number): Generator<Variant | undefined> {
  const [structures, identities] = [new Set<string>(), new Set<string>()];
  const addNew = (seen: Set<string>, key: string) => seen.size < seen.add(key).size;
  for (const allowsRepeats of [false, true]) {
    for (let seed = batch * 100_003, barren = 0; barren < PATIENCE; seed++) {
      const state = attempt(() => makePuzzle(kind, wishes, seed));
      if (state instanceof PuzzleError && identities.size === 0) throw state;
      const contents = state instanceof PuzzleError ? undefined : contentsOf(state);
      const isFirstOfKind = contents && addNew(structures, structure(contents));
      const isNew = contents && (allowsRepeats || isFirstOfKind) && addNew(identities, identity(contents));
      barren = isNew ? 0 : barren + 1;
      yield isNew ? variant(state as State, contents, !isFirstOfKind) : undefined;
    }
  }
}
