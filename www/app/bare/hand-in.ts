// The strip under a puzzle that is being played, from which a student copies their work.
import { copyFrom } from "../copy.js";
import { words } from "./wording.js";

export class HandIn {
  readonly strip = Object.assign(document.createElement("div"), { className: "hand-in", hidden: true });
  readonly #field = Object.assign(document.createElement("input"), { id: "work", readOnly: true });
  readonly #status = Object.assign(document.createElement("span"), { role: "status" });
  readonly #how = Object.assign(document.createElement("p"), { textContent: words.handInHow });

  constructor() {
    const label = Object.assign(document.createElement("label"), { htmlFor: "work", textContent: words.handIn });
    const copy = Object.assign(document.createElement("button"), { type: "button", textContent: words.copy });
    copy.addEventListener("click", () => void this.#copy());
    this.#field.addEventListener("focus", () => this.#field.select());
    this.strip.append(this.#how, label, this.#field, this.#status, copy);
  }

  show(text: string | undefined, isHomework = false): void {
    this.#how.hidden = !isHomework;
    this.strip.hidden = text === undefined;
    this.#field.value = text ?? "";
    this.#status.textContent = "";
  }

  async #copy(): Promise<void> {
    this.#status.textContent = (await copyFrom(this.#field)) ? words.copied : words.copyByHand;
  }
}
