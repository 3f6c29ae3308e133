// Reads names and links as they are pasted from a spreadsheet, a form's responses or mail.
//
// Where the names are is decided for the whole paste. A guess made line by line can give one student another's mark.
import { withLinkNames } from "./link-names.js";
import { withoutQuotes } from "./mail-quotes.js";
import { isDoubtful, mayBeTitle } from "./names.js";
import { type Entry, joined, readEntries } from "./paste-entries.js";
import { hasLink, LINK, readRows } from "./paste-rows.js";
import { clearPairing, namesAround, PAIRINGS, type Pairing, splitLine } from "./shared-lines.js";

export interface HandedIn {
  /** From 1. */
  line: number;
  name: string;
  /** Empty if the link has no fragment, and missing if the line has no link. It may yet prove damaged. */
  state?: string;
  /** If the link and the pasted text give different names: the one that was not taken. */
  otherName?: { from: "link" | "paste"; name: string };
}

type Side = "beside" | "above" | "first" | "below" | "paragraph";

/** One way to read the paste. */
export interface Reading {
  /** Where a name stands from its link, or the number of its column from 0. */
  layout: Side | Pairing | "columns" | "link" | number;
  lines: HandedIn[];
  /** The numbers of the lines that were taken for messages. */
  messages: number[];
}

export interface Paste {
  /** No two give the same names. */
  readings: Reading[];
  /** Missing if the teacher must choose. */
  clear?: Reading;
  /** The numbers of the lines that quote an earlier mail. */
  quoted?: number[];
}

/** `sources` gives, for a link, the line with its name. Only messages are left out: a name with no link stays. */
function reading(layout: Reading["layout"], entries: Entry[], sources = new Map<Entry, Entry>()): Reading {
  const used = new Set(sources.values());
  const [lines, messages] = [[] as HandedIn[], [] as number[]];
  for (const entry of entries.filter((entry) => !used.has(entry))) {
    const source = sources.get(entry) ?? entry;
    const [line, name] = [source.line, typeof layout === "number" ? (entry.parts[layout] ?? "") : source.name];
    if (hasLink(entry)) for (const state of entry.states) lines.push({ line, name, state });
    else if (sources.size > 0 && (!entry.name || isDoubtful(entry.name))) messages.push(line);
    else lines.push({ line, name: name || joined(entry.cells, entry) });
  }
  return { layout, lines, messages };
}

