// Runs a session's counts, searches and hints in slices behind the page.
import { drive } from "../../api/jobs.js";
import type { Session } from "../../generated/glue.js";

const REPORT_MS = 200;
const HINT_LIMIT_MS = 5000;

export class BackgroundWork {
  readonly #current: () => Session | undefined;
  readonly #report: (finished: boolean) => void;
  #running = false;

  /** `current` is asked before every piece of work, since a session may be freed or replaced at any time. */
  constructor(current: () => Session | undefined, report: (finished: boolean) => void) {
    this.#current = current;
    this.#report = report;
  }

  async run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    let reported = performance.now();
    let hintBegan: number | undefined;
    const afterSlice = () => {
      const [session, now, wasHinting] = [this.#current(), performance.now(), hintBegan !== undefined];
      hintBegan = session?.isHinting() ? (hintBegan ?? now) : undefined;
      if (hintBegan !== undefined && now - hintBegan > HINT_LIMIT_MS) session?.giveUpHint();
      const hintEnded = wasHinting && hintBegan === undefined;
      if (!hintEnded && now - reported < REPORT_MS) return;
      reported = now;
      this.#report(hintEnded);
    };
    try {
      // Not in the middle of the update that asked for it.
      await Promise.resolve();
      await drive({ advance: (work) => this.#current()?.advance(work) ?? true }, { afterSlice });
    } finally {
      this.#running = false;
    }
    this.#report(true);
  }
}
