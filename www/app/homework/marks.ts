// Marks what was handed in.

import { messageOf, PuzzleError } from "../../api/error.js";
import { hashOf } from "../../api/language.js";
import { msg, sentences } from "../../api/messages.js";
import { withSession } from "../../api/session.js";
import type { State } from "../../api/states.js";
import type { Check, Message } from "../../generated/types.js";
import { contentsOf, identity, isHomework, isPredicted, movesOf, restartsIn } from "../fields.js";
import { puzzleTitle, verdictLabel } from "../labels.js";
import { openingIn } from "../states.js";
import { describePuzzle } from "./describe.js";
import type { HandedIn } from "./read-links.js";

export interface Judged {
  identity: string;
  description: Message;
  check: Check;
  hints: number;
  falseClaims: number;
  solutionHidden: boolean;
  /** If the work is to predict the steps. `toView` is not homework, which would open with the teacher's own saved answers. */
  predictions?: { score: number; asked: number; total: number; restarts: number; toView: State };
}

/** Or why the link could not be marked. */
export type Outcome = Judged | Message | string;

export const isJudged = (outcome: Outcome): outcome is Judged => typeof outcome !== "string" && "check" in outcome;

export interface Mark extends HandedIn {
  judged: Outcome;
  /** Each different puzzle has a number, from 1: first those that were set, then the commonest. */
  puzzle?: number;
  isOther: boolean;
}

/** It never throws, so that one line cannot stop the others from being marked. */
export function judge(state: State | undefined): Outcome {
  if (!state) return state === undefined ? msg("app-marks-no-link") : msg("app-marks-no-puzzle");
  try {
    return withSession(state, (session) => {
      const check = session.check();
      const contents = contentsOf(session.state());
      const quiz = isPredicted(contents) ? session.view().quiz : null;
      const puzzle = msg("app-labelled", { label: puzzleTitle(contents.kind), value: describePuzzle(contents) });
      const [total, restarts] = [session.questionCount(), restartsIn(movesOf(contents))];
      return {
        predictions: quiz
          ? { score: quiz.score, asked: quiz.asked, total, restarts, toView: openingIn(session.state(), "watch") }
          : undefined,
        check,
        hints: session.hintsUsed(),
        falseClaims: session.falseClaims(),
        identity: identity(contents),
        description: quiz ? msg("app-marks-predicted", { puzzle, method: contents.fields.method ?? "usual" }) : puzzle,
        solutionHidden: isHomework(contents),
      };
    });
  } catch (error) {
    return error instanceof PuzzleError ? messageOf(error) : msg("app-marks-failed");
  }
}

/** A link that was set from the address bar may contain the teacher's own counts, and students only add to them. */
function subtractTeacherCounts(work: Judged, setPuzzles: Judged[]): Judged {
  const start = setPuzzles.find(({ identity }) => identity === work.identity);
  if (!start || work.hints < start.hints || work.falseClaims < start.falseClaims) return work;
  return { ...work, hints: work.hints - start.hints, falseClaims: work.falseClaims - start.falseClaims };
}

/** With no puzzles that were set, a puzzle that few handed in is another one. */
export function compare(lines: (HandedIn & Pick<Mark, "judged">)[], setPuzzles: Judged[]): Mark[] {
  const set = setPuzzles.map(({ identity }) => identity);
  const counts = new Map<string, number>();
  for (const { judged } of lines) {
    if (isJudged(judged)) counts.set(judged.identity, (counts.get(judged.identity) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([, one], [, other]) => other - one);
  const usual = ranked.filter(([, count]) => 2 * count > (ranked[0]?.[1] ?? 0)).map(([identity]) => identity);
  const expected = new Set(set.length > 0 ? set : usual);
  const numbers = new Map(
    [...new Set([...set, ...ranked.map(([identity]) => identity)])].map((identity, at) => [identity, at + 1]),
  );
  return lines.map((line) =>
    !isJudged(line.judged)
      ? { ...line, isOther: false }
      : {
          ...line,
          judged: subtractTeacherCounts(line.judged, setPuzzles),
          puzzle: numbers.get(line.judged.identity),
          isOther: !expected.has(line.judged.identity),
        },
  );
}

export const otherNameOf = ({ otherName }: Mark): Message | undefined =>
  otherName && msg("app-marks-other-name", { from: otherName.from, name: otherName.name });

/** In a column of its own too, "Correct" must not be taken to mean the puzzle that was set. */
export function verdictOf({ judged, isOther }: Mark): Message {
  if (!isJudged(judged)) return msg("app-marks-not-marked");
  const { predictions, check } = judged;
  const verdict = predictions
    ? msg("app-marks-score", { score: predictions.score, total: predictions.total })
    : verdictLabel(check.verdict);
  return isOther ? msg("app-marks-on-other", { verdict }) : verdict;
}

/** The student's own messages for these begin with the verdict, which has a column of its own here. */
const CORRECT_DETAILS: Partial<Record<string, Message>> = {
  [hashOf("dominoes-correct")]: msg("app-marks-chain"),
  [hashOf("dominoes-true-claim")]: msg("app-marks-no-chain"),
  [hashOf("trips-correct-split")]: msg("app-marks-split"),
  [hashOf("trips-correct-cycle")]: msg("app-marks-no-split"),
  [hashOf("trominoes-correct")]: msg("app-marks-tiling"),
  [hashOf("trominoes-true-claim")]: msg("app-marks-no-tiling"),
};

/** What the verdict alone does not say. */
export function detailOf({ check, falseClaims, predictions }: Judged): Message {
  if (predictions) {
    const { score, asked, total, restarts } = predictions;
    const detail = msg("app-marks-answers", { wrong: asked - score, left: total - asked });
    return restarts > 0 ? sentences(detail, msg("app-marks-restarted")) : detail;
  }
  const detail = CORRECT_DETAILS[check.message.id] ?? check.message;
  return falseClaims > 0 ? sentences(detail, msg("app-marks-false-claims", { count: falseClaims })) : detail;
}
