// Finds the earlier message that a mail reply quotes. Its link is the teacher's, and its author is not a student.
import { movesOf, stateMatches } from "../fields.js";
import { withoutName } from "../named-state.js";
import { hasLink, LINK, type Row } from "./paste-rows.js";

/** The line that introduces a quotation, without its mail address. Each captures the author. */
const ATTRIBUTIONS = [
  /^(?:On|Le|El|Em|Il) .{0,80}\d(?: ?[ap]\.? ?m\.?)?,? (\D{0,80}?),? ?(?:wrote|a écrit|escribió|escreveu|ha scritto)(?: ?:|\0|$)/i,
  /^(?:Am|Op) .{0,80} (?:schrieb|schreef) ([^:\0]{0,80})[:\0]/,
  /^-+ ?Original Message ?-+()$/i,
];

function authorIn(...rows: (Row | undefined)[]): string | undefined {
  const line = rows.map((row) => row?.cells.join(", ") ?? "").join(" ");
  const plain = line.replace(/ ?[<(] ?[^\s@]{1,64}@[^\s>)]+ ?[>)]/, "").trim();
  return ATTRIBUTIONS.map((pattern) => pattern.exec(plain)?.[1]).find((author) => author !== undefined);
}

const isBlank = (row: Row): boolean => row.cells.join("") === "";
const hasMoves = ({ states }: Row): boolean =>
  states.some((state) => stateMatches(withoutName(state), (contents) => movesOf(contents).length > 0));

/** The index after the rows from `start` that have more ">" signs than `depth`. */
function endOfMarked(rows: Row[], start: number, depth: number): number {
  let end = start;
  for (let [at, row] = [start, rows[start]]; row && (row.depth > depth || isBlank(row)); row = rows[++at]) {
    if (row.depth > depth) end = at + 1;
  }
  return end;
}

/** What follows a label such as "To" on a line of a mail's header, without the mail address. */
const headerIn = (row: Row, labels: string): string | undefined =>
  new RegExp(`^(?:${labels}): (.[^<[]*)`, "i").exec(row.cells.join(", "))?.[1]?.trim();

/** Outlook quotes with no attribution: below a reply's link comes the header of the mail that it answers. */
function quotedMails(rows: Row[]): [start: number, end: number][] {
  const starts = rows.flatMap((row, at) => (headerIn(row, "From|De") ? at : []));
  return starts.flatMap((start, nth) => {
    const [reply, mail] = [rows.slice(starts[nth - 1] ?? 0, start), rows.slice(start, starts[nth + 1])];
    const field = (labels: string) => reply.map((row) => headerIn(row, labels)).find(Boolean) ?? "";
    const [link, next] = mail.flatMap((row, at) => (hasLink(row) ? at : []));
    const isAnswered =
      field("To|Para") === headerIn(mail[0] as Row, "From|De") && /^re:/i.test(field("Subject|Asunto"));
    // The reply may have been copied without its own header.
    const isBelowRule =
      /^_{10,}$/.test(reply.at(-1)?.cells.join("") ?? "") && link !== undefined && !hasMoves(mail[link] as Row);
    // Before a further link, the lines may have the next student's name.
    const length = link === undefined || next === undefined ? mail.length : link + 1;
    return (isAnswered || isBelowRule) && reply.some(hasLink) ? [[start, start + length]] : [];
  });
}

/** Empties the rows of each quotation. `quoted` has their line numbers. */
export function withoutQuotes(pasted: Row[]): { rows: Row[]; quoted: number[] } {
  const [rows, quoted] = [[...pasted], [] as number[]];
  const empty = (start: number, end: number) => {
    for (const [at, row] of rows.slice(start, end).entries()) {
      if (!isBlank(row)) quoted.push(row.line);
      rows[start + at] = { ...row, cells: [""], states: [], links: [] };
    }
  };
  for (const [start, end] of quotedMails(rows)) empty(start, end);
  for (const [at, row] of rows.entries()) {
    // Mail may wrap the attribution onto a second line.
    const isWrapped = authorIn(row) === undefined;
    if (isBlank(row) || (isWrapped && hasLink(row))) continue;
    const author = isWrapped ? authorIn(row, rows[at + 1]) : authorIn(row);
    if (author === undefined) continue;
    const body = at + (isWrapped ? 2 : 1);
    const markedEnd = endOfMarked(rows, body, row.depth);
    const isMarked = markedEnd > body;
    // With no ">" signs, the quotation is taken to end with the next link.
    const end = isMarked
      ? markedEnd
      : Math.max(body, rows.findIndex((next, place) => place >= at && hasLink(next)) + 1);
    // A link with moves is a student's work, unless it is clearly quoted under someone else's.
    const isWork = rows.slice(at, end).some(hasMoves) && !(isMarked && rows.slice(0, at).some(hasLink));
    if (!isWork) empty(at, end);
    else if (!isMarked && end > body + 1) empty(at, body);
    else if (hasLink(row)) rows[at] = { ...row, cells: [author + LINK.repeat(row.links.length)] };
    else {
      if (isWrapped && !hasLink(rows[at + 1] as Row)) empty(at + 1, body);
      rows[at] = { ...row, cells: [author] };
    }
  }
  return { rows, quoted: quoted.sort((a, b) => a - b) };
}
