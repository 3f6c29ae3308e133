// The marking view: pasted lines in, a table out.
import { html, nothing, render, type TemplateResult } from "lit";
import { saveFile } from "../../elements/shared/takeaway.js";
import { button, textField } from "../../elements/shared/widgets.js";
import { recall, remember } from "../storage.js";
import { copyable, problem } from "../widgets.js";
import { unbroken } from "../wording.js";
import { compare, detailOf, type Judged, judge, type Mark, toTable, verdictOf } from "./marks.js";
import { readLinks } from "./read-links.js";
import { markWords as words } from "./wording.js";

export class MarkingView {
  readonly #root: HTMLElement;
  readonly #typed = { handedIn: "", set: "", ...recall<object>("sessionStorage", "marking") };
  /** So that a key pressed in the list judges only the line that it changed. */
  #judged = new Map<string | undefined, Judged | string>();

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  show(): void {
    const known = this.#judged;
    this.#judged = new Map();
    const read = (text: string) =>
      readLinks(text).map((line) => {
        const judged = this.#judged.get(line.state) ?? known.get(line.state) ?? judge(line.state);
        this.#judged.set(line.state, judged);
        return { ...line, judged };
      });
    const typedSet = read(this.#typed.set);
    const links = typedSet.filter(({ state }) => state !== undefined);
    const judgedSet = (links.length > 0 ? links : typedSet).map(({ judged }) => judged);
    const refusal = judgedSet.find((judged) => typeof judged === "string");
    const set = judgedSet.flatMap((judged) => (typeof judged === "string" ? [] : [judged.identity]));
    const marks = compare(read(this.#typed.handedIn), set);
    const edit = (name: "handedIn" | "set") => (text: string) => {
      this.#typed[name] = text;
      remember("sessionStorage", "marking", this.#typed);
      this.show();
    };
    // Without a byte order mark, Excel garbles accents.
    const save = () =>
      saveFile("marks.csv", new Blob(["\ufeff", toTable(marks, ",")], { type: "text/csv;charset=utf-8" }));
    render(
      html`<div class="side stack" @paste=${showNames}>
          <h2>${words.title}</h2>
          <p class="quiet">${words.how}</p>
          ${textField(words.handedIn, this.#typed.handedIn, edit("handedIn"), { rows: 9, placeholder: words.example })}
          ${textField(words.set, this.#typed.set, edit("set"), { rows: 2 })} ${problem(refusal && words.badSet(refusal))}
          ${marks.length > 0 ? [copyable(words.table, toTable(marks, "\t")), button(words.save, save, { primary: true })] : nothing}
        </div>
        <div class="marks">
          <p class="summary" role="status">${marks.length > 0 ? summary(marks) : words.nothingYet}</p>
          ${marks.length > 0 ? table(marks, set.length > 0 ? words.other.set : words.other.usual) : nothing}
        </div>`,
      this.#root,
    );
  }
}

/** Pasting leaves a field at the end of the last link, where no name is in view. */
function showNames({ target }: Event): void {
  setTimeout(() => (target as HTMLElement).scrollTo({ left: 0 }));
}

function summary(marks: Mark[]): string {
  const judged = marks.filter((mark) => typeof mark.judged !== "string");
  const asSet = judged.filter(({ isOther }) => !isOther);
  const counts = Object.entries(words.verdicts).flatMap(([verdict, word]) => {
    const { length } = asSet.filter((mark) => (mark.judged as Judged).check.verdict === verdict);
    return length > 0 || verdict === "correct" ? `${length} ${word.toLowerCase()}` : [];
  });
  const puzzles = new Set(judged.map(({ puzzle }) => puzzle)).size;
  return words.summary(judged.length, counts, puzzles, judged.length - asSet.length, marks.length - judged.length);
}

function table(marks: Mark[], other: string): TemplateResult {
  return html`<table aria-label=${words.results}>
    <thead><tr>${words.headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${marks.map((mark) => row(mark, other))}</tbody>
  </table>`;
}

function row(mark: Mark, other: string): TemplateResult {
  const { line, state, judged, puzzle, isOther } = mark;
  const name = mark.name || words.noName;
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
