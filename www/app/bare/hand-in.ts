// The strip under a puzzle that is being played, from which a student sends or copies their work.
import { msg, t, text } from "../../api/messages.js";
import type { Attempt } from "../attempt.js";
import { copyFrom } from "../copy.js";
import { attemptSummary } from "../labels.js";
import { handInText } from "../links.js";
import type { SavedHomework } from "../saved-homework.js";
import { hasShareSheet, send } from "../share-sheet.js";
import { nameInput, nameShownIn } from "../student-name.js";

export class HandIn {
  readonly strip = Object.assign(document.createElement("div"), { className: "hand-in", hidden: true });
  readonly #name = nameInput(() => this.show(this.#work));
  readonly #field = Object.assign(document.createElement("input"), { id: "work", readOnly: true });
  readonly #send = Object.assign(document.createElement("button"), { type: "button", textContent: t("embed-send") });
  readonly #button = Object.assign(document.createElement("button"), { type: "button", textContent: t("embed-copy") });
  readonly #status = Object.assign(document.createElement("span"), { role: "status" });
  readonly #about = document.createElement("p");
  readonly #warning = Object.assign(document.createElement("p"), { role: "alert", hidden: true });
  readonly #saved: SavedHomework;
  readonly #playground: URL | undefined;
  #work: Attempt | undefined;

  constructor(saved: SavedHomework, playground: URL | undefined) {
    [this.#saved, this.#playground] = [saved, playground];
    // A label in view would need a second row on a phone.
    this.#name.placeholder = this.#name.ariaLabel = t("embed-your-name");
    this.#field.ariaLabel = t("embed-hand-in");
    this.#send.hidden = !hasShareSheet();
    this.#send.addEventListener("click", () => void send(this.#field.value, () => this.#copy()));
    this.#warning.textContent = t("embed-not-saved");
    this.#button.addEventListener("click", () => void this.#copy());
    this.#field.addEventListener("focus", () => this.#field.select());
    this.strip.append(this.#warning, this.#about, this.#name, this.#field, this.#status, this.#send, this.#button);
  }

  show(work: Attempt | undefined): void {
    this.#work = work;
    this.strip.hidden = !work;
    if (!work) return;
    const mustChoose = this.#saved.hasBetterOffer;
    const how = this.#send.hidden ? msg("embed-hand-in-how") : msg("embed-send-how");
    const next = mustChoose ? [msg("embed-choose-first")] : work.isHomework ? [how] : [];
    const summary = Object.assign(document.createElement("span"), { textContent: text(attemptSummary(work)) });
    this.#about.replaceChildren(summary, ...next.map((message) => ` ${text(message)}`));
    this.#warning.hidden = !this.#saved.failed;
    const name = nameShownIn(this.#name);
    this.#field.value = mustChoose ? "" : handInText(work.state, name, this.#playground);
    this.#field.disabled = this.#send.disabled = this.#button.disabled = mustChoose;
    this.#status.textContent = "";
  }

  async #copy(): Promise<void> {
    this.#status.textContent = (await copyFrom(this.#field)) ? t("embed-copied") : t("embed-copy-by-hand");
  }
}
