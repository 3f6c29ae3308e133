// Controls that the dialogs and the views share, beyond those of the elements.
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { text as format, t } from "../api/messages.js";
import { button } from "../elements/shared/widgets.js";
import type { Argument } from "../generated/types.js";
import { copyFrom } from "./copy.js";

/** A modal dialog that is gone once it closes. `content` is asked again at each `update()`. */
export class Dialog {
  readonly #box = document.createElement("dialog");
  readonly #title: string;
  readonly #content: () => unknown;

  constructor(title: string, className: string, content: () => unknown) {
    [this.#title, this.#content, this.#box.className] = [title, content, className];
    this.#box.setAttribute("aria-labelledby", "dialog-title");
    this.#box.addEventListener("close", () => this.#box.remove());
  }

  open(): void {
    this.update();
    document.body.appendChild(this.#box).showModal();
    // Back changes the puzzle behind it.
    addEventListener("popstate", () => this.close(), { once: true });
  }

  update(): void {
    const title = html`<h2 id="dialog-title">${this.#title}</h2>${button(t("elements-close"), () => this.close())}`;
    render(html`<div class="title">${title}</div>${this.#content()}`, this.#box);
  }

  close(): void {
    this.#box.close();
  }
}

/** Text with a button to copy it. It stays in view, since a host may refuse the clipboard. */
export function copyable(label: string, text: string, rows = 1): TemplateResult {
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  const copy = async (event: Event) => {
    const box = (event.target as HTMLElement).closest(".copyable") as HTMLElement;
    const copied = await copyFrom(box.querySelector("textarea") as HTMLTextAreaElement);
    for (const status of document.querySelectorAll(".copyable [role=status]")) {
      status.textContent = box.contains(status) ? (copied ? t("embed-copied") : t("embed-copy-by-hand")) : "";
    }
  };
  return html`<div class="copyable">
    <span>${label}</span>${keyed(text, html`<span role="status"></span>`)}
    <textarea readonly rows=${rows} wrap=${rows === 1 ? "off" : nothing} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
    <button type="button" aria-label=${t("app-copy-this", { label })} @click=${copy}>${t("embed-copy")}</button>
  </div>`;
}

/** A text field, so that a typing mistake can be reported and is not silently dropped. */
export function numberField(
  label: string,
  text: string,
  edit: (text: string) => void,
  placeholder = "",
): TemplateResult {
  const input = (event: Event) => edit((event.target as HTMLInputElement).value);
  return html`<label class="field number"><span>${label}</span>
    <input type="text" inputmode="numeric" autocomplete="off" placeholder=${placeholder} .value=${live(text)} @input=${input} /></label>`;
}

export const problem = (message: Argument | null | undefined): unknown =>
  message ? html`<p class="error" role="alert">${format(message)}</p>` : nothing;
