// The marks on screen: a line of totals, and the table.
import { html, nothing, type TemplateResult } from "lit";
import { unbroken, verdicts } from "../wording.js";
import { detailOf, type Judged, type Mark, verdictOf } from "./marks.js";
import { markWords as words } from "./wording.js";

export function summary(marks: Mark[]): string {
  const judged = marks.filter((mark) => typeof mark.judged !== "string");
  const asSet = judged.filter(({ isOther }) => !isOther);
  const counts = Object.entries(verdicts).flatMap(([verdict, word]) => {
    const { length } = asSet.filter((mark) => (mark.judged as Judged).check.verdict === verdict);
    return length > 0 || verdict === "correct" ? `${length} ${word.toLowerCase()}` : [];
  });
  const puzzles = new Set(judged.map(({ puzzle }) => puzzle)).size;
  return words.summary(judged.length, counts, puzzles, judged.length - asSet.length, marks.length - judged.length);
}

/** `judged` holds the states that have had their turn. */
export function table(marks: Mark[], other: string, judged: Map<unknown, unknown>): TemplateResult {
  return html`<table aria-label=${words.results}>
    <thead><tr>${words.headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${marks.map((mark) => row(mark, other, !judged.has(mark.state)))}</tbody>
  </table>`;
}

function row(mark: Mark, other: string, isWaiting: boolean): TemplateResult {
  const { line, state, judged, puzzle, isOther } = mark;
  const name = mark.name || words.noName;
  if (isWaiting) return html`<tr><th scope="row"><bdi>${name}</bdi></th><td colspan="3">${words.waiting}</td></tr>`;
  if (typeof judged === "string") {
    return html`<tr class="unread"><th scope="row"><bdi>${name}</bdi></th>
      <td colspan="3"><b>${words.line(line)}: ${words.unread.toLowerCase()}.</b> ${judged}</td></tr>`;
  }
  return html`<tr class=${isOther ? "other" : nothing}>
    <th scope="row"><a href="#${state}" target="_blank" title=${words.open}><bdi>${name}</bdi></a></th>
    <td><b>${words.puzzle(puzzle ?? 0)}${isOther ? `: ${other}` : nothing}</b><small>${unbroken(judged.description)}</small></td>
    <td><b data-verdict=${isOther ? nothing : judged.check.verdict}>${verdictOf(mark)}</b><small>${detailOf(judged)}</small></td>
    <td data-label=${words.headings[3]}>${judged.hints}${judged.solutionHidden ? nothing : html`<small>${words.solutionOpen}</small>`}</td>
  </tr>`;
}
