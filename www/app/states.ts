// Making one state from another.
import { withSession } from "../api/session.js";
import type { State } from "../api/states.js";
import { wasm } from "../api/wasm.js";
import type { Mode, View } from "../generated/types.js";
import { type Contents, contentsOf, movesOf } from "./fields.js";

/** Homework is play mode without the solution. */
export type Opening = Mode | "homework";

export const isPlayed = (opening: Opening): boolean => opening === "play" || opening === "homework";

export const viewOf = (state: State): View => withSession(state, (session) => session.view());

/** A field that is `undefined` is removed. */
function withFields(state: State, changes: Contents["fields"]): State {
  const { fields } = contentsOf(state);
  const needed = Object.entries(changes).filter(([name, value]) => fields[name] !== value);
  if (needed.length === 0) return state;
  const changed = needed.reduce((before, [name, value]) => wasm().stateWithField(before, name, value), state);
  return withSession(changed, (session) => session.state());
}

/** The same puzzle and moves, opening in another way. */
export function openingIn(state: State, opening: Opening): State {
  const hidden = opening === "homework";
  return withFields(state, { mode: hidden ? "play" : opening, "without-solution": hidden ? "true" : undefined });
}

/** These count against whoever played. */
const COUNTS = ["hints", "false-claims"];
/** These show or hold part of the answer. */
const SPOILERS = ["step", "swaps", "plan", "layout", "allowed"];
/** The moves that claim that there is no solution, argue for that claim, or take it back. */
const CLAIM = /^(impossible|claim|withdraw|[pu]\d+)$/;

/** The moves, but for any false claim. */
export function movesToShare(state: State): string[] {
  const moves = movesOf(contentsOf(state));
  const others = moves.filter((move) => !CLAIM.test(move));
  return others.length < moves.length && viewOf(openingIn(state, "solve")).summary?.possible ? others : moves;
}

/** The puzzle for someone else to open, with these moves made and nothing counted against them. */
export function forSharing(state: State, opening: Opening, moves: string[]): State {
  const removed = [...COUNTS, ...(isPlayed(opening) ? SPOILERS : [])].map((name) => [name, undefined]);
  return openingIn(withFields(state, { ...Object.fromEntries(removed), moves: moves.join(";") || undefined }), opening);
}
