// Looking into a state, and making others from it.
import { withSession } from "../api/session.js";
import type { State } from "../api/states.js";
import { parseRoster } from "../api/trips.js";
import { wasm } from "../api/wasm.js";
import type { Mode, View } from "../generated/types.js";
import type { Kind } from "./puzzles.js";
import { count } from "./wording.js";

/** Homework is play mode without the solution. */
export type Opening = Mode | "homework";

export interface Contents {
  kind: Kind;
  settings: Record<string, string | undefined>;
}

export function contentsOf(state: State): Contents {
  return withSession(state, (session) => ({
    kind: session.kind() as Kind,
    settings: Object.fromEntries(session.takeChanges().filter(([, text]) => text !== null) as [string, string][]),
  }));
}

export const viewOf = (state: State): View => withSession(state, (session) => session.view());

/** The same puzzle and moves, opening in another way. */
export function openingIn(state: State, opening: Opening): State {
  return withSession(state, (session) => {
    const hidden = opening === "homework";
    session.configure([
      ["mode", hidden ? "play" : opening],
      ["without-solution", hidden ? "true" : null],
    ]);
    return session.state();
  });
}

/** These show or hold part of the answer. */
const TELLING = ["step", "swaps", "plan", "layout", "allowed"];

/** The same puzzle with no moves, no hints used, and no trace of its answer. */
export function unplayed(state: State): State {
  const { kind, settings } = contentsOf(state);
  const session = new (wasm().Session)(kind);
  try {
    session.configure(Object.entries(settings).filter(([name]) => !TELLING.includes(name)));
    return session.state();
  } finally {
    session.free();
  }
}

/** Equal for two states of one puzzle, whatever the order and the turning of its bones or pairs. */
export function identity({ kind, settings }: Contents): string {
  const inOrder = (pairs: string[][]) => pairs.map((pair) => JSON.stringify(pair.sort())).sort();
  if (kind === "trominoes") return JSON.stringify([settings.n, settings.rows, settings.cols, settings.hole]);
  if (kind === "dominoes") {
    const bones = (settings.bones ?? "").split(" ").map((bone) => bone.split("-"));
    return JSON.stringify([inOrder(bones), settings["max-pips"], settings.shape, settings.supply]);
  }
  const { people, pairs } = parseRoster(settings.pairs ?? "");
  return JSON.stringify([people.sort(), inOrder(pairs)]);
}

/** The puzzle in a few words. */
export function sketch({ kind, settings }: Contents): string {
  const { bones = "", shape, pairs = "", n, rows, cols, hole } = settings;
  if (kind === "dominoes") {
    const all = bones.split(" ").filter(Boolean);
    const hand = all.length === 0 || all.length > 12 ? count(all.length, "bone") : bones;
    return shape === "ring" ? `${hand}, in a ring` : hand;
  }
  if (kind === "trips") {
    const roster = parseRoster(pairs);
    return `${count(roster.people.length, "person", "people")}, ${count(roster.pairs.length, "pair")}`;
  }
  const side = 2 ** Number(n);
  return `${rows ?? side} × ${cols ?? side}, ${hole && hole !== "none" ? `hole at (${hole})` : "whole"}`;
}
