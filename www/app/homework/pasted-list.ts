// What was pasted into Marking, kept over a reload.
import { keyFor, load, type Stored, store } from "../overflow-store.js";
import { overwrite, recall } from "../storage.js";
import type { Reading } from "./read-links.js";

export interface Pasted {
  handedIn: string;
  set: string;
  /** The teacher's answer to where the names are. */
  layout?: Reading["layout"];
}

const NAME = "marking";

export class PastedList {
  value: Pasted = { handedIn: "", set: "" };
  failure: "notKept" | "lost" | undefined;
  readonly #stored = recall<Stored<Pasted>>("sessionStorage", NAME);
  readonly #key = keyFor(this.#stored);
  readonly #changed: () => void;
  #isEdited = false;

  constructor(changed: () => void) {
    this.#changed = changed;
    if (this.#stored) void load(this.#stored).then((value) => this.#resume(value));
  }

  #resume(value: Pasted | undefined): void {
    if (this.#isEdited) return;
    if (value) {
      this.edit(value);
    } else {
      this.failure = "lost";
      this.#changed();
    }
  }

  edit(change: Partial<Pasted>): void {
    const value = { ...this.value, ...change };
    [this.value, this.failure, this.#isEdited] = [value, undefined, true];
    const refused = () => {
      if (this.value !== value) return;
      this.failure = "notKept";
      this.#changed();
    };
    if (overwrite("sessionStorage", NAME, store(value, this.#key, refused))) this.#changed();
    else refused();
  }
}
