// The marks on screen: a line of totals, and the table.
import { html, nothing, type TemplateResult } from "lit";
import { t, text } from "../../api/messages.js";
import { unbroken } from "./describe.js";
import { detailOf, isJudged, type Mark, otherNameOf, verdictOf } from "./marks.js";

const VERDICTS = ["correct", "not-fewest", "incomplete", "wrong"] as const;

export function summary(marks: Mark[]): string {
  const marked = marks.filter(({ judged }) => isJudged(judged));
  const verdicts = marks.flatMap(({ judged, isOther }) => (isJudged(judged) && !isOther ? judged.check.verdict : []));
  const totals = VERDICTS.flatMap((verdict) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return count > 0 || verdict === "correct" ? t("app-marks-total", { verdict, count }) : [];
  });
  const scores = marks.flatMap(({ judged, isOther }) => (isJudged(judged) && !isOther && judged.predictions) || []);
  const mean = Math.round(scores.reduce((sum, { score, total }) => sum + (100 * score) / total, 0) / scores.length);
  const isScored = scores.length > 0 && scores.length === verdicts.length;
  const puzzles = new Set(marked.map(({ puzzle }) => puzzle)).size;
  const [others, unmarked] = [marked.length - verdicts.length, marks.length - marked.length];
  const parts = [
    t("app-marks-marked", {
      count: marked.length,
      totals: isScored ? t("app-marks-mean", { mean }) : totals.join(", "),
    }),
    puzzles > 1 && t("app-marks-puzzles", { count: puzzles }),
    others > 0 && t("app-marks-others", { count: others }),
    unmarked > 0 && t("app-marks-unmarked", { count: unmarked }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** `hasSet` says that the teacher gave the links that were set. `done` has the states that have been judged. */
export function table(marks: Mark[], hasSet: boolean, done: Map<unknown, unknown>): TemplateResult {
  const headings = [t("app-name"), t("app-puzzle"), t("app-marks-verdict"), t("app-marks-hints")];
  return html`<table aria-label=${t("app-marks")}>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${marks.map((mark) => row(mark, hasSet, !done.has(mark.state)))}</tbody>
  </table>`;
}

function puzzleLabel({ puzzle: number = 0, isOther }: Mark, hasSet: boolean): string {
  if (!isOther) return t("app-marks-puzzle", { number });
  return hasSet ? t("app-marks-puzzle-not-set", { number }) : t("app-marks-puzzle-unusual", { number });
}

function row(mark: Mark, hasSet: boolean, isWaiting: boolean): TemplateResult {
  const { line, state, judged, isOther } = mark;
  const name = mark.name || t("app-marks-no-name");
  const other = otherNameOf(mark);
  const note = other ? html`<small>${text(other)}</small>` : nothing;
  if (isWaiting)
    return html`<tr><th scope="row"><bdi>${name}</bdi></th><td colspan="3">${t("app-marks-waiting")}</td></tr>`;
  if (!isJudged(judged)) {
    return html`<tr class="unread"><th scope="row"><bdi>${name}</bdi>${note}</th>
      <td colspan="3"><b>${t("app-marks-line-not-marked", { line })}</b> ${text(judged)}</td></tr>`;
  }
  return html`<tr class=${isOther ? "other" : nothing}>
    <th scope="row"><a href="#${judged.predictions?.toView ?? state}" target="_blank" title=${t("app-marks-open")}><bdi>${name}</bdi></a>${note}</th>
    <td><b>${puzzleLabel(mark, hasSet)}</b><small>${unbroken(text(judged.description))}</small></td>
    <td><b data-verdict=${isOther || judged.predictions ? nothing : judged.check.verdict}>${text(verdictOf(mark))}</b><small>${text(detailOf(judged))}</small></td>
    <td data-label=${t("app-marks-hints")}>${judged.hints}${judged.solutionHidden ? nothing : html`<small>${t("app-marks-not-hidden")}</small>`}</td>
  </tr>`;
}
