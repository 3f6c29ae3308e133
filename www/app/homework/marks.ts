// Marks what was handed in, and writes the table for a spreadsheet.

import { PuzzleError } from "../../api/error.js";
import { type Check, toCheck } from "../../api/narrated.js";
import { withSession } from "../../api/session.js";
import type { State } from "../../api/states.js";
import { contentsOf, identity, isHomework } from "../fields.js";
import { TITLES } from "../puzzles.js";
import { verdicts } from "../wording.js";
import type { HandedIn } from "./read-links.js";
import { sketch } from "./sketch.js";
import { markWords as words } from "./wording.js";

export interface Judged {
  identity: string;
  description: string;
  check: Check;
  hints: number;
  falseClaims: number;
  solutionHidden: boolean;
}

export interface Mark extends HandedIn {
  /** Or why the line could not be marked. */
  judged: Judged | string;
  /** Each different puzzle has a number, from 1: first those that were set, then the commonest. */
  puzzle?: number;
  isOther: boolean;
}

/** It never throws, so that one line cannot stop the others from being marked. */
export function judge(state: State | undefined): Judged | string {
  if (!state) return state === undefined ? words.noLink : words.noPuzzle;
  try {
    return withSession(state, (session) => {
      const check = toCheck(session.check());
      const contents = contentsOf(session.state());
      return {
        check,
        hints: session.hintsUsed(),
        falseClaims: session.falseClaims(),
        identity: identity(contents),
        description: `${TITLES[contents.kind]}: ${sketch(contents)}`,
        solutionHidden: isHomework(contents),
      };
    });
  } catch (error) {
    return error instanceof PuzzleError ? error.message : words.failed;
  }
}

/** A link that was set from the address bar may hold the teacher's own counts, and students only add to them. */
function lessTeachers(work: Judged, setPuzzles: Judged[]): Judged {
  const start = setPuzzles.find(({ identity }) => identity === work.identity);
  if (!start || work.hints < start.hints || work.falseClaims < start.falseClaims) return work;
  return { ...work, hints: work.hints - start.hints, falseClaims: work.falseClaims - start.falseClaims };
}

/** With no puzzles that were set, a puzzle that few handed in is another one. */
export function compare(lines: (HandedIn & Pick<Mark, "judged">)[], setPuzzles: Judged[]): Mark[] {
  const set = setPuzzles.map(({ identity }) => identity);
  const counts = new Map<string, number>();
  for (const { judged } of lines) {
    if (typeof judged !== "string") counts.set(judged.identity, (counts.get(judged.identity) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([, one], [, other]) => other - one);
  const usual = ranked.filter(([, count]) => 2 * count > (ranked[0]?.[1] ?? 0)).map(([identity]) => identity);
  const expected = new Set(set.length > 0 ? set : usual);
  const numbers = new Map(
    [...new Set([...set, ...ranked.map(([identity]) => identity)])].map((identity, at) => [identity, at + 1]),
  );
  return lines.map((line) =>
    typeof line.judged === "string"
      ? { ...line, isOther: false }
      : {
          ...line,
          judged: lessTeachers(line.judged, setPuzzles),
          puzzle: numbers.get(line.judged.identity),
          isOther: !expected.has(line.judged.identity),
        },
  );
}

/** In a column of its own too, "Correct" must not pass for the puzzle that was set. */
export function verdictOf({ judged, isOther }: Mark): string {
  if (typeof judged === "string") return words.unread;
  const verdict = verdicts[judged.check.verdict];
  return isOther ? words.onOther(verdict) : verdict;
}

/** What the verdict's own word does not say. */
export function detailOf({ check, falseClaims }: Judged): string {
  const message = check.message.replace(/^Correct: (.)/, (_, first: string) => first.toUpperCase());
  return falseClaims > 0 ? `${message} ${words.falseClaims(falseClaims)}` : message;
}

/** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
function cell(value: string | number | undefined, delimiter: string): string {
  const text = String(value ?? "").replace(/^(?=[=+\-@＝＋－＠])/, "'");
  return /["\n;]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toTable(marks: Mark[], delimiter: "," | "\t"): string {
  const flag = (on: boolean) => (on ? words.yes : words.no);
  const rows = marks.map((mark) => {
    const { line, name, puzzle, judged } = mark;
    if (typeof judged === "string") return [line, name, "", "", verdictOf(mark), "", "", judged];
    const { description, hints, solutionHidden } = judged;
    return [line, name, puzzle, description, verdictOf(mark), hints, flag(solutionHidden), detailOf(judged)];
  });
  return [words.fileHeadings, ...rows]
    .map((row) => `${row.map((value) => cell(value, delimiter)).join(delimiter)}\r\n`)
    .join("");
}
