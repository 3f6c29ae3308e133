// The marking view: pasted lines in, a table out.
import { html, nothing, render, type TemplateResult } from "lit";
import { drive } from "../../api/jobs.js";
import { msg, t } from "../../api/messages.js";
import { saveFile } from "../../elements/shared/downloads.js";
import { toDelimited } from "../../elements/shared/table.js";
import { button, select, textField } from "../../elements/shared/widgets.js";
import type { Argument, Message } from "../../generated/types.js";
import { copyable, problem } from "../widgets.js";
import { compare, isJudged, judge, type Outcome } from "./marks.js";
import { toRows } from "./marks-export.js";
import { summary, table } from "./marks-table.js";
import { readRows } from "./paste-rows.js";
import { PastedList } from "./pasted-list.js";
import { type Paste, type Reading, readLinks } from "./read-links.js";
import { isSamePaste } from "./same-paste.js";

/** Drawing a long table costs more than marking it, so it is not done after every slice. */
const REDRAW_MS = 500;

/** In characters. A state this long may take a second to open, so the rest of the table is shown first. */
const SLOW_TO_OPEN = 100_000;

const statesIn = ({ readings }: Paste): string[] => readings[0]?.lines.flatMap(({ state }) => state ?? []) ?? [];

export class MarkingView {
  readonly #root: HTMLElement;
  readonly #list = new PastedList(() => this.#isShown && this.show());
  #isShown = false;
  #paste: Paste = { readings: [] };
  #set: (string | undefined)[] = [];
  /** So that a key pressed in the list judges only the line that it changed. */
  #judged = new Map<string | undefined, Outcome>();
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

  /** Works in slices, and is cancelled by a later list. */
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

  /** An answer about the layout lasts only as long as its paste. */
  #editList(handedIn: string): void {
    const before = this.#list.value;
    const isKept = before.layout !== undefined && isSamePaste(before.handedIn, handedIn);
    this.#list.edit({ handedIn, layout: isKept ? before.layout : undefined });
  }

  #render(): void {
    const typed = this.#list.value;
    const { readings, clear, quoted = [] } = this.#paste;
    const reading = readings.find(({ layout }) => layout === typed.layout) ?? clear;
    const judgedSet = this.#set.flatMap((state) => this.#judged.get(state) ?? []);
    const refusal = judgedSet.find((judged): judged is Message | string => !isJudged(judged));
    const set = judgedSet.filter(isJudged);
    const lines = reading?.lines.map((line) => ({
      ...line,
      judged: this.#judged.get(line.state) ?? msg("app-marks-waiting"),
    }));
    const marks = compare(lines ?? [], set);
    const isDone = this.#waiting.length === 0;
    const status = !isDone
      ? t("app-marking-progress", {
          done: marks.filter(({ state }) => this.#judged.has(state)).length,
          count: marks.length,
        })
      : marks.length > 0
        ? summary(marks)
        : t("app-marking-nothing-yet");
    // Without a byte order mark, Excel garbles accents.
    const save = () =>
      saveFile("marks.csv", new Blob(["\ufeff", toDelimited(toRows(marks), ",")], { type: "text/csv;charset=utf-8" }));
    render(
      html`<div class="side stack" @paste=${showNames}>
          <h2>${t("app-marking")}</h2>
          <p class="quiet">${t("app-marking-how")}</p>
          ${textField(t("app-marking-handed-in"), typed.handedIn, (text) => this.#editList(text), { rows: 9, placeholder: t("app-marking-example") })}
          ${this.#storageProblem()}
          ${textField(t("app-marking-set"), typed.set, (set) => this.#list.edit({ set }), { rows: 2 })} ${problem(refusal && msg("app-marking-bad-set", { reason: refusal }))}
          ${isDone && marks.length > 0 ? [copyable(t("app-marking-table"), toDelimited(toRows(marks), "\t")), button(t("app-marking-save"), save, { primary: true })] : nothing}
        </div>
        <div class="marks">
          ${readings.length > 1 ? this.#layouts(reading) : nothing}
          ${reading ? html`<p class="summary" role="status">${status}</p>` : nothing}
          ${marks.length > 0 ? table(marks, set.length > 0, this.#judged) : nothing}
          ${reading?.messages.length ? html`<p class="quiet">${t("app-marking-messages", { lines: listLines(reading.messages) })}</p>` : nothing}
          ${quoted.length > 0 ? html`<p class="quiet">${t("app-marking-quoted", { lines: listLines(quoted) })}</p>` : nothing}
        </div>`,
      this.#root,
    );
  }

  #storageProblem(): unknown {
    const { failure, value } = this.#list;
    if (failure === "lost") return problem(msg("app-marking-lost"));
    if (!failure || !value.handedIn.trim()) return nothing;
    const save = () => saveFile("hand-ins.txt", new Blob([value.handedIn], { type: "text/plain;charset=utf-8" }));
    return html`<div class="bar error stack" role="alert">
      <p>${t("app-marking-not-kept")}</p>${button(t("app-marking-save-list"), save)}
    </div>`;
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
      const list = select(t("app-marking-layout"), choices, String(readings.indexOf(chosen)), (at) =>
        choose(readings[Number(at)]),
      );
      return html`<div class="layout">${list}</div>`;
    }
    return html`<div class="bar stack question" role="group" aria-label=${t("app-marking-layout")}>
      <p role="alert">${t("app-marking-question")}</p>
      ${readings.map((reading) => button(layoutLabel(reading), () => choose(reading)))}
    </div>`;
  }
}

const MAX_LINES_LISTED = 20;

function listLines(lines: number[]): Argument {
  const more = lines.length - MAX_LINES_LISTED;
  return [...lines.slice(0, MAX_LINES_LISTED).map(String), ...(more > 0 ? [msg("list-more", { count: more })] : [])];
}

/** With the first few names that it gives. */
function layoutLabel({ layout, lines }: Reading): string {
  const names = lines
    .filter(({ state }) => state !== undefined)
    .map(({ name }) => name.slice(0, 30) || t("app-marks-no-name"));
  const where =
    typeof layout === "number"
      ? msg("app-marking-column", { number: layout + 1 })
      : msg("app-marking-side", { layout });
  return t("app-labelled", {
    label: where,
    value: [...names.slice(0, 3), ...(names.length > 3 ? ["…"] : [])].join("; "),
  });
}

/** Pasting leaves a field at the end of the last link, where no name is in view. */
function showNames({ target }: Event): void {
  setTimeout(() => (target as HTMLElement).scrollTo({ left: 0 }));
}
