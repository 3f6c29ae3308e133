// Takes the headings out of a paste, and finds the text of each row that may be a name.
import { headingKind, isIdentifier, isMailAddress, nameIn, OTHER_LABEL } from "./names.js";
import { hasLink, LINK, type Row } from "./paste-rows.js";

export interface Entry extends Row {
  name: string;
  /** For each cell, the text that may be a name. It is empty for the cells that a heading rules out. */
  parts: string[];
  /** A heading or an empty cell shows that it is a row of a table, so its name is not on another line. */
  inTable: boolean;
  /** A heading shows which cells have its one name. */
  hasNameColumn: boolean;
  /** The count of empty lines before it. */
  paragraph: number;
}

type Column = ReturnType<typeof headingKind>;

const FILLER = /^([\s:=_-]*|sep=.?|```\w*)$/;

const textOf = (cell: string): string => cell.replaceAll(LINK, " ").trim();
export const joined = (texts: string[], { delimiter }: Row): string =>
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

export function guessedCells({ cells }: Pick<Row, "cells">): string[] {
  // The commas in a mail's "Sent: Monday, May 4" or "To: Smith, Jane" start no new cell.
  if (OTHER_LABEL.test(cells[0] ?? "") && !cells.join().includes(LINK)) return cells.map(() => "");
  const texts = cells.map(nameIn);
  const names = texts.map((text) => (isIdentifier(text) ? "" : text));
  return names.some(Boolean) ? names : texts;
}

/** All but the empty lines and the headings. `isNamed` says that a heading settles which columns contain the name. */
export function readEntries(rows: Row[]): { entries: Entry[]; isNamed: boolean } {
  const entries: Entry[] = [];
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
      const hasNameColumn = named !== undefined && kinds.filter((kind) => kind === "name").length < 2;
      entries.push({ ...row, name: joined(parts, row), parts, inTable, hasNameColumn, paragraph });
      isFirst &&= !hasLink(row);
    }
  }
  return { entries, isNamed: kinds.includes("part") || kinds.filter((kind) => kind === "name").length === 1 };
}
