// Splits a paste into rows and cells, and takes the links out of them.
import { STATE_END, STATE_START, WHOLE_STATE } from "../fields.js";
import { NAME_PART, withoutName } from "../named-state.js";

export interface Row {
  /** From 1. */
  line: number;
  /** The text of each cell. `LINK` stands where a link was. */
  cells: string[];
  delimiter: string;
  /** A state is empty if its link has no fragment. It may yet prove damaged, and may have a name before it. */
  states: string[];
  /** The state of each `LINK` in turn, with repeats. */
  links: string[];
  /** The number of ">" signs that mail has put before it. */
  depth: number;
}

export const LINK = "\0";

const WORD = /[^\s,;"<>()[\]|“”]+/g;
const QUOTED_CELL = /[ \u00a0]*"([^"]*(?:""[^"]*)*)"[ \u00a0]*(?=[\t,;|\n]|$)/y;
const BEFORE_LINK = /([\t;|,]) *"?(https?:|file:|(by-[\w-]*\.)?\d+\.[a-z]+\.)/;
const FRAGMENT = new RegExp(`#((${NAME_PART})?\\d+\\.[\\w.-]*)`);
const BARE_START = new RegExp(`(${NAME_PART})?${STATE_START.source}`);
/** A line may also end inside a name. */
const BARE_BEGUN = new RegExp(`${BARE_START.source}|(?<![\\w.-])by-[\\w.-]*\\s*$`);

const isWhole = (work: string): boolean => WHOLE_STATE.test(withoutName(work));

/** Drops whatever follows a whole state. */
function trimmed(work: string): string {
  const state = withoutName(work);
  return work.slice(0, work.length - state.length) + (WHOLE_STATE.exec(state)?.[0] ?? state);
}

/** Mail breaks a long link over lines. The lines that it took are left empty, so that the line numbers stay right. */
function unwrap(lines: string[]): void {
  for (const [at, line] of lines.entries()) {
    const begun = /#[\w.-]*$/.exec(line.trimEnd())?.[0].slice(1) ?? line.slice(line.search(BARE_BEGUN) >>> 0).trimEnd();
    if (!/^[\db][\w.-]*$/.test(begun) || isWhole(begun)) continue;
    let [rest, tail] = ["", begun];
    for (let next = at + 1; /^[\w.-]+[>")]*$/.test(lines[next]?.trim() ?? ""); next++) {
      rest += lines[next]?.trim();
      tail = (tail + lines[next]?.trim()).slice(-16);
      if (!STATE_END.test(tail)) continue;
      if (isWhole(begun + rest)) lines.fill("", at + 1, next + 1)[at] = line.trimEnd() + rest;
      break;
    }
  }
}

/** Each row has a delimiter of its own, as a list is often pieced together from several places. */
function* rows(text: string): Generator<Pick<Row, "line" | "cells" | "delimiter">> {
  for (let [at, line] = [0, 1]; at < text.length; at++, line++) {
    const whole = text.slice(at, (text.indexOf("\n", at) + 1 || text.length + 1) - 1);
    const unquoted = whole.replace(/"[^"]*"/g, "");
    const delimiter = BEFORE_LINK.exec(whole)?.[1] ?? ["\t", ";", "|"].find((mark) => unquoted.includes(mark)) ?? ",";
    const row = { line, cells: [] as string[], delimiter };
    for (; ; at++) {
      QUOTED_CELL.lastIndex = at;
      const quoted = QUOTED_CELL.exec(text);
      // A stray quotation mark must not swallow other people's lines.
      const isQuoted = quoted && !/#(\d|by-).*\n[^"\n]*[^\s"]/.test(quoted[0]);
      let end = at;
      while (end < text.length && text[end] !== row.delimiter && text[end] !== "\n") end++;
      const cell = isQuoted ? quoted[0] : text.slice(at, end);
      row.cells.push(isQuoted ? (quoted[1] as string).replaceAll('""', '"') : cell);
      at += cell.length;
      line += cell.split("\n").length - 1;
      if (at >= text.length || text[at] === "\n") break;
      if (isQuoted) row.delimiter = text[at] as string;
    }
    yield row;
  }
}

/** Takes the links out of a cell, and gives what is left, with `LINK` in their place. */
function withoutLinks(cell: string, links: string[]): string {
  const rest = cell.replace(WORD, (word) => {
    // A mail filter wraps a link in one of its own, with # written as %23.
    const plain = word.replace(/%(25)?23/g, "#").replace(/%(20|0A|0D)/gi, "");
    const fragment = FRAGMENT.exec(plain)?.[1];
    const [scheme, bare] = [word.search(/(https?|file):\/\//i), word.search(BARE_START)];
    if (fragment === undefined && scheme < 0 && bare < 0) return word;
    const state = fragment ?? (scheme < 0 ? /^[\w.-]*/.exec(word.slice(bare))?.[0] : "");
    links.push(trimmed(state ?? ""));
    return `${word.slice(0, Math.max(0, scheme < 0 && fragment === undefined ? bare : scheme))}${LINK}`;
  });
  if (!rest.includes(LINK)) return rest;
  return rest
    .replace(/=HYPERLINK\(.*/is, "")
    .replace(/^\s*\[(.*)\]\(\0\)/, "$1\0")
    .replace(/[\s,;:=–—-]{0,9}["“<([]{0,9}\0["”>)\].]*[\s,;:–—-]*/g, LINK);
}

/** Proofpoint's mail filter writes # as * or, in its older form, any sign as a hyphen and two hexadecimal digits. */
const withoutProofpoint = (text: string): string =>
  text
    .replace(/https:\/\/urldefense[\w.]*\/v3\/__([^\s*]*)\*([\w.-]*)__;[\w!-]*\$?/g, "$1#$2")
    .replace(/https:\/\/urldefense[\w.]*\/v2\/url\?u=([\w.-]*)[\w&=.-]*/g, (_, link: string) =>
      link.replaceAll("_", "/").replace(/-([\dA-F]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
    );

/** There is a row for an empty line too. */
export function readRows(text: string): Row[] {
  const typed = withoutProofpoint(text)
    .replace(/[\0\ufeff\u200b\u00ad]/g, "")
    .split(/\r\n?|[\n\u2028]/);
  const lines = typed.map((line) => line.replace(/^(> ?)*([-*•] +)?/, ""));
  unwrap(lines);
  return Array.from(rows(lines.join("\n")), (row) => {
    const links: string[] = [];
    const cells = row.cells.map((cell) => withoutLinks(cell.replace(/\s+/g, " "), links).trim());
    const states = new Set(links);
    if (states.size > 1) states.delete("");
    const depth = /^(> ?)*/.exec(typed[row.line - 1] ?? "")?.[0].replaceAll(" ", "").length ?? 0;
    return { ...row, cells, states: [...states], links, depth };
  });
}

export const hasLink = (row: Row): boolean => row.states.length > 0;
