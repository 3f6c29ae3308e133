// The events that an element sends to its page.
import type { PuzzleError } from "../../api/error.js";
import type { State } from "../../api/states.js";
import type { Session } from "../../generated/glue.js";
import type { Item } from "../../generated/types.js";
import type { PuzzleEventMap } from "../types.js";
import type { SessionLink } from "./link.js";

export function emit<Name extends keyof PuzzleEventMap>(
  target: EventTarget,
  name: Name,
  detail: PuzzleEventMap[Name]["detail"],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Sends an event for each thing that has changed since the last update. */
export class ChangeEvents {
  /** Writing a large state is slow, so it is done only after something that could change it. */
  stateMayHaveChanged = false;
  readonly #target: EventTarget;
  #pointed = "null";
  #sent: { state?: State; error?: PuzzleError | null } = {};

  constructor(target: EventTarget) {
    this.#target = target;
  }

  /** The picture is being painted, so listeners, which may change the element, run afterwards. */
  point(item: Item | null, picked: Item | null): void {
    const before = this.#pointed;
    const now = JSON.stringify(item);
    this.#pointed = now;
    queueMicrotask(() => {
      if (now !== before) emit(this.#target, "triptych-point", { item });
      if (picked) emit(this.#target, "triptych-pick", { item: picked });
    });
  }

  get hasSent(): boolean {
    return this.#sent.state !== undefined;
  }

  /** Listeners may change or remove the element, so everything is read before the first of them runs. */
  send(session: Session, error: PuzzleError | null, news: SessionLink["news"]): void {
    const before = this.#sent;
    const state = this.stateMayHaveChanged || before.state === undefined ? session.state() : before.state;
    this.stateMayHaveChanged = false;
    this.#sent = { state, error };
    if (error && error !== before.error) emit(this.#target, "triptych-error", { error });
    // If the first input is refused, the puzzle is blank, and the page has no use for that state.
    if (state !== before.state && !(error && before.state === undefined))
      emit(this.#target, "triptych-change", { state });
    for (const { kind, ...detail } of news) emit(this.#target, `triptych-${kind}`, detail);
  }
}
