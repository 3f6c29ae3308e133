// Reads the fields of a state (docs/state.md). It needs no wasm, and it checks nothing: give it a session's own state.
import type { State } from "../api/states.js";
import type { Kind } from "../elements/shared/kinds.js";

export interface Contents {
  kind: Kind;
  fields: Partial<Record<string, string>>;
}

export function contentsOf(state: State): Contents {
  const [, kind, encoded = ""] = state.split(".");
  const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const lines = new TextDecoder().decode(bytes).split("\n");
  const fields = lines.map((line) => {
    const at = line.indexOf("=");
    return [line.slice(0, at), line.slice(at + 1).replace(/\\([n\\])/g, (_, sign) => (sign === "n" ? "\n" : sign))];
  });
  return { kind: kind as Kind, fields: Object.fromEntries(fields) };
}

export const movesOf = ({ fields }: Contents): string[] => (fields.moves ? fields.moves.split(";") : []);

export const isHomework = ({ fields }: Contents): boolean => fields["without-solution"] === "true";

export function bonesOf({ fields }: Contents): [number, number][] {
  return Array.from((fields.bones ?? "").matchAll(/(\d+)-(\d+)/g), ([, one, other]) => [Number(one), Number(other)]);
}

/** A pair holds two places in `people`. */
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

/** Equal for two states of one puzzle, whatever the order and the turning of its bones or pairs. */
export function identity(contents: Contents): string {
  const { kind, fields } = contents;
  const inOrder = (pairs: unknown[][]) => pairs.map((pair) => pair.sort().join()).sort();
  if (kind === "trominoes") return JSON.stringify([kind, boardOf(contents)]);
  if (kind === "dominoes") {
    return JSON.stringify([kind, inOrder(bonesOf(contents)), fields["max-pips"], fields.shape, fields.supply]);
  }
  // Pairs are listed by number, as long names would be repeated for every pair.
  const { people, pairs } = rosterOf(contents);
  const sorted = people.toSorted();
  const placeOf = new Map(sorted.map((name, at) => [name, at]));
  const places = people.map((name) => placeOf.get(name));
  return JSON.stringify([kind, sorted, inOrder(pairs.map((pair) => pair.map((person) => places[person])))]);
}
