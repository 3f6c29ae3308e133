// The marks as rows for a spreadsheet.
import { t, text } from "../../api/messages.js";
import type { Rows } from "../../elements/shared/table.js";
import { detailOf, isJudged, type Mark, otherNameOf, verdictOf } from "./marks.js";

export function toRows(marks: Mark[]): Rows {
  // As numbers, so that a spreadsheet can add them up.
  const scored = marks.map(({ judged }) => (isJudged(judged) ? judged.predictions : undefined));
  const headings = [
    t("app-marks-line"),
    t("app-name"),
    t("app-puzzle"),
    t("app-marks-description"),
    t("app-marks-verdict"),
    t("app-marks-hints"),
    t("app-marks-hidden"),
    t("app-marks-detail"),
  ];
  const rows = marks.map((mark) => {
    const { line, name, puzzle, judged } = mark;
    const verdict = text(verdictOf(mark));
    if (!isJudged(judged)) return [line, name, "", "", verdict, "", "", text(judged)];
    const hidden = judged.solutionHidden ? t("app-yes") : t("app-no");
    return [line, name, puzzle, text(judged.description), verdict, judged.hints, hidden, text(detailOf(judged))];
  });
  // A column that few lists need comes last, and only if it has something.
  const optional = [
    [t("app-marks-score-heading"), ...scored.map((each) => each?.score)],
    [t("app-marks-questions"), ...scored.map((each) => each?.total)],
    [t("app-marks-other-name-heading"), ...marks.map(otherNameOf).map((note) => note && text(note))],
  ].filter(([, ...cells]) => cells.some((cell) => cell !== undefined));
  return [headings, ...rows].map((row, at) => [...row, ...optional.map((column) => column[at])]);
}
