// Reads names and links as they are pasted from a spreadsheet, a form's responses or mail.
//
// Where the names are is decided for the whole paste. A guess made line by line can give one student another's mark.
import { headingKind, isDoubtful, isIdentifier, isMailAddress, nameIn } from "./names.js";
import { LINK, type Row, readRows } from "./paste-rows.js";

export interface HandedIn {
  /** From 1. */
  line: number;
  name: string;
  /** Empty if the link has no fragment, and missing if the line has no link. It may yet prove damaged. */
  state?: string;
}

type Side = "beside" | "above" | "first" | "below" | "paragraph";

/** One way to read the paste. */
export interface Reading {
  /** Where a name stands from its link, or the number of its column from 0. */
  layout: Side | "columns" | number;
  lines: HandedIn[];
  /** The numbers of the lines that were taken for messages. */
  messages: number[];
}

export interface Paste {
  /** No two give the same names. */
  readings: Reading[];
  /** Missing if the teacher must choose. */
  clear?: Reading;
}

interface Entry extends Row {
  name: string;
  /** For each cell, the text that may be a name. It is empty for the cells that a heading rules out. */
  parts: string[];
  /** A heading or an empty cell shows that it is a row of a table, so its name is not on another line. */
  inTable: boolean;
  /** The count of empty lines before it. */
  paragraph: number;
}

type Column = ReturnType<typeof headingKind>;

const FILLER = /^([\s:=_-]*|sep=.?|```\w*)$/;

const hasLink = (row: Row): boolean => row.states.length > 0;
const textOf = (cell: string): string => cell.replaceAll(LINK, " ").trim();
const joined = (texts: string[], { delimiter }: Row): string =>
  texts.filter(Boolean).join(delimiter === "," ? ", " : " ");

/** A title alone on its line, such as "Students", is not a heading. After a link, only a full heading is one. */
function isHeading({ cells }: Row, isFirst: boolean): boolean {
  const kinds = cells.filter(Boolean).map(headingKind);
  const hasName = kinds.includes("name") || kinds.includes("part");
  if (hasName && kinds.includes("link")) return true;
  const hasPlainLink = cells.some((cell) => /^(links?|urls?)$/i.test(cell));
  return (
    isFirst && (hasPlainLink || (kinds.length > 1 && (hasName || cells.some((cell) => /^user ?name$/i.test(cell)))))
  );
}

/** The heading picks the cells, if the row lines up with it: a comma in a name that is not quoted shifts them. */
function namedCells({ cells }: Row, kinds: Column[]): string[] | undefined {
  if (!kinds.includes("name") && !kinds.includes("part")) return undefined;
  const isShifted = kinds.includes("link") && cells.some((cell, at) => cell.includes(LINK) && kinds[at] !== "link");
  if (isShifted || cells.length === 1 || cells.findLastIndex(Boolean) >= kinds.length) return undefined;
  // Beside "Surname", "Name" is the other part. Beside both parts, it only repeats them.
  const parts = kinds.filter((kind, at) => kind === "part" && cells[at]).length;
  const named = cells.map((cell, at) =>
    kinds[at] === "part" || (kinds[at] === "name" && parts < 2) ? textOf(cell) : "",
  );
  const distinct = named.map((text, at) => (named.indexOf(text) === at || kinds[at] === "part" ? text : ""));
  return distinct.some(Boolean) ? distinct : cells.map((cell) => (isMailAddress(cell) ? cell : ""));
}

function guessedCells({ cells }: Row): string[] {
  const texts = cells.map(nameIn);
  const names = texts.map((text) => (isIdentifier(text) ? "" : text));
  return names.some(Boolean) ? names : texts;
}

/** All but the empty lines and the headings. `isNamed` says that a heading settles which columns hold the name. */
function readEntries(text: string): { entries: Entry[]; isNamed: boolean } {
  const entries: Entry[] = [];
  const rows = readRows(text);
  // A form may have a column "Name" that is empty in every row, and ask for the name in a question of its own.
  const used = new Set(rows.filter(hasLink).flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  const columnsOf = ({ cells }: Row) => cells.map((title, at) => (used.has(at) ? headingKind(title) : undefined));
  let [kinds, paragraph, isFirst] = [[] as Column[], 0, true];
  for (const row of rows) {
    if (!hasLink(row) && FILLER.test(row.cells.join(""))) paragraph++;
    else if (!hasLink(row) && isHeading(row, isFirst)) [kinds, isFirst] = [columnsOf(row), false];
    else {
      const named = namedCells(row, kinds);
      const parts = named ?? guessedCells(row);
      // A comma at the end of a line is a greeting's or a closing's.
      const filled = row.delimiter === "," && row.cells.at(-1) === "" ? row.cells.slice(0, -1) : row.cells;
      const inTable = filled.includes("") || named !== undefined;
      entries.push({ ...row, name: joined(parts, row), parts, inTable, paragraph });
      isFirst &&= !hasLink(row);
    }
  }
  return { entries, isNamed: kinds.includes("part") || kinds.filter((kind) => kind === "name").length === 1 };
}

/** `sources` holds, for a link, the line with its name. Only messages are left out: a name with no link stays. */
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
    if (!hasLink(link) || link.inTable || (link.name && !isLabel && !isDoubtful(link.name))) return [];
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
  return { readings, clear: plausible.length === 1 && complete.length > 0 ? plausible[0] : undefined };
}

function distinct(readings: Reading[]): Reading[] {
  const names = readings.map(({ lines }) =>
    lines.flatMap(({ name, state }) => (state === undefined ? [] : name)).join("\n"),
  );
  return readings.filter((_, at) => names.indexOf(names[at] as string) === at);
}

export function readLinks(text: string): Paste {
  const { entries, isNamed } = readEntries(text);
  return (isNamed ? undefined : byColumn(entries)) ?? byLine(entries);
}
