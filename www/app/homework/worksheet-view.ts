// The worksheet: a form, and under it the pages as they will print.
// The figures go in as markup, which the renderer has escaped: hundreds of them as images would be slow.

import { html, nothing, render, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { PuzzleError } from "../../api/error.js";
import { text as format } from "../../api/messages.js";
import { button, segmented, select } from "../../elements/shared/widgets.js";
import { KINDS, type Kind, TITLES } from "../puzzles.js";
import { overwrite, recall } from "../storage.js";
import { numberField, problem } from "../widgets.js";
import { unbroken } from "../wording.js";
import { LAST_BATCH, readCode, writeCode } from "./choice-code.js";
import { type Variant, variants } from "./variants.js";
import { OPEN_WISHES, readWhole, type Wishes, wishesInWords, wishFields } from "./wishes.js";
import { sheetWords as words } from "./wording.js";

/** Decides which puzzles there are. */
interface Order extends Wishes {
  kind?: Kind;
  wanted: string;
  batch: string;
}

interface Layout {
  paper: "a4" | "letter";
  perPage: "1" | "2";
  part: "puzzles" | "key";
}

const MOST_VARIANTS = 2000;
const SLICE_MS = 30;
const PUZZLES = KINDS.map((kind) => [kind, TITLES[kind]] as const);

export class WorksheetView {
  readonly #root: HTMLElement;
  readonly #order: Order = { ...OPEN_WISHES, wanted: "4", batch: String(Math.ceil(Math.random() * LAST_BATCH)) };
  readonly #layout: Layout = {
    paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
    perPage: "1",
    part: "puzzles",
  };
  /** The tab that it was last opened from. */
  #from: Kind | undefined;
  #made: Variant[] = [];
  #progress: string | undefined;
  #problem: string | undefined;
  #runs = 0;
  /** What is typed in the field for a printed code. */
  #code = "";
  #isKept = true;

  constructor(root: HTMLElement) {
    this.#root = root;
    const [order, layout, from] = recall<[Order, Layout, Kind]>("sessionStorage", "worksheet") ?? [];
    Object.assign(this.#order, order);
    Object.assign(this.#layout, layout);
    this.#from = from;
  }

  show(kind: Kind): void {
    const order = kind === this.#from ? {} : { kind };
    this.#from = kind;
    if (order.kind || this.#runs === 0) void this.#make(order);
  }

  /** Works in slices, and gives way to a later order. */
  async #make(change: Partial<Order>): Promise<void> {
    const { kind = "dominoes", ...order } = Object.assign(this.#order, change);
    const run = ++this.#runs;
    const made: Variant[] = [];
    this.#problem = undefined;
    try {
      const wanted = readWhole(words.variants, order.wanted, 1, MOST_VARIANTS);
      let pauseAt = performance.now() + SLICE_MS;
      for (const variant of variants(kind, order, readWhole(words.batch, order.batch, 1, LAST_BATCH))) {
        if (variant && made.push(variant) === wanted) break;
        if (performance.now() < pauseAt) continue;
        [this.#made, this.#progress] = [[], words.making(made.length, wanted)];
        this.#render();
        await new Promise((resume) => setTimeout(resume));
        if (run !== this.#runs) return;
        pauseAt = performance.now() + SLICE_MS;
      }
      if (made.length < wanted) this.#problem = words.tooFew(made.length, wanted);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.#problem = error.message;
    }
    [this.#made, this.#progress] = [made, undefined];
    this.#render();
  }

  #render(): void {
    this.#isKept = overwrite("sessionStorage", "worksheet", [this.#order, this.#layout, this.#from]);
    const { paper, perPage, part } = this.#layout;
    // The paper's size is a property of the page, and so of the outermost box.
    document.body.dataset.paper = paper;
    const pages = this.#made.length === 0 ? nothing : part === "key" ? this.#key() : this.#sheets();
    render(html`${this.#form()}<div class="pages" data-per-page=${perPage}>${pages}</div>`, this.#root);
  }

  #form(): TemplateResult {
    const { kind = "dominoes", wanted, batch } = this.#order;
    const { paper, perPage, part } = this.#layout;
    const order = (change: Partial<Order>) => {
      this.#code = "";
      void this.#make(change);
    };
    const lay = (change: Partial<Layout>) => {
      Object.assign(this.#layout, change);
      this.#render();
    };
    const isEmpty = this.#made.length === 0;
    return html`<div class="side stack">
      <h2>${words.title}</h2>
      ${select(words.puzzle, PUZZLES, kind, (kind) => order({ kind }))}
      <div class="wishes">${wishFields(kind, this.#order, order)}</div>
      <div class="wishes ruled">
        ${numberField(words.variants, wanted, (wanted) => order({ wanted }))}
        ${numberField(words.batch, batch, (batch) => order({ batch }))}
        ${select(words.paper, words.papers, paper, (paper) => lay({ paper }))}
        ${select(words.perPage, words.perPages, perPage, (perPage) => lay({ perPage }))}
      </div>
      ${problem(this.#problem)} ${segmented(words.part, words.parts, part, (part) => lay({ part }))}
      ${button(words.print[part], () => print(), { primary: true, disabled: isEmpty })}
      <p class="quiet" role="status">${this.#progress ?? (isEmpty ? nothing : this.#summary())}</p>
      ${problem(this.#isKept ? undefined : words.notKept)}
      <div class="ruled">${numberField(words.codeField, this.#code, (code) => this.#enterCode(code))}</div>
      <p class="quiet" role="status">${this.#code.trim() && !readCode(this.#code) ? words.badCode : words.aboutCode}</p>
    </div>`;
  }

  #enterCode(text: string): void {
    this.#code = text;
    const read = readCode(text);
    if (read) void this.#make({ ...read.wishes, kind: read.kind, batch: String(read.batch) });
    else this.#render();
  }

  #summary(): string {
    const { kind = "dominoes" } = this.#order;
    const different = this.#made.filter(({ isRepeat }) => !isRepeat).length;
    const { length } = this.#made;
    return different === length
      ? words.ready(length)
      : `${words.fewDifferent(length, different)} ${words.repeats[kind]}`;
  }

  /** The students' sheets name only the choices that say nothing about the answer. The code holds them all. */
  #madeWith(isKey: boolean): TemplateResult {
    const { kind = "dominoes", batch } = this.#order;
    const code = writeCode(kind, this.#order, Number(batch));
    const choices = [
      ...wishesInWords(kind, this.#order, isKey),
      [words.variants, this.#made.length],
      [words.code, code],
    ];
    return html`<p class="made-with">${choices.map(([label, value]) => `${label}: ${value}`).join(" · ")}</p>`;
  }

  #sheets(): TemplateResult[] {
    const madeWith = this.#madeWith(false);
    return this.#made.map((variant, at) => this.#sheet(variant, at, madeWith));
  }

  #sheet({ task, given, figure }: Variant, at: number, madeWith: TemplateResult): TemplateResult {
    const { kind = "dominoes", batch } = this.#order;
    return html`<article class="paper sheet" data-kind=${kind}>
      <div class="heading">
        <h3>${TITLES[kind]} <small>${words.variant(at + 1)}, ${words.batchOf(Number(batch))}</small></h3>
        <p class="name">${words.name}</p>
      </div>
      <p>${task}</p>
      <p class="given"><b>${given[0]}:</b> ${unbroken(given[1])}</p>
      <div class="work">${unsafeHTML(figure)}<p class="room">${words.working}</p></div>
      ${madeWith}
    </article>`;
  }

  #key(): TemplateResult {
    const { kind = "dominoes", batch } = this.#order;
    const entry = ({ given, answer, solution, answerFigure }: Variant, at: number) => html`<div class="entry">
      <div>
        <h4>${words.variant(at + 1)}. ${format(answer.headline)}</h4>
        <p class="given"><b>${given[0]}:</b> ${unbroken(given[1])}</p>
        <p class="reason">${unbroken(format(answer.reason))}</p>
        ${solution.map(([label, text]) => html`<p><b>${label}:</b> ${unbroken(text)}</p>`)}
      </div>
      ${unsafeHTML(answerFigure)}
    </div>`;
    return html`<article class="paper key" data-kind=${kind}>
      <h3>${words.keyTitle(TITLES[kind])} <small>${words.batchOf(Number(batch))}</small></h3>
      ${this.#madeWith(true)} ${this.#made.map(entry)}
    </article>`;
  }
}
