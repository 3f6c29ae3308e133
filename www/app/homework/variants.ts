// The puzzles of a worksheet: each with its task, its picture, and its answer.

import { attempt } from "../../api/attempt.js";
import { solveDominoes } from "../../api/dominoes.js";
import { PuzzleError } from "../../api/error.js";
import { renderSVG, type State } from "../../api/states.js";
import { parseRoster, solveTrips } from "../../api/trips.js";
import type { Summary } from "../../generated/types.js";
import type { Kind } from "../puzzles.js";
import { type Contents, contentsOf, identity, openingIn, sketch, viewOf } from "../states.js";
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
}

/** After this many seeds in a row with nothing new, there is taken to be nothing more. */
const PATIENCE = 400;
const PRINT = { monochrome: true };

function statement(contents: Contents): Pick<Variant, "task" | "given"> {
  const { bones = "", shape = "row", "max-pips": pips, pairs = "", hole = "none" } = contents.settings;
  if (contents.kind === "dominoes") {
    return { task: words.chainTask(shape, Number(pips)), given: [words.hand, bones.replaceAll(" ", ", ")] };
  }
  if (contents.kind === "trominoes")
    return { task: words.boardTask(hole !== "none"), given: [words.board, sketch(contents)] };
  const roster = parseRoster(pairs);
  const paired = new Set(roster.pairs.flat());
  const alone = roster.people.filter((person) => !paired.has(person));
  const listed = roster.pairs.map((pair) => pair.join("–")).join(", ") || words.noPairs;
  return { task: words.tripsTask, given: [words.pairs, listed + (alone.length > 0 ? words.alone(alone) : "")] };
}

function solution({ kind, settings }: Contents): Variant["solution"] {
  const { bones = "", shape, "max-pips": pips, pairs = "" } = settings;
  if (kind === "trominoes") return [];
  if (kind === "trips") {
    const solved = solveTrips(pairs);
    return solved.possible ? solved.trips.map((trip, at) => [words.trip(at), trip.join(", ")]) : [];
  }
  const solved = solveDominoes(bones, { maxPips: Number(pips), shape: shape as "row" | "ring" });
  return solved.possible ? [[words.chain, solved.chain.map((bone) => bone.join("-")).join(" ")]] : [];
}

function variant(state: State, contents: Contents): Variant {
  const solved = openingIn(state, "solve");
  return {
    ...statement(contents),
    figure: renderSVG(openingIn(state, "homework"), PRINT),
    answer: viewOf(solved).summary as Summary,
    solution: solution(contents),
    answerFigure: renderSVG(solved, PRINT),
  };
}

/**
 * Different puzzles, for as long as new ones turn up. A seed that gave nothing new yields `undefined`, so that the
 * caller can pause. Wishes that the first seed cannot meet throw.
 */
export function* variants(kind: Kind, wishes: Wishes, batch: number): Generator<Variant | undefined> {
  const seen = new Set<string>();
  for (let seed = batch * 100_003, barren = 0; barren < PATIENCE; seed++) {
    const state = attempt(() => makePuzzle(kind, wishes, seed));
    if (state instanceof PuzzleError && seen.size === 0) throw state;
    const contents = state instanceof PuzzleError ? undefined : contentsOf(state);
    const isNew = contents && seen.size < seen.add(identity(contents)).size;
    barren = isNew ? 0 : barren + 1;
    yield isNew ? variant(state as State, contents) : undefined;
  }
}