/** A table with several columns of text, and no heading to choose among them. */
function byColumn(entries: Entry[]): Paste | undefined {
  const links = entries.filter(hasLink);
  const width = links[0]?.cells.length ?? 0;
  const place = (entry: Entry) => entry.cells.findIndex((cell) => cell.includes(LINK));
  if (links.some((link) => link.cells.length !== width || place(link) !== place(links[0] as Entry))) return undefined;
  const columns = Array.from({ length: width }, (_, at) => at).filter((at) => links.some(({ parts }) => parts[at]));
  if (columns.length < 2) return undefined;
  const all = reading("columns", entries);
  const [one = 0, other = 0] = columns;
  // "Lovelace, Ada": two columns side by side, and some row has one word in each.
  const isWord = (text = "") => /^\p{Lu}[\p{L}\p{M}'’-]*$/u.test(text);
  const isSplitName =
    columns.length === 2 && other === one + 1 && links.some(({ parts }) => isWord(parts[one]) && isWord(parts[other]));
  const isClear = isSplitName || links.every(({ parts }) => parts.filter(Boolean).length < 2);
  return { readings: [all, ...columns.map((at) => reading(at, entries))], clear: isClear ? all : undefined };
}

/** The lines that may be names, from the one after (`step` 1) or before (-1) a link as far as the next link. */
function namesNear(entries: Entry[], at: number, step: 1 | -1): Entry[] {
  const near: Entry[] = [];
  for (let next = at + step; entries[next] && !hasLink(entries[next] as Entry); next += step)
    near.push(entries[next] as Entry);
  const names = near.filter(({ name, inTable }) => name && !inTable);
  const likely = names.filter(({ name }) => !isDoubtful(name));
  return likely.length > 0 ? likely : names;
}

/** Links whose names may be on other lines. */
function byLine(entries: Entry[]): Paste {
  const links = entries.filter(hasLink);
  // The words beside the links may be labels, such as "Tarea", if they never change or each has a name next to it.
  const hasNamesNear = (step: 1 | -1) =>
    entries.every((entry, at) => !hasLink(entry) || namesNear(entries, at, step).length > 0);
  const isRepeated = new Set(links.map(({ name }) => name)).size === 1;
  const isLabel = links.length > 1 && (isRepeated || hasNamesNear(-1) || hasNamesNear(1));
  const open = entries.flatMap((link, at) => {
    const hasName = link.name && !isLabel && !isDoubtful(link.name) && !mayBeTitle(link.name);
    if (!hasLink(link) || link.inTable || hasName) return [];
    const [above, below] = [namesNear(entries, at, -1), namesNear(entries, at, 1)];
    const together = [...above, ...below].filter(({ paragraph }) => paragraph === link.paragraph);
    const isAlone = links.every((other) => other === link || other.paragraph !== link.paragraph);
    const paragraph = isAlone && together.length === 1 ? together[0] : undefined;
    return { link, above: above[0], first: above.at(-1), below: below[0], paragraph };
  });
  const candidates = (["above", "below", "first", "paragraph"] as const).map((side) => {
    const sources = new Map(open.flatMap((each) => (each[side] ? [[each.link, each[side]] as const] : [])));
    return { ...reading(side, entries, sources), found: sources.size };
  });
  const beside = reading("beside", entries);
  if (candidates.every(({ found }) => found === 0)) return { readings: [beside], clear: beside };

  const complete = candidates.filter(({ found }) => found === open.length);
  const hasNamesBeside = 2 * open.length < links.length || open.every(({ link }) => link.name !== "");
  const plausible = distinct(hasNamesBeside ? [...complete, beside] : complete);
  const readings = distinct([...plausible, ...candidates.filter(({ found }) => found > 0), beside]);
  const [only] = plausible.length === 1 && complete.length > 0 ? plausible : [];
  // If a title is taken for a name, every name after it is one link out of place.
  const names = only ? namesOf(only) : [];
  const isSuspect = names.some((name) => isDoubtful(name) || mayBeTitle(name, names));
  return { readings, clear: isSuspect ? undefined : only };
}

const namesOf = ({ lines }: Reading): string[] => lines.flatMap(({ name, state }) => (state === undefined ? [] : name));

function distinct(readings: Reading[]): Reading[] {
  const names = readings.map((reading) => namesOf(reading).join("\n"));
  return readings.filter((_, at) => names.indexOf(names[at] as string) === at);
}

/** `shared` are the lines that may have several students. `read` reads the paste once they are split. */
function byPairing(entries: Entry[], shared: Entry[], read: (entries: Entry[]) => Paste): Paste {
  const [first, ...others] = shared.map(clearPairing);
  const agreed = others.every((pairing) => pairing === first) ? first : undefined;
  const readWith = (pairing: Pairing) => read(entries.flatMap((entry) => splitLine(entry, pairing)));
  const paired = [...new Set([agreed ?? "before", ...PAIRINGS])].flatMap((layout) => {
    const { clear } = readWith(layout);
    return clear ? { ...clear, layout } : [];
  });
  const readings = distinct([...paired, ...readWith(agreed ?? "before").readings]);
  return { readings, clear: readings.find(({ layout }) => layout === agreed) };
}

export function readLinks(text: string): Paste {
  const { rows, quoted } = withoutQuotes(readRows(text));
  const { entries, isNamed } = readEntries(rows);
  const read = (entries: Entry[]) => (isNamed ? undefined : byColumn(entries)) ?? byLine(entries);
  const shared = entries.filter(namesAround);
  const paste = shared.length > 0 ? byPairing(entries, shared, read) : read(entries);
  return { ...withLinkNames(paste, reading("link", entries)), quoted };
}
