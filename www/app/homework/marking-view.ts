// The marking view: pasted lines in, a table out.
import { html, nothing, render, type TemplateResult } from "lit";
import { drive } from "../../api/jobs.js";
import { saveFile } from "../../elements/shared/downloads.js";
import { button, select, textField } from "../../elements/shared/widgets.js";
import { copyable, problem } from "../widgets.js";
import { compare, type Judged, judge, toTable } from "./marks.js";
import { summary, table } from "./marks-table.js";
import { readRows } from "./paste-rows.js";
import { PastedList } from "./pasted-list.js";
import { type Paste, type Reading, readLinks } from "./read-links.js";
import { markWords as words } from "./wording.js";

/** Drawing a long table costs more than marking it, so it is not done after every slice. */
const REDRAW_MS = 500;

/** In letters. A state this long may take a second to open, so the rest of the table is shown first. */
const SLOW_TO_OPEN = 100_000;

const statesIn = ({ readings }: Paste): string[] => readings[0]?.lines.flatMap(({ state }) => state ?? []) ?? [];

export class MarkingView {
  readonly #root: HTMLElement;
  readonly #list = new PastedList(() => this.#isShown && this.show());
  #isShown = false;
  #paste: Paste = { readings: [] };
  #set: (string | undefined)[] = [];
  /** So that a key pressed in the list judges only the line that it changed. */
  #judged = new Map<string | undefined, Judged | string>();
  /** The states that are yet to be judged, the shortest last. */
  #waiting: (string | undefined)[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  show(): void {
    const { handedIn, set } = this.#list.value;
    const setStates = readRows(set).flatMap(({ states }) => states);
    this.#isShown = true;
    this.#paste = readLinks(handedIn);
    this.#set = setStates.length === 0 && set.trim() ? [undefined] : setStates;
    const needed = new Set([undefined, ...this.#set, ...statesIn(this.#paste)]);
    this.#judged = new Map([...this.#judged].filter(([state]) => needed.has(state)));
    this.#waiting = [...needed].filter((state) => !this.#judged.has(state));
    this.#waiting.sort((one = "", other = "") => other.length - one.length);
    void this.#judgeAll(this.#waiting);
  }

  /** Works in slices, and gives way to a later list. */
  async #judgeAll(waiting: (string | undefined)[]): Promise<void> {
    let redrawAt = 0;
    const redraw = () => {
      if (waiting === this.#waiting) this.#render();
      redrawAt = performance.now() + REDRAW_MS;
    };
    for (const longest of [SLOW_TO_OPEN, Number.POSITIVE_INFINITY]) {
      const advance = () => {
        if (waiting !== this.#waiting || waiting.length === 0 || (waiting.at(-1) ?? "").length > longest) return true;
        const state = waiting.pop();
        this.#judged.set(state, judge(state));
        return false;
      };
      await drive({ advance }, { afterSlice: () => performance.now() >= redrawAt && redraw() });
      redraw();
      if (waiting.length === 0) return;
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    }
  }

  /** An answer about the layout holds only for the links that it was given for. */
  #editList(handedIn: string): void {
    const { layout } = this.#list.value;
    const holds = layout !== undefined && `${statesIn(readLinks(handedIn))}` === `${statesIn(this.#paste)}`;
    this.#list.edit({ handedIn, layout: holds ? layout : undefined });
  }

  #render(): void {
    const typed = this.#list.value;
    const { readings, clear } = this.#paste;
    const reading = readings.find(({ layout }) => layout === typed.layout) ?? clear;
    const judgedSet = this.#set.flatMap((state) => this.#judged.get(state) ?? []);
    const refusal = judgedSet.find((judged) => typeof judged === "string");
    const set = judgedSet.filter((judged) => typeof judged !== "string");
    const lines = reading?.lines.map((line) => ({ ...line, judged: this.#judged.get(line.state) ?? words.waiting }));
    const marks = compare(lines ?? [], set);
    const isDone = this.#waiting.length === 0;
    const status = !isDone
      ? words.progress(marks.filter(({ state }) => this.#judged.has(state)).length, marks.length)
      : marks.length > 0
        ? summary(marks)
        : words.nothingYet;
    // Without a byte order mark, Excel garbles accents.
    const save = () =>
      saveFile("marks.csv", new Blob(["\ufeff", toTable(marks, ",")], { type: "text/csv;charset=utf-8" }));
    render(
      html`<div class="side stack" @paste=${showNames}>
          <h2>${words.title}</h2>
          <p class="quiet">${words.how}</p>
          ${textField(words.handedIn, typed.handedIn, (text) => this.#editList(text), { rows: 9, placeholder: words.example })}
          ${this.#trouble()}
          ${textField(words.set, typed.set, (set) => this.#list.edit({ set }), { rows: 2 })} ${problem(refusal && words.badSet(refusal))}
          ${isDone && marks.length > 0 ? [copyable(words.table, toTable(marks, "\t")), button(words.save, save, { primary: true })] : nothing}
        </div>
        <div class="marks">
          ${readings.length > 1 ? this.#layouts(reading) : nothing}
          ${reading ? html`<p class="summary" role="status">${status}</p>` : nothing}
          ${marks.length > 0 ? table(marks, set.length > 0 ? words.other.set : words.other.usual, this.#judged) : nothing}
          ${reading?.messages.length ? html`<p class="quiet">${words.messages(reading.messages)}</p>` : nothing}
        </div>`,
      this.#root,
    );
  }

  #trouble(): unknown {
    const { trouble, value } = this.#list;
    const save = () => saveFile("hand-ins.txt", new Blob([value.handedIn], { type: "text/plain;charset=utf-8" }));
    return [problem(trouble && words[trouble]), trouble === "notKept" ? button(words.saveList, save) : nothing];
  }

  /** A question, or once it is settled a list with which to change the answer. */
  #layouts(chosen: Reading | undefined): TemplateResult {
    const { readings } = this.#paste;
    const choose = (reading?: Reading) => {
      this.#list.edit({ layout: reading?.layout });
      this.#root.querySelector<HTMLElement>(".layout select")?.focus();
    };
    if (chosen) {
      const choices = readings.map((reading, at) => [String(at), layoutLabel(reading)] as const);
      const list = select(words.layout, choices, String(readings.indexOf(chosen)), (at) =>
        choose(readings[Number(at)]),
      );
      return html`<div class="layout">${list}</div>`;
    }
    return html`<div class="bar stack question" role="group" aria-label=${words.layout}>
      <p role="alert">${words.question}</p>
      ${readings.map((reading) => button(layoutLabel(reading), () => choose(reading)))}
    </div>`;
  }
}

/** With the first few names that it gives. */
function layoutLabel({ layout, lines }: Reading): string {
  const names = lines.filter(({ state }) => state !== undefined).map(({ name }) => name.slice(0, 30) || words.noName);
  const where = typeof layout === "number" ? words.column(layout) : words.layouts[layout];
  return `${where}: ${names.slice(0, 3).join("; ")}${names.length > 3 ? "; …" : ""}`;
}

/** Pasting leaves a field at the end of the last link, where no name is in view. */
function showNames({ target }: Event): void {
  setTimeout(() => (target as HTMLElement).scrollTo({ left: 0 }));
}
