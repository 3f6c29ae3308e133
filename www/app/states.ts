// Making one state from another.
import { withSession } from "../api/session.js";
import type { State } from "../api/states.js";
import { wasm } from "../api/wasm.js";
import type { Mode, View } from "../generated/types.js";
import {
  contentsOf,
  differences,
  type Fields,
  isClaim,
  isPrediction,
  movesOf,
  NO_PENALTIES,
  NO_SPOILERS,
  NOT_FROZEN,
  noRules,
  setAsk,
  setMode,
  setMoves,
} from "./fields.js";

/** Homework is play mode without the solution, and predictions are watch mode with `ask` and without the solution. */
export type Opening = Mode | "homework" | "predictions";

export const isSetWork = (opening: Opening): boolean => opening === "homework" || opening === "predictions";

export const isPlayed = (opening: Opening): boolean => opening === "play" || opening === "homework";

export const viewOf = (state: State): View => withSession(state, (session) => session.view());

function withFields(state: State, changes: Fields): State {
  const needed = differences(contentsOf(state), changes);
  if (needed.length === 0) return state;
  const changed = needed.reduce((before, [name, value]) => wasm().stateWithField(before, name, value), state);
  return withSession(changed, (session) => session.state());
}

/** The same puzzle and moves, opening in another way. */
export function openingIn(state: State, opening: Opening): State {
  if (opening === "homework") return withFields(state, { ...setMode("play", true), ...setAsk(false) });
  if (opening === "predictions") return withFields(state, { ...setMode("watch", true), ...setAsk(true) });
  return withFields(state, setMode(opening, false));
}

export const withoutRules = (state: State): State => withFields(state, noRules(contentsOf(state)));

/** The moves of play mode, except any false claim. */
export function movesToShare(state: State): string[] {
  const moves = movesOf(contentsOf(state)).filter((move) => !isPrediction(move));
  const others = moves.filter((move) => !isClaim(move));
  return others.length < moves.length && viewOf(openingIn(state, "solve")).summary?.possible ? others : moves;
}

/** The puzzle for someone else to open, with these moves made and nothing counted against them. */
export function forSharing(state: State, opening: Opening, moves: string[]): State {
  const changes = {
    ...NO_PENALTIES,
    ...((isPlayed(opening) || isSetWork(opening)) && { ...NO_SPOILERS, ...NOT_FROZEN }),
    ...setMoves(moves),
  };
  return openingIn(withFields(state, changes), opening);
}
