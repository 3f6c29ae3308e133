// Getting text out of a page, whose host may refuse the clipboard and downloads.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { text as format, msg, t } from "../../api/messages.js";
import type { Message } from "../../generated/types.js";
import { button } from "./widgets.js";
import "./catalogue.js";

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function toClipboard(text: string, markup: string | undefined): Promise<void> {
  if (!markup || typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(text);
  const as = (type: string, content: string) => ({ [type]: new Blob([content], { type }) });
  return navigator.clipboard.write([new ClipboardItem({ ...as("text/plain", text), ...as("text/html", markup) })]);
}

/** Copies or saves text, says so, and shows the text itself where that may have failed. */
export class Downloads {
  readonly #host: ReactiveControllerHost;
  #status: Message | undefined;
  #shown: string | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  async copy(text: string, markup?: string): Promise<void> {
    try {
      await toClipboard(text, markup);
      this.#show(msg("elements-copied"));
    } catch {
      this.#show(msg("elements-copy-by-hand"), text);
    }
  }

  /** A sandboxed frame drops a download silently, so in a frame the text is shown as well. */
  download(name: string, type: string, text: string): void {
    saveFile(name, new Blob([text], { type }));
    if (window.top === window) this.#show(msg("elements-saved", { name }));
    else this.#show(msg("elements-saved-or-copy", { name }), text);
  }

  /** What it said is about text that has since changed. */
  clear(): void {
    if (this.#status) this.#show(undefined);
  }

  #show(status: Message | undefined, shown?: string): void {
    this.#status = status;
    this.#shown = shown;
    this.#host.requestUpdate();
  }

  get template(): TemplateResult {
    const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
    return html`<p class="quiet" role="status">${this.#status && format(this.#status)}</p>${
      this.#shown === undefined
        ? nothing
        : html`<textarea readonly rows="4" aria-label=${t("elements-text-to-copy")} .value=${this.#shown} @focus=${selectAll}></textarea>
            <div class="row">${button(t("elements-close"), () => this.clear())}</div>`
    }`;
  }
}
