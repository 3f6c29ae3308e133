// The puzzles of a worksheet: each with its task, its picture, and its answer.

import { attempt } from "../../api/attempt.js";
import { solveDominoes } from "../../api/dominoes.js";
import { PuzzleError } from "../../api/error.js";
import { msg } from "../../api/messages.js";
import { withSession } from "../../api/session.js";
import type { State } from "../../api/states.js";
import { solveTrips } from "../../api/trips.js";
import type { Argument, Message, Summary } from "../../generated/types.js";
import { boardOf, type Contents, contentsOf, handOf, identity, rosterOf } from "../fields.js";
import type { Kind } from "../puzzles.js";
import { openingIn, viewOf } from "../states.js";
import { describePuzzle, listDominoes } from "./describe.js";
import { makePuzzle } from "./generate.js";
import type { Options } from "./options.js";
import { structure } from "./structure.js";

export type Line = [label: Message, value: Argument];

export interface Variant {
  task: Message;
  /** The puzzle in words, since a picture may have no room for every label. */
  given: Line[];
  figure: string;
  answer: Summary;
  /** The chain or the trips in words. */
  solution: Line[];
  answerFigure: string;
  /** It is an earlier variant with other names or numbers, or rotated. */
  isRepeat: boolean;
}

/** After this many seeds in a row with nothing new, the search stops. */
const MAX_MISSES = 400;

/** In the page's language, which `renderSVG` is not. */
const figureOf = (state: State): string => withSession(state, (session) => session.svg({ monochrome: true }));

function statement(contents: Contents): Pick<Variant, "task" | "given"> {
  if (contents.kind === "dominoes") {
    const { bones, shape, maxPips } = handOf(contents);
    const task = msg("app-task-dominoes", { shape, max: maxPips });
    return { task, given: [[msg("app-given-dominoes"), listDominoes(bones, ", ")]] };
  }
  if (contents.kind === "trominoes") {
    const task = msg("app-task-trominoes", { hole: String(boardOf(contents).hole !== undefined) });
    return { task, given: [[msg("app-given-board"), describePuzzle(contents)]] };
  }
  const { people, pairs } = rosterOf(contents);
  const paired = new Set(pairs.flat());
  const alone = people.filter((_, person) => !paired.has(person));
  const listed = pairs.map(([one, other]) => `${people[one]}–${people[other]}`).join(", ");
  const given: Line[] = [[msg("app-given-pairs"), listed || msg("app-option-none")]];
  if (alone.length > 0) given.push([msg("app-given-alone"), alone.join(", ")]);
  return { task: msg("app-task-trips"), given };
}

function solution(contents: Contents): Line[] {
  if (contents.kind === "trominoes") return [];
  if (contents.kind === "trips") {
    const { people, pairs } = rosterOf(contents);
    const solved = solveTrips({
      people,
      pairs: pairs.map((pair) => pair.map((person) => people[person]) as [string, string]),
    });
    return solved.possible ? solved.trips.map((names, trip) => [msg("app-key-trip", { trip }), names.join(", ")]) : [];
  }
  const { bones, ...rules } = handOf(contents);
  const solved = solveDominoes(bones, rules);
  return solved.possible ? [[msg("app-key-chain"), listDominoes(solved.chain, " ")]] : [];
}

function variant(state: State, contents: Contents, isRepeat: boolean): Variant {
  const solved = openingIn(state, "solve");
  return {
    ...statement(contents),
    isRepeat,
    figure: figureOf(openingIn(state, "homework")),
    answer: viewOf(solved).summary as Summary,
    solution: solution(contents),
    answerFigure: figureOf(solved),
  };
}

/**
 * Really different puzzles for as long as new ones are found, and then repeats of them that look different. A seed that
 * gave nothing new yields `undefined`, so that the caller can pause. Options that the first seed cannot meet throw.
 */
export function* variants(kind: Kind, options: Options, batch: number): Generator<Variant | undefined> {
  const [structures, identities] = [new Set<string>(), new Set<string>()];
  const addNew = (seen: Set<string>, key: string) => seen.size < seen.add(key).size;
  for (const allowsRepeats of [false, true]) {
    for (let seed = batch * 100_003, misses = 0; misses < MAX_MISSES; seed++) {
      const state = attempt(() => makePuzzle(kind, options, seed));
      if (state instanceof PuzzleError && identities.size === 0) throw state;
      const contents = state instanceof PuzzleError ? undefined : contentsOf(state);
      const isFirstOfKind = contents && addNew(structures, structure(contents));
      const isNew = contents && (allowsRepeats || isFirstOfKind) && addNew(identities, identity(contents));
      misses = isNew ? 0 : misses + 1;
      yield isNew ? variant(state as State, contents, !isFirstOfKind) : undefined;
    }
  }
}
