// Keeps a student's moves on homework, to offer when the same homework is opened again.
//
// It reads states as text (docs/state.md), as the script of embed.html has no wasm of its own.
import type { State } from "../api/states.js";
import { recall, remember } from "./storage.js";

export interface Attempt {
  state: State;
  /** The same for every state of one homework. */
  puzzle: string;
  moves: number;
}

interface Kept {
  state: State;
  at: number;
  /** What was last in view, if that was shorter work beside an unanswered offer. */
  beside?: State;
}

const NAME = "homework";
const MOST_KEPT = 20;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** In letters. Twenty of these fit the smallest quota of local storage. */
const LARGEST = 100_000;
/** The fields that say what the puzzle is. The others change as it is played or looked at. */
const AS_SET = /^(bones|max-pips|shape|supply|people|pairs|rows|cols|hole)=/;

/** Nothing, unless the state is of homework and small enough to keep. */
function attemptIn(state: State): Attempt | undefined {
  if (state.length > LARGEST) return undefined;
  const [, kind, encoded = ""] = state.split(".");
  try {
    const fields = atob(encoded.replaceAll("-", "+").replaceAll("_", "/")).split("\n");
    if (!fields.includes("without-solution=true")) return undefined;
    const moves = fields.find((field) => /^moves=./.test(field))?.split(";").length ?? 0;
    return { state, moves, puzzle: [kind, ...fields.filter((field) => AS_SET.test(field))].join("\n") };
  } catch {
    return undefined;
  }
}

/** The latest first. */
function allKept(): Kept[] {
  const kept = recall<Kept[]>("localStorage", NAME);
  if (!Array.isArray(kept)) return [];
  return kept.filter((each) => typeof each?.state === "string" && Date.now() - each.at < KEPT_MS);
}

export class Unfinished {
  /** Earlier work on the homework in view. It stays until it is answered, so that a stray move does not lose it. */
  offer: (Attempt & { afresh: State }) | undefined;
  /** The homework in view, if its moves are this user's and not those of a link that was handed in. */
  #own: Attempt | undefined;

  /** Until the next `open`, a change of state is no one's move. */
  close(): void {
    this.offer = this.#own = undefined;
  }

  open(state: State): void {
    this.close();
    const opened = attemptIn(state);
    if (!opened) return;
    const kept = allKept().find((each) => attemptIn(each.state)?.puzzle === opened.puzzle);
    const earlier = kept && attemptIn(kept.state);
    if (earlier && opened.moves === 0) this.offer = { ...earlier, afresh: state };
    // A reload opens the very state that was kept.
    if (opened.moves === 0 || state === kept?.state || state === kept?.beside) this.#own = opened;
  }

  keep(state: State): void {
    const [before, now] = [this.#own, attemptIn(state)];
    if (!before || now?.puzzle !== before.puzzle || state === before.state) return;
    this.#own = now;
    if (now.moves === 0 && before.moves === 0) return;
    // While the offer is unanswered, the longer of the two is the one to keep.
    const { state: best, moves } = this.offer && this.offer.moves > now.moves ? this.offer : now;
    const others = allKept().filter((kept) => attemptIn(kept.state)?.puzzle !== now.puzzle);
    const latest = moves > 0 ? [{ state: best, at: Date.now(), beside: best === state ? undefined : state }] : [];
    remember("localStorage", NAME, [...latest, ...others].slice(0, MOST_KEPT));
  }
}
