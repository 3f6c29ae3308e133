// When an element starts: the wasm loads at once, but the session waits until the element is in view or is asked.
import type { ReactiveElement } from "lit";
import { init } from "../../api/init.js";
import { msg } from "../../api/messages.js";
import type { Message } from "../../generated/types.js";
import "./catalogue.js";

export class Startup {
  started = false;
  /** Why the wasm could not be loaded. */
  failure: Message | undefined;
  readonly #host: ReactiveElement;
  readonly #visibility = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: "200px" },
  );

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  connect(): void {
    // The wasm loads even out of view, as printing cannot wait for it.
    void this.#load();
    this.#visibility.observe(this.#host);
  }

  disconnect(): void {
    this.#visibility.disconnect();
  }

  start(): void {
    if (this.started) return;
    this.started = true;
    void this.#load();
  }

  async #load(): Promise<void> {
    this.failure = await init().then(
      () => undefined,
      (cause: unknown) =>
        msg("elements-cannot-start", { cause: cause instanceof Error ? cause.message : String(cause) }),
    );
    this.#host.requestUpdate();
  }
}
