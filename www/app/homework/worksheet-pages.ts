// The pages of a worksheet, as they will print.
// The figures go in as markup, which the renderer has escaped: hundreds of them as images would be slow.
import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { t, text } from "../../api/messages.js";
import { puzzleTitle } from "../labels.js";
import type { Kind } from "../puzzles.js";
import { writeCode } from "./choice-code.js";
import { unbroken } from "./describe.js";
import { describeOptions, type Options } from "./options.js";
import type { Line, Variant } from "./variants.js";

interface Worksheet {
  kind: Kind;
  options: Options;
  batch: number;
  variants: Variant[];
}

/** The students' sheets name only the options that say nothing about the answer. The code contains them all. */
function madeWith({ kind, options, batch, variants }: Worksheet, isKey: boolean): TemplateResult {
  const listed: [string, string][] = [
    ...describeOptions(kind, options, isKey),
    [t("app-sheet-variants"), text(variants.length)],
    [t("app-sheet-code"), writeCode(kind, options, batch)],
  ];
  return html`<p class="made-with">${listed.map(([label, value]) => t("app-labelled", { label, value })).join(" · ")}</p>`;
}

const lines = (list: Line[], className = ""): TemplateResult[] =>
  list.map(
    ([label, value]) => html`<p class=${className}><b>${t("app-label", { label })}</b> ${unbroken(text(value))}</p>`,
  );

export function sheets(worksheet: Worksheet): TemplateResult[] {
  const { kind, batch, variants } = worksheet;
  const footer = madeWith(worksheet, false);
  return variants.map(
    ({ task, given, figure }, at) => html`<article class="paper sheet" data-kind=${kind}>
      <div class="heading">
        <h3>${text(puzzleTitle(kind))} <small>${t("app-sheet-heading", { number: String(at + 1), batch: String(batch) })}</small></h3>
        <p class="name">${t("app-name")}</p>
      </div>
      <p>${text(task)}</p>
      ${lines(given, "given")}
      <div class="work">${unsafeHTML(figure)}<p class="room">${t("app-sheet-working")}</p></div>
      ${footer}
    </article>`,
  );
}

export function answerKey(worksheet: Worksheet): TemplateResult {
  const { kind, batch, variants } = worksheet;
  const entry = ({ given, answer, solution, answerFigure }: Variant, at: number) => html`<div class="entry">
    <div>
      <h4>${t("app-key-entry", { number: String(at + 1), answer: answer.headline })}</h4>
      ${lines(given, "given")}
      <p class="reason">${unbroken(text(answer.reason))}</p>
      ${lines(solution)}
    </div>
    ${unsafeHTML(answerFigure)}
  </div>`;
  return html`<article class="paper key" data-kind=${kind}>
    <h3>${t("app-key-title", { puzzle: puzzleTitle(kind) })} <small>${t("app-key-batch", { batch: String(batch) })}</small></h3>
    ${madeWith(worksheet, true)} ${variants.map(entry)}
  </article>`;
}
