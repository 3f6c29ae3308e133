// Keeps a student's moves on homework, to offer when the same homework is opened again.
//
// One homework may have several saved attempts, as tabs and people share this storage. A page replaces only what it
// saved itself or what its moves continue, so it does not matter how the student came in.
import type { State } from "../api/states.js";
import { type Attempt, attemptIn, bestFirst, continues, hasWorseVerdict } from "./attempt.js";
import { restarted, restartsIn } from "./fields.js";
import { recall, remember } from "./storage.js";

interface Entry {
  state: State;
  at: number;
}

const NAME = "homework";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const MAX_ENTRIES = 100;
/** Of one homework, beside the attempt in view. */
const MAX_OTHERS = 3;

/** The latest first. Version 0.1.0 kept a second attempt in `beside`. */
function readEntries(): Entry[] {
  const stored = recall<(Entry & { beside?: State })[]>("localStorage", NAME);
  return (Array.isArray(stored) ? stored : [])
    .filter((entry) => Date.now() - entry?.at < KEPT_MS)
    .flatMap(({ state, beside, at }) =>
      [state, beside].flatMap((state) => (typeof state === "string" ? { state, at } : [])),
    );
}

export function discardExpiredHomework(): void {
  const entries = readEntries();
  if (entries.length < (recall<unknown[]>("localStorage", NAME)?.length ?? 0)) remember("localStorage", NAME, entries);
}

export class SavedHomework {
  /** The browser refused the latest moves. */
  failed = false;
  #inView: Attempt | undefined;
  #lastSaved: State | undefined;
  /** The homework whose saved predictions were opened without asking, until the student answers the offer. */
  #resumed: string | undefined;
  /** What has been in view or was declined, and so is not offered. */
  readonly #known = new Set<State>();
  /** So that a move does not judge every entry again. */
  readonly #attempts = new Map<State, Attempt | undefined>();

  /** A link or a history entry is about to open. Until the next `open`, a change of state is no one's move. */
  close(): void {
    [this.#inView, this.#lastSaved, this.failed] = [undefined, undefined, false];
    this.#resumed = undefined;
    this.#known.clear();
  }

  /** Opening a state saves nothing, so a teacher may look at what was handed in. */
  open(homework: State | undefined): void {
    this.#inView = homework ? attemptIn(homework) : undefined;
    if (homework) this.#known.add(homework);
  }

  /** Takes every change of state, and saves those that are moves on the open homework. */
  save(state: State): void {
    const before = this.#inView;
    const now = before && attemptIn(state);
    if (!before || !now?.isHomework || now.puzzle !== before.puzzle) return;
    this.#inView = now;
    this.#known.add(state);
    if (now.moves.join(";") === before.moves.join(";")) return;

    const entries = readEntries();
    const attempts = this.#attemptsIn(entries);
    const isReplaced = (earlier: Attempt) =>
      continues(now, earlier) || (earlier.state === this.#lastSaved && !hasWorseVerdict(now, earlier));
    const others = attempts.filter((earlier) => !isReplaced(earlier));
    const kept = [...new Set([others.toSorted(bestFirst)[0], ...others])].slice(0, MAX_OTHERS);
    const dropped = new Set(attempts.filter((earlier) => !kept.includes(earlier)).map(({ state }) => state));
    for (const state of dropped) this.#attempts.delete(state);
    const latest = now.moves.length > 0 ? [{ state, at: Date.now() }] : [];
    const rest = entries.filter((entry) => !dropped.has(entry.state));
    this.failed = !remember("localStorage", NAME, [...latest, ...rest].slice(0, MAX_ENTRIES));
    if (!this.failed) this.#lastSaved = state;
  }

  /**
   * The saved predictions that go further than those in view, which the page must now show. Only first answers count, so
   * the student is not asked.
   */
  resume(): State | undefined {
    const now = this.#inView;
    if (!now?.score) return undefined;
    const goesOn = (other: Attempt) => other.moves.length > now.moves.length && continues(other, now);
    const latest = this.#attemptsIn(readEntries()).find(goesOn);
    if (!latest) return undefined;
    this.#resumed = now.puzzle;
    this.open(latest.state);
    return latest.state;
  }

  /** After `resume`: a fresh start for the next person at a shared computer. Marking reports it. */
  get freshStart(): State | undefined {
    const now = this.#inView;
    if (!now || now.puzzle !== this.#resumed) return undefined;
    const restarts = [now, ...this.#attemptsIn(readEntries())].map(({ moves }) => restartsIn(moves));
    return restarted(now.state, Math.max(...restarts) + 1);
  }

  get hasMoves(): boolean {
    return Boolean(this.#inView?.moves.length);
  }

  /** Other work on the homework in view, the best first. */
  get offers(): Attempt[] {
    const now = this.#inView;
    if (!now) return [];
    const isNew = (other: Attempt) => !this.#known.has(other.state) && !continues(now, other);
    return this.#attemptsIn(readEntries()).filter(isNew).sort(bestFirst);
  }

  /** To hand in what is in view would then be a mistake, most likely. */
  get hasBetterOffer(): boolean {
    const [best] = this.offers;
    return best !== undefined && bestFirst(best, this.#inView as Attempt) < 0;
  }

  /** Ends the offers, and opens the one that was chosen. They all stay saved. */
  answer(chosen: State | undefined): void {
    for (const { state } of this.offers) this.#known.add(state);
    this.#resumed = undefined;
    if (!chosen) return;
    this.#lastSaved = undefined;
    this.open(chosen);
  }

  /** Those of the homework in view. */
  #attemptsIn(entries: Entry[]): Attempt[] {
    return entries.flatMap(({ state }) => {
      if (!this.#attempts.has(state)) this.#attempts.set(state, attemptIn(state));
      const attempt = this.#attempts.get(state);
      return attempt && attempt.puzzle === this.#inView?.puzzle ? attempt : [];
    });
  }
}
