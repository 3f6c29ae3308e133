// What a run found: the verdict, the reason, and for a failure its input, its picture and what was printed.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { t } from "../api/messages.js";
import { BRIDGE } from "../elements/shared/bridge.js";
import { type Kind, TAGS } from "../elements/shared/kinds.js";
import { button } from "../elements/shared/widgets.js";
import type { PuzzleElement } from "../elements/types.js";
import { embedded, type Result } from "./judging.js";
import { type Language, MOST_PRINTED } from "./protocol.js";
import { callOf, literal } from "./tasks.js";

/** The page would take them for those of its own puzzles. */
const PICTURE_EVENTS = ["change", "solved", "error", "point", "pick", "answered"];

/** Text that may be long. It scrolls, so the keyboard must be able to reach it. */
export const listing = (label: string, content: unknown, className = ""): TemplateResult =>
  html`<pre class=${className} role="group" aria-label=${label} tabindex="0">${content}</pre>`;

const datum = (label: string, content: string, note: unknown = nothing) =>
  html`<div class="field"><span>${label}</span>${listing(label, content, "short")}${note}</div>`;

interface Program {
  puzzle: Kind;
  language: Language;
  code: string;
}

interface Options {
  theme: PuzzleElement<unknown>["theme"];
  withoutSolution: boolean;
  goToLine(line: number): void;
}

export class ResultView {
  readonly program: Program;
  readonly #host: ReactiveControllerHost & Element;
  readonly #result: Result;
  #picture: PuzzleElement<unknown> | undefined;
  #isWatching = false;

  constructor(host: ReactiveControllerHost & Element, result: Result, program: Program) {
    [this.#host, this.#result, this.program] = [host, result, program];
  }

  get line(): number | undefined {
    const { run } = this.#result;
    return run && "line" in run ? run.line : undefined;
  }

  /** The verdict and its reason. */
  get summary(): [string, string] {
    const { judgement, message } = this.#result;
    return [t("challenge-verdict", { verdict: judgement.verdict }), embedded[BRIDGE]?.text(message, this.#host) ?? ""];
  }

  render(options: Options): TemplateResult {
    const [headline, reason] = this.summary;
    const { line } = this;
    const place = (line: number) =>
      html`<div class="place">${button(t("challenge-line", { line }), () => options.goToLine(line))}
        <code>${this.program.code.split("\n")[line - 1]?.trim()}</code></div>`;
    return html`<div class="verdict stack" data-verdict=${this.#result.judgement.verdict}>
        <p class="headline">${headline}</p>
        <p>${reason}</p>
        ${line ? place(line) : nothing}
      </div>
      ${this.#renderFailure(options)}`;
  }

  #renderFailure({ theme, withoutSolution }: Options): unknown {
    const { judgement, run } = this.#result;
    if (judgement.verdict === "passed" || !run) return nothing;
    const cut = html`<p class="quiet">${t("challenge-printed-cut", { count: MOST_PRINTED })}</p>`;
    const printed = (label: string) =>
      run.printed
        ? datum(label, run.printed.slice(0, MOST_PRINTED), run.printed.length > MOST_PRINTED ? cut : nothing)
        : nothing;
    // The input had no part in it.
    if (run.type === "no-function" || ("early" in run && run.early)) return printed(t("challenge-printed-early"));

    if (withoutSolution && this.#isWatching) this.#watch(false);
    const picture = this.#pictureOf(judgement.state);
    picture.theme = theme;
    // Only lists are drawn. For a number, for "no split" and for a crash, the picture has the solver's answer.
    const isRight = !Array.isArray(judgement.output) || !Reflect.get(picture, "answer");
    const label = this.#isWatching ? t("challenge-show-fault") : t("challenge-watch");
    const watch = html`<div class="row">${button(label, () => this.#watch(!this.#isWatching))}</div>`;
    return html`<div class="data">
        ${datum(t("challenge-input"), callOf(judgement.input, this.program.language))}
        ${run.type === "returned" ? datum(t("challenge-output"), literal(judgement.output, this.program.language)) : nothing}
      </div>
      ${printed(t("challenge-printed"))} ${withoutSolution ? nothing : watch} ${picture}
      ${isRight && !this.#isWatching ? html`<p class="quiet">${t("challenge-right-picture")}</p>` : nothing}`;
  }

  #pictureOf(state: string): PuzzleElement<unknown> {
    if (this.#picture) return this.#picture;
    const picture: PuzzleElement<unknown> = document.createElement(TAGS[this.program.puzzle]);
    for (const name of PICTURE_EVENTS) picture.addEventListener(`triptych-${name}`, (event) => event.stopPropagation());
    Object.assign(picture, { className: "picture", state, controls: this.#isWatching ? "minimal" : "none" });
    // Reading it opens the state, which would otherwise win over what is set next.
    void picture.state;
    if (this.#isWatching) Object.assign(picture, { answer: undefined, mode: "watch", step: 0 });
    this.#picture = picture;
    return picture;
  }

  async #watch(isWatching: boolean): Promise<void> {
    [this.#isWatching, this.#picture] = [isWatching, undefined];
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const picture = this.#picture as (PuzzleElement<unknown> & ReactiveControllerHost) | undefined;
    await picture?.updateComplete;
    picture?.scrollIntoView({ block: "nearest" });
  }
}
