// Files and long pastes on their way in. Reading one can take seconds, so the page first says that it is busy.
import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { PuzzleError, refusal } from "../../api/error.js";
import { limits } from "../../api/limits.js";
import { wasm } from "../../api/wasm.js";
import { button } from "../shared/widgets.js";
import { words } from "./wording.js";

export class Intake {
  /** Why the last file was refused. */
  error: PuzzleError | null = null;

  readonly #element: ReactiveElement;
  readonly #take: (text: string) => void;
  readonly #picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  #status = "";
  #turn = 0;

  /** `accepts` says whether the user may change the input. */
  constructor(element: ReactiveElement, accepts: () => boolean, take: (text: string) => void) {
    this.#element = element;
    this.#take = take;
    this.#picker.addEventListener("change", () => {
      void this.#open(this.#picker.files?.[0]);
      // So that the same file can be chosen again once it is mended.
      this.#picker.value = "";
    });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      element.addEventListener(type, (event) => {
        if (!accepts() || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        this.#show(type === "dragover" ? words.drop : "");
        if (type === "drop") void this.#open(event.dataTransfer.files[0]);
      });
    }
  }

  get button(): TemplateResult {
    return html`${button(words.open, () => this.#picker.click())}${this.#picker}`;
  }

  get sign(): TemplateResult {
    return html`<div class="sign" role="status">${this.#status ? html`<p>${this.#status}</p>` : nothing}</div>`;
  }

  /** Does `work` once the sign has been painted. If a later call comes first, it wins. */
  async whileBusy(
    name: string | undefined,
    work: () => void,
    wait: Promise<unknown> = Promise.resolve(),
  ): Promise<void> {
    const turn = ++this.#turn;
    this.#show(words.reading(name));
    try {
      await Promise.all([wait, painted()]);
      if (turn === this.#turn) work();
    } finally {
      if (turn === this.#turn) this.#show("");
    }
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    this.error = null;
    try {
      if (file.size > limits.textBytes) {
        throw refusal("too-large", words.tooLarge(file.name, file.size, limits.textBytes));
      }
      let bytes: Uint8Array;
      const read = file.arrayBuffer().then((buffer) => {
        bytes = new Uint8Array(buffer);
      });
      await this.whileBusy(file.name, () => this.#take(wasm().decodeFile(bytes)), read);
    } catch (error) {
      if (!(error instanceof PuzzleError || error instanceof DOMException)) throw error;
      this.error = error instanceof PuzzleError ? error : new PuzzleError(words.unreadable(file.name));
      this.#element.requestUpdate();
    }
  }

  #show(status: string): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#element.requestUpdate();
  }
}

/** A hidden tab paints nothing, so it does not wait long. */
function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}
