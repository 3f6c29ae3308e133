// The worksheet: a form, and under it the pages as they will print.

import { html, nothing, render, type TemplateResult } from "lit";
import { messageOf, PuzzleError } from "../../api/error.js";
import { languageCode, msg, t, text } from "../../api/messages.js";
import { button, segmented, select } from "../../elements/shared/widgets.js";
import type { Argument, Message } from "../../generated/types.js";
import { puzzleTitle } from "../labels.js";
import { KINDS, type Kind } from "../puzzles.js";
import { overwrite, recall } from "../storage.js";
import { numberField, problem } from "../widgets.js";
import { LAST_BATCH, readCode } from "./choice-code.js";
import { DEFAULT_OPTIONS, type Options, parseWhole } from "./options.js";
import { optionFields } from "./options-form.js";
import { type Variant, variants } from "./variants.js";
import { answerKey, sheets } from "./worksheet-pages.js";

/** Decides which puzzles there are. */
interface SheetRequest extends Options {
  kind?: Kind;
  wanted: string;
  batch: string;
}

interface Layout {
  paper: "a4" | "letter";
  perPage: "1" | "2";
  part: "puzzles" | "key";
}

const MAX_VARIANTS = 2000;
const SLICE_MS = 30;

const puzzleChoices = () => KINDS.map((kind) => [kind, text(puzzleTitle(kind))] as const);
const paperChoices = () =>
  [
    ["a4", t("app-sheet-a4")],
    ["letter", t("app-sheet-letter")],
  ] as const;
const perPageChoices = () =>
  [
    ["1", t("app-sheet-one")],
    ["2", t("app-sheet-two")],
  ] as const;
const partChoices = () =>
  [
    ["puzzles", t("app-sheet-puzzles")],
    ["key", t("app-sheet-key")],
  ] as const;

export class WorksheetView {
  readonly #root: HTMLElement;
  readonly #request: SheetRequest = {
    ...DEFAULT_OPTIONS,
    wanted: "4",
    batch: String(Math.ceil(Math.random() * LAST_BATCH)),
  };
  readonly #layout: Layout = {
    paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
    perPage: "1",
    part: "puzzles",
  };
  /** The tab that it was last opened from. */
  #from: Kind | undefined;
  #made: Variant[] = [];
  #progress: Message | undefined;
  #problem: Argument | undefined;
  #runs = 0;
  /** The language that the figures were drawn in. */
  #language: string | undefined;
  /** What is typed in the field for a printed code. */
  #code = "";
  #isKept = true;

  constructor(root: HTMLElement) {
    this.#root = root;
    const [request, layout, from] = recall<[SheetRequest, Layout, Kind]>("sessionStorage", "worksheet") ?? [];
    Object.assign(this.#request, request);
    Object.assign(this.#layout, layout);
    this.#from = from;
  }

  show(kind: Kind): void {
    const request = kind === this.#from ? {} : { kind };
    this.#from = kind;
    if (request.kind || this.#language !== languageCode()) void this.#make(request);
  }

  /** Works in slices, and is cancelled by a later request. */
  async #make(change: Partial<SheetRequest>): Promise<void> {
    const { kind = "dominoes", ...request } = Object.assign(this.#request, change);
    const run = ++this.#runs;
    this.#language = languageCode();
    const made: Variant[] = [];
    this.#problem = undefined;
    try {
      const wanted = parseWhole(msg("app-sheet-variants"), request.wanted, 1, MAX_VARIANTS);
      let pauseAt = performance.now() + SLICE_MS;
      for (const variant of variants(kind, request, parseWhole(msg("app-sheet-batch"), request.batch, 1, LAST_BATCH))) {
        if (variant && made.push(variant) === wanted) break;
        if (performance.now() < pauseAt) continue;
        [this.#made, this.#progress] = [[], msg("app-sheet-making", { number: made.length + 1, wanted })];
        this.#render();
        await new Promise((resume) => setTimeout(resume));
        if (run !== this.#runs) return;
        pauseAt = performance.now() + SLICE_MS;
      }
      if (made.length < wanted) this.#problem = msg("app-sheet-too-few", { made: made.length, wanted });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.#problem = messageOf(error);
    }
    [this.#made, this.#progress] = [made, undefined];
    this.#render();
  }

  #render(): void {
    this.#isKept = overwrite("sessionStorage", "worksheet", [this.#request, this.#layout, this.#from]);
    const { paper, perPage, part } = this.#layout;
    // The paper's size is a property of the page, and so of the outermost box.
    document.body.dataset.paper = paper;
    const { kind = "dominoes", batch } = this.#request;
    const worksheet = { kind, options: this.#request, batch: Number(batch), variants: this.#made };
    const pages = this.#made.length === 0 ? nothing : part === "key" ? answerKey(worksheet) : sheets(worksheet);
    render(html`${this.#form()}<div class="pages" data-per-page=${perPage}>${pages}</div>`, this.#root);
  }

  #form(): TemplateResult {
    const { kind = "dominoes", wanted, batch } = this.#request;
    const { paper, perPage, part } = this.#layout;
    const request = (change: Partial<SheetRequest>) => {
      this.#code = "";
      void this.#make(change);
    };
    const setLayout = (change: Partial<Layout>) => {
      Object.assign(this.#layout, change);
      this.#render();
    };
    const isEmpty = this.#made.length === 0;
    return html`<div class="side stack">
      <h2>${t("app-worksheet")}</h2>
      ${select(t("app-puzzle"), puzzleChoices(), kind, (kind) => request({ kind }))}
      <div class="options">${optionFields(kind, this.#request, request)}</div>
      <div class="options ruled">
        ${numberField(t("app-sheet-variants"), wanted, (wanted) => request({ wanted }))}
        ${numberField(t("app-sheet-batch"), batch, (batch) => request({ batch }))}
        ${select(t("app-sheet-paper"), paperChoices(), paper, (paper) => setLayout({ paper }))}
        ${select(t("app-sheet-per-page"), perPageChoices(), perPage, (perPage) => setLayout({ perPage }))}
      </div>
      ${problem(this.#problem)} ${segmented(t("app-sheet-part"), partChoices(), part, (part) => setLayout({ part }))}
      ${button(t("app-sheet-print", { part }), () => print(), { primary: true, disabled: isEmpty })}
      <p class="quiet" role="status">${this.#progress ? text(this.#progress) : isEmpty ? nothing : this.#summary()}</p>
      ${problem(this.#isKept ? undefined : t("app-sheet-not-kept"))}
      <div class="ruled">${numberField(t("app-sheet-code-field"), this.#code, (code) => this.#enterCode(code))}</div>
      <p class="quiet" role="status">${this.#code.trim() && !readCode(this.#code) ? t("app-sheet-bad-code") : t("app-sheet-about-code")}</p>
    </div>`;
  }

  #enterCode(text: string): void {
    this.#code = text;
    const read = readCode(text);
    if (read) void this.#make({ ...read.options, kind: read.kind, batch: String(read.batch) });
    else this.#render();
  }

  #summary(): string {
    const { kind = "dominoes" } = this.#request;
    const different = this.#made.filter(({ isRepeat }) => !isRepeat).length;
    const { length } = this.#made;
    return different === length
      ? t("app-sheet-ready", { made: length })
      : t("app-sheet-repeats", { made: length, different, kind });
  }
}
