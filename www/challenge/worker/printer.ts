// Collects what a program prints for one input.
import { MOST_PRINTED } from "../protocol.js";

/** These are sent at once, as the worker may be ended before it can send the rest. */
const UNBUFFERED_WRITES = 20;

export class Printer {
  readonly #send: (text: string) => void;
  #buffer = "";
  #writes = 0;
  #room = 0;

  constructor(send: (text: string) => void) {
    this.#send = send;
  }

  get isFull(): boolean {
    return this.#room <= 0;
  }

  reset(): void {
    // One character too many tells the page that there was more.
    [this.#buffer, this.#writes, this.#room] = ["", 0, MOST_PRINTED + 1];
  }

  write(text: string): void {
    if (this.isFull) return;
    this.#buffer += text.slice(0, this.#room);
    this.#room -= text.length;
    if (++this.#writes <= UNBUFFERED_WRITES || this.isFull) this.flush();
  }

  flush(): void {
    if (this.#buffer) this.#send(this.#buffer);
    this.#buffer = "";
  }
}
