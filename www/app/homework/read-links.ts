// Reads names and links as they are pasted from a spreadsheet, a form's responses or mail.

export interface HandedIn {
  /** From 1. */
  line: number;
  name: string;
  /** Empty if the link has no fragment, and missing if the line has no link. It may yet prove damaged. */
  state?: string;
}

interface Row {
  line: number;
  cells: string[];
  delimiter: string;
}

const WORD = /[^\s,;"<>()[\]|“”]+/g;
const BARE_STATE = /\d{1,3}\.(dominoes|trips|trominoes)\./;
const WHOLE_STATE = /^\d+\.\w+\.[\w-]*\.[0-9a-f]{8}(?![\w-])/;
const QUOTED_CELL = /[ \u00a0]*"((?:[^"]|"")*)"[ \u00a0]*(?=[\t,;|\n]|$)/y;
const BEFORE_LINK = /([\t;|,]) *"?(https?:|file:|\d+\.[a-z]+\.)/;
const FILLER = /^([\s:=_-]*|sep=.?|```\w*)$/;
const HEADING = /(^|[ _])((sur|user|first|last|full)?names?|students?)( ?\(.*\))?[:?*]?$|^(links?|urls?)$/i;
const NAME_HEADING = /name|student|pupil|learner|\b(first|last|nom|prénom|nombre)\b/i;
const OTHER_HEADING = /user ?name|(\b|_)(e-?mail|id|number|no|link|url)\b/i;

/** Mail breaks a long link over lines. The lines that it took are left empty, so that the numbers hold. */
function unwrap(lines: string[]): void {
  for (const [at, line] of lines.entries()) {
    const begun = /#[\w.-]*$/.exec(line.trimEnd())?.[0].slice(1) ?? line.slice(line.search(BARE_STATE) >>> 0).trimEnd();
    if (!/^\d[\w.-]*$/.test(begun) || WHOLE_STATE.test(begun)) continue;
    let rest = "";
    for (let next = at + 1; /^[\w.-]+[>")]*$/.test(lines[next]?.trim() ?? ""); next++) {
      rest += lines[next]?.trim();
      if (!/\.[0-9a-f]{8}\W*$/.test((begun + rest).slice(-16))) continue;
      if (WHOLE_STATE.test(begun + rest)) lines.fill("", at + 1, next + 1)[at] = line.trimEnd() + rest;
      break;
    }
  }
}

/** Each row has a delimiter of its own, as a list is often pieced together from several places. */
function* rows(text: string): Generator<Row> {
  for (let [at, line] = [0, 1]; at < text.length; at++, line++) {
    const lineEnd = () => (text.indexOf("\n", at) + 1 || text.length + 1) - 1;
    const whole = text.slice(at, lineEnd());
    const unquoted = whole.replace(/"[^"]*"/g, "");
    const delimiter = BEFORE_LINK.exec(whole)?.[1] ?? ["\t", ";", "|"].find((mark) => unquoted.includes(mark)) ?? ",";
    const row: Row = { line, cells: [], delimiter };
    for (; ; at++) {
      QUOTED_CELL.lastIndex = at;
      const quoted = QUOTED_CELL.exec(text);
      // A stray quotation mark must not swallow other people's lines.
      const isQuoted = quoted && !/#\d.*\n[^"\n]*[^\s"]/.test(quoted[0]);
      const cell = isQuoted ? quoted[0] : (text.slice(at, lineEnd()).split(row.delimiter, 1)[0] as string);
      row.cells.push(isQuoted ? (quoted[1] as string).replaceAll('""', '"') : cell);
      at += cell.length;
      line += cell.split("\n").length - 1;
      if (at >= text.length || text[at] === "\n") break;
      if (isQuoted) row.delimiter = text[at] as string;
    }
    yield row;
  }
}

/** Takes the links out of a cell, and gives what is left. */
function withoutLinks(cell: string, states: Set<string>): string {
  const rest = cell.replace(WORD, (word) => {
    // A mail filter wraps a link in one of its own, with # written as %23.
    const plain = word.replace(/%(25)?23/g, "#").replace(/%(20|0A|0D)/gi, "");
    const fragment = /#(\d+\.[\w.-]*)/.exec(plain)?.[1];
    const [scheme, bare] = [word.search(/(https?|file):\/\//i), word.search(BARE_STATE)];
    if (fragment === undefined && scheme < 0 && bare < 0) return word;
    const state = fragment ?? (scheme < 0 ? /^[\w.-]*/.exec(word.slice(bare))?.[0] : "");
    states.add(WHOLE_STATE.exec(state ?? "")?.[0] ?? state ?? "");
    return `${word.slice(0, Math.max(0, scheme < 0 && fragment === undefined ? bare : scheme))}\0`;
  });
  if (!rest.includes("\0")) return rest;
  return rest
    .replace(/=HYPERLINK\(.*/is, "")
    .replace(/^\s*\[(.*)\]\(\0\)/, "$1\0")
    .replace(/[\s,;:=–—-]*["“<([]*\0["”>)\].]*[\s,;:–—-]*/g, " ");
}

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A title alone on its line, such as "Second-year students", is not the heading. */
const isHeading = (texts: string[]): boolean =>
  texts.filter(Boolean).length > 1
    ? texts.some((text) => HEADING.test(text))
    : /^(links?|urls?)$/i.test(texts.join(""));

/** The heading picks the columns, if the row lines up with it: a comma in a name that is not quoted shifts them. */
function nameIn(texts: string[], { cells, delimiter }: Row, heading: string[]): string {
  const links = heading.flatMap((title, at) => (/\b(link|url)/i.test(title) ? [at] : []));
  const isShifted = links.some((at) => texts[at] && cells[at + 1] && !texts[at + 1]);
  const isName = (title = "") => NAME_HEADING.test(title) && !OTHER_HEADING.test(title);
  const named =
    texts.length > heading.length || isShifted ? [] : texts.filter((text, at) => text && isName(heading[at]));
  return named.length > 0 ? named.join(" ") : texts.filter(Boolean).join(delimiter === "," ? ", " : " ");
}

/** Nothing is dropped but empty lines and a heading: a line with no link is given back too. */
export function readLinks(text: string): HandedIn[] {
  const lines = text
    .replace(/[\ufeff\u200b\u00ad]/g, "")
    .split(/\r\n?|[\n\u2028]/)
    .map((line) => line.replace(/^(> ?)*([-*•] +)?/, ""));
  unwrap(lines);
  const read: HandedIn[] = [];
  /** Empty if a link came before any heading. */
  let heading: string[] | undefined;
  /** The last row, if it was a name alone, whose link may be on the next. */
  let waiting: HandedIn | undefined;
  for (const row of rows(lines.join("\n"))) {
    const states = new Set<string>();
    const texts = row.cells.map((cell) => tidy(withoutLinks(cell, states)));
    const entry: HandedIn = { line: row.line, name: nameIn(texts, row, heading ?? []) };
    if (states.size > 0) {
      const { line, name } = entry.name === "" && texts.length === 1 && waiting ? (read.pop() as HandedIn) : entry;
      if (states.size > 1) states.delete("");
      for (const state of states) read.push({ line, name: name.replace(/:$/, ""), state });
      [heading, waiting] = [heading ?? [], undefined];
    } else if (heading ? `${texts}` === `${heading}` : isHeading(texts)) {
      [heading, waiting] = [texts, undefined];
    } else if (!FILLER.test(texts.join(""))) {
      read.push(entry);
      waiting = texts.every(Boolean) ? entry : undefined;
    }
  }
  return read;
}
