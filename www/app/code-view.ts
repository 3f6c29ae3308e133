// The Code view: a <code-challenge> for each puzzle. Its script is loaded only when the view is first opened.
import { html, render } from "lit";
import { t } from "../api/messages.js";
import { byId, KINDS, type Kind } from "./puzzles.js";

export class CodeView {
  #kind: Kind | undefined;
  #isLoading = false;

  show(kind: Kind): void {
    this.#kind = kind;
    if (!this.#isLoading && !customElements.get("code-challenge")) void this.#load();
    this.#render();
  }

  async #load(): Promise<void> {
    this.#isLoading = true;
    if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
    // offline.html can fetch nothing, so it ends with the script as text.
    const text = byId("challenge")?.textContent;
    await new Promise((done) => {
      const source = text ? { text } : { src: "challenge.js", onload: done, onerror: done };
      document.head.append(Object.assign(document.createElement("script"), source));
      if (text) done(text);
    });
    this.#isLoading = false;
    this.#render();
  }

  #render(): void {
    // All three stay in the page, as each has the only copy of code that the browser will not store.
    const challenge = (kind: Kind) =>
      html`<code-challenge puzzle=${kind} ?hidden=${kind !== this.#kind}></code-challenge>`;
    const waiting = this.#isLoading
      ? html`<label>${t("app-code-loading")} <progress></progress></label>`
      : html`<p class="error" role="alert">${t("app-code-not-loaded")}</p>`;
    render(customElements.get("code-challenge") ? KINDS.map(challenge) : waiting, byId("code"));
  }
}
