// Reading a file or a long paste can take seconds, so the page first says that it is busy.
import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { text } from "../../api/messages.js";
import type { Message } from "../../generated/types.js";

export class BusySign {
  readonly #element: ReactiveElement;
  #status: Message | undefined;
  #turn = 0;

  constructor(element: ReactiveElement) {
    this.#element = element;
  }

  get template(): TemplateResult {
    return html`<div class="sign" role="status">${this.#status ? html`<p>${text(this.#status)}</p>` : nothing}</div>`;
  }

  show(status?: Message): void {
    if (status === this.#status) return;
    this.#status = status;
    this.#element.requestUpdate();
  }

  /** Once the sign has been painted, runs `load` and then `use`. If a later call comes first, it wins. */
  async during<Value>(status: Message, load: () => Value, use: (value: Awaited<Value>) => void): Promise<void> {
    const turn = ++this.#turn;
    this.show(status);
    try {
      await painted();
      const value = await load();
      if (turn === this.#turn) use(value);
    } finally {
      if (turn === this.#turn) this.show();
    }
  }
}

/** A hidden tab paints nothing, so it does not wait long. */
function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}
