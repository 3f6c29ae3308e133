// The one module of the page that knows a state's fields (docs/state.md). It needs no wasm, and it validates nothing.
import { storedFields, toBase64Url } from "../api/state-format.js";
import type { State } from "../api/states.js";
import type { Kind } from "../elements/shared/kinds.js";
import type { Mode } from "../generated/types.js";

/** Other modules read and change these only through the functions here. */
export type Fields = Partial<Record<string, string>>;

export interface Contents {
  kind: Kind;
  fields: Fields;
}

export const STATE_START = /\d{1,3}\.(dominoes|trips|trominoes)\./;
export const WHOLE_STATE = /^\d+\.\w+\.[\w-]*\.[0-9a-f]{8}(?![\w-])/;
export const STATE_END = /\.[0-9a-f]{8}\W*$/;

/** The puzzle that a state says it is of. Only opening it shows whether it is whole. */
export function claimedKind(state: State): Kind | undefined {
  return /^[\W_]*\d+\.(dominoes|trips|trominoes)\./.exec(state)?.[1] as Kind | undefined;
}

/** It may throw if the state is damaged. */
export function contentsOf(state: State): Contents {
  return { kind: state.split(".")[1] as Kind, fields: storedFields(state) };
}

export const movesOf = ({ fields }: Contents): string[] => (fields.moves ? fields.moves.split(";") : []);

export const hasGroupRules = ({ fields }: Contents): boolean =>
  fields.trips !== undefined && Boolean(fields.pairs || fields.together || fields.pinned);

export const allowsNoExtras = ({ fields }: Contents): boolean => fields.supply === "none";

export const isHomework = ({ fields }: Contents): boolean => fields["without-solution"] === "true";

/** Whether the work is to predict the steps, and not to play. */
export const isPredicted = ({ fields }: Contents): boolean => fields.ask === "true" && fields.mode === "watch";

export const isPrediction = (move: string): boolean => move.startsWith("predict ");

const RESTART = "predict again ";

/** How many attempts at these predictions the browser had seen before this one. */
export const restartsIn = (moves: string[]): number =>
  Number(moves.find((move) => move.startsWith(RESTART))?.slice(RESTART.length)) || 0;

/** The same predictions with no answers, marked as a restart. The script of embed.html has no wasm to do this. */
export function restarted(state: State, restarts: number): State {
  const { kind, fields } = contentsOf(state);
  const lines = Object.entries({ ...fields, step: "0", moves: RESTART + restarts }).map(
    ([name, value]) => `${name}=${value.replaceAll("\\", "\\\\").replaceAll("\n", "\\n")}`,
  );
  const body = `1.${kind}.${toBase64Url(lines.join("\n"))}`;
  const hash = [...body].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 0x811c9dc5);
  return `${body}.${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

/** Whether the move claims that there is no solution, argues for that claim, or withdraws it. */
export const isClaim = (move: string): boolean => /^(impossible|claim|withdraw|[pu]\d+)$/.test(move);

/** Tests a state that may be damaged, and then gives false. */
export function stateMatches(state: State, test: (contents: Contents) => boolean): boolean {
  try {
    return test(contentsOf(state));
  } catch {
    return false;
  }
}

export function handOf({ fields }: Contents): { bones: [number, number][]; maxPips: number; shape: "row" | "ring" } {
  const written = (fields.bones ?? "").matchAll(/(\d+)-(\d+)/g);
  return {
    bones: Array.from(written, ([, one, other]) => [Number(one), Number(other)]),
    maxPips: Number(fields["max-pips"]),
    shape: fields.shape === "ring" ? "ring" : "row",
  };
}

/** A pair is two indices into `people`. */
export function rosterOf({ fields }: Contents): { people: string[]; pairs: [number, number][] } {
  const { people: names = "", pairs: digits = "" } = fields;
  const people = names ? names.split(",").map((name) => name.replaceAll("%2C", ",").replaceAll("%25", "%")) : [];
  const width = Math.max(0, people.length - 1).toString(36).length;
  const place = (at: number) => Number.parseInt(digits.slice(at * width, (at + 1) * width), 36);
  const length = digits.length / width / 2;
  return { people, pairs: Array.from({ length }, (_, at) => [place(2 * at), place(2 * at + 1)]) };
}

export function boardOf({ fields: { rows, cols, hole } }: Contents): {
  rows: number;
  cols: number;
  hole?: [number, number];
} {
  return { rows: Number(rows), cols: Number(cols), hole: hole?.split(",").map(Number) as [number, number] | undefined };
}

/** Equal for two states of one task. The questions of a run depend on its method, and on the order of the input. */
export function identity(contents: Contents): string {
  const { method, bones, people, pairs } = contents.fields;
  return puzzleIdentity(contents) + (isPredicted(contents) ? JSON.stringify([method, bones, people, pairs]) : "");
}

/** Equal for two states of one puzzle, whatever the order and direction of its dominoes or pairs. */
function puzzleIdentity(contents: Contents): string {
  const { kind, fields } = contents;
  const inOrder = (pairs: unknown[][]) => pairs.map((pair) => pair.sort().join()).sort();
  if (kind === "trominoes") return JSON.stringify([kind, boardOf(contents)]);
  if (kind === "dominoes") {
    return JSON.stringify([kind, inOrder(handOf(contents).bones), fields["max-pips"], fields.shape, fields.supply]);
  }
  // Pairs are listed by number, as long names would be repeated for every pair.
  const { people, pairs } = rosterOf(contents);
  const sorted = people.toSorted();
  const placeOf = new Map(sorted.map((name, at) => [name, at]));
  const places = people.map((name) => placeOf.get(name));
  return JSON.stringify([kind, sorted, inOrder(pairs.map((pair) => pair.map((person) => places[person])))]);
}

/** Those of `changes` that would change something. A field that is `undefined` is to be removed. */
export const differences = ({ fields }: Contents, changes: Fields): [name: string, value: string | undefined][] =>
  Object.entries(changes).filter(([name, value]) => fields[name] !== value);

export const setMode = (mode: Mode, withoutSolution: boolean): Fields => ({
  mode,
  "without-solution": withoutSolution ? "true" : undefined,
});

export const setAsk = (ask: boolean): Fields => ({ ask: ask ? "true" : undefined });

export const setMoves = (moves: string[]): Fields => ({ moves: moves.join(";") || undefined });

const removing = (...names: string[]): Fields => Object.fromEntries(names.map((name) => [name, undefined]));

/** Removes what counts against the player. */
export const NO_PENALTIES = removing("hints", "false-claims");
/** Removes what shows or contains part of the answer. */
export const NO_SPOILERS = removing("step", "swaps", "plan", "layout", "allowed", "answer");
export const NOT_FROZEN = removing("frozen");

/**
 * Leaves the groups, and removes what tells who must be kept from whom. The layout follows the pairs, so it goes too.
 * The people are sorted, as someone who is first named in a rule would stand right after the other person in it.
 */
export function noRules({ fields: { people = "", groups } }: Contents): Fields {
  const names = people.split(",");
  const width = (groups?.length ?? 0) / names.length;
  const seated = names.map((name, at) => ({ name, group: groups?.slice(at * width, (at + 1) * width) }));
  seated.sort((one, other) => one.name.localeCompare(other.name, "en"));
  return {
    ...removing("together", "pinned", "places", "swaps", "plan", "moves", "answer"),
    pairs: "",
    people: seated.map(({ name }) => name).join(),
    groups: groups && seated.map(({ group }) => group).join(""),
  };
}
