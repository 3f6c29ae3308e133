// The folded place to paste one's own answer.
import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../api/messages.js";
import { button, textField } from "./widgets.js";
import "./catalogue.js";

export class AnswerBox {
  readonly #set: (answer: string | undefined, isTyped: boolean) => void;
  /** The text that stays in the box while the solver's answer is shown. */
  #kept: string | undefined;
  readonly #changed: () => void;
  #isOpen = false;

  constructor(set: (answer: string | undefined, isTyped: boolean) => void, changed: () => void) {
    this.#set = set;
    this.#changed = changed;
  }

  /** `error` is the template for an answer that cannot be read, if there is one. */
  template(answer: string | null, example: string, error: unknown): TemplateResult {
    if (answer !== null) this.#kept = undefined;
    const shown = answer ?? this.#kept;
    // One button goes both ways, so that the keyboard keeps its place.
    const toggle = () => {
      this.#kept = shown;
      this.#set(answer === null ? shown : undefined, false);
    };
    const options = { rows: 4, placeholder: example, invalid: error !== nothing };
    const fold = ({ target }: Event) => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.#changed();
    };
    const content = html`<div class="stack">
      ${textField(t("elements-your-answer"), shown?.replace(/\r\n?/g, "\n") ?? "", (text) => this.#set(text, true), options)} ${error}
      ${shown ? html`<div class="row">${button(answer === null ? t("elements-show-own") : t("elements-show-solver"), toggle)}</div>` : nothing}
    </div>`;
    // Until the box is used, the puzzle's own input is the element's first field.
    return html`<details class="own" ?open=${shown !== undefined} @toggle=${fold}>
      <summary>${t("elements-check-answer")}</summary>${this.#isOpen || shown !== undefined ? content : nothing}
    </details>`;
  }
}
