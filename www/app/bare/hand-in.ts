// The strip under a puzzle that is being played, from which a student copies their work.
import { msg, sentences, t, text } from "../../api/messages.js";
import type { Attempt } from "../attempt.js";
import { copyFrom } from "../copy.js";
import { attemptSummary } from "../labels.js";
import { handInText } from "../links.js";
import type { SavedHomework } from "../saved-homework.js";

export class HandIn {
  readonly strip = Object.assign(document.createElement("div"), { className: "hand-in", hidden: true });
  readonly #field = Object.assign(document.createElement("input"), { id: "work", readOnly: true });
  readonly #button = Object.assign(document.createElement("button"), { type: "button", textContent: t("embed-copy") });
  readonly #status = Object.assign(document.createElement("span"), { role: "status" });
  readonly #about = document.createElement("p");
  readonly #warning = Object.assign(document.createElement("p"), { role: "alert", hidden: true });
  readonly #saved: SavedHomework;
  readonly #playground: URL | undefined;

  constructor(saved: SavedHomework, playground: URL | undefined) {
    [this.#saved, this.#playground] = [saved, playground];
    const label = Object.assign(document.createElement("label"), { htmlFor: "work", textContent: t("embed-hand-in") });
    this.#warning.textContent = t("embed-not-saved");
    this.#button.addEventListener("click", () => void this.#copy());
    this.#field.addEventListener("focus", () => this.#field.select());
    this.strip.append(this.#warning, this.#about, label, this.#field, this.#status, this.#button);
  }

  show(work: Attempt | undefined): void {
    this.strip.hidden = !work;
    if (!work) return;
    const mustChoose = this.#saved.hasBetterOffer;
    const next = mustChoose ? [msg("embed-choose-first")] : work.isHomework ? [msg("embed-hand-in-how")] : [];
    this.#about.textContent = text(sentences(attemptSummary(work), ...next));
    this.#warning.hidden = !this.#saved.failed;
    this.#field.value = mustChoose ? "" : handInText(work.state, this.#playground);
    this.#field.disabled = this.#button.disabled = mustChoose;
    this.#status.textContent = "";
  }

  async #copy(): Promise<void> {
    this.#status.textContent = (await copyFrom(this.#field)) ? t("embed-copied") : t("embed-copy-by-hand");
  }
}
