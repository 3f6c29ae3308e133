// A line with the names and links of several students, such as "Ada Lovelace: LINK Alan Turing: LINK".
import { isDoubtful, isIdentifier, mayBeTitle } from "./names.js";
import { type Entry, guessedCells, joined } from "./paste-entries.js";
import { LINK } from "./paste-rows.js";

/** Each link takes the name before it, the name after it, or the first name on its line. */
export const PAIRINGS = ["before", "after", "line"] as const;
export type Pairing = (typeof PAIRINGS)[number];

/** The names before, between and after the links. Nothing, unless there is a name between two links. */
export function namesAround(entry: Entry): string[] | undefined {
  if (entry.links.length < 2 || entry.hasNameColumn) return undefined;
  const gaps = entry.cells.join("\t").split(LINK);
  const names = gaps.map((gap) => joined(guessedCells({ cells: gap.split("\t") }), entry));
  const hasNameBetween = names.slice(1, -1).some((name) => /[\p{L}\d]/u.test(name));
  return hasNameBetween && gaps.length === entry.links.length + 1 ? names : undefined;
}

/** One entry for each student on the line. */
export function splitLine(entry: Entry, pairing: Pairing): Entry[] {
  const names = namesAround(entry);
  if (!names) return [entry];
  const statesByName = new Map<string, Set<string>>();
  for (const [at, state] of entry.links.entries()) {
    const nearest = { before: names.slice(0, at + 1).reverse(), after: names.slice(at + 1), line: names }[pairing];
    const name = nearest.find(Boolean) ?? "";
    statesByName.set(name, (statesByName.get(name) ?? new Set<string>()).add(state));
  }
  return Array.from(statesByName, ([name, states]) => ({
    ...entry,
    name,
    cells: [name + LINK],
    parts: [name],
    states: [...states],
    inTable: name !== "",
  }));
}

const isFullName = (name: string): boolean =>
  name.includes(" ") && !/\d/.test(name) && !isIdentifier(name) && !isDoubtful(name) && !mayBeTitle(name);

/** Nothing, if the text between the links may be a remark, or if the line has a name at both ends or at neither. */
export function clearPairing(entry: Entry): Pairing | undefined {
  const names = namesAround(entry) ?? [];
  if (entry.cells.length > 1 || !names.filter(Boolean).every(isFullName)) return undefined;
  if (Boolean(names[0]) === Boolean(names.at(-1))) return undefined;
  return names[0] ? "before" : "after";
}
