// What can be done with a state string. None of it needs a DOM.
import type { HintView } from "../generated/types.js";
import { checkControls, DEFAULT_TIME_LIMIT_MS, drive, type Timed } from "./jobs.js";
import { ENGLISH, english, inLanguage } from "./messages.js";
import { type Check, toCheck } from "./narrated.js";
import { openSession, withSession } from "./session.js";

/** Versioned and safe in a URL: the puzzle, mode, method, step, view options, `without-solution`, moves and hints used. Whatever takes one also takes a link that contains one. */
export type State = string;

export interface FigureOptions {
  /** Black and white, with outlines in place of colours. */
  monochrome?: boolean;
}

/** Judges the learner's moves in a state. */
export function checkState(state: State): Check {
  return withSession(state, (session) => toCheck(session.check()));
}

/**
 * A hint from the learner's own position. Grade 1 (the default) says where to look, 2 why, and 3 the move.
 * `next` is the state after the move of a grade 3 hint, or before the move that spoiled things.
 * Running out of time gives "unknown". A state that is `without-solution` is refused.
 */
export async function hint(
  state: State,
  options?: Timed & { grade?: 1 | 2 | 3 },
): Promise<{ status: "on-track" | "spoiled" | "finished" | "unknown"; message: string; next?: State }> {
  checkControls(options);
  // Opening a long game takes a part of the time.
  const deadline = performance.now() + (options?.timeLimitMs ?? DEFAULT_TIME_LIMIT_MS);
  const session = openSession(state);
  try {
    session.askHint(options);
    const search = { advance: (work: number) => !session.isHinting() || session.advance(work) };
    await drive(search, { signal: options?.signal, timeLimitMs: deadline - performance.now() });
    session.giveUpHint();
    const found = session.hint() as HintView;
    const [status, message] = [found.status, english(found.message)];
    return session.followHint() ? { status, message, next: session.state() } : { status, message };
  } finally {
    session.free();
  }
}

/** The picture of a state, at its step if it is being watched. */
export function renderSVG(state: State, options?: FigureOptions): string {
  return inLanguage(ENGLISH, () => withSession(state, (session) => session.svg(options)));
}

/** The same picture as a `tikzpicture`. */
export function renderTikZ(state: State, options?: FigureOptions): string {
  return inLanguage(ENGLISH, () => withSession(state, (session) => session.tikz(options)));
}
