// A student's name before a state: `by-NAME.STATE` (docs/state.md).
import { fromBase64Url, toBase64Url } from "../api/state-format.js";
import type { State } from "../api/states.js";

export const LONGEST_NAME = 100;

/** As the source of a pattern. */
export const NAME_PART = "(?<![\\w-])by-[\\w-]*\\.";
/** Mail may have left spaces or escapes in it. */
const AT_START = /^by-([^.]*)\./;

/** One line, without the characters that would reverse the text after it. */
function tidy(name: string): string {
  const line = name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  return [...line].slice(0, LONGEST_NAME).join("");
}

export function withName(state: State, name: string): string {
  const encoded = toBase64Url(tidy(name));
  return encoded ? `by-${encoded}.${state}` : state;
}

export const withoutName = (work: string): State => work.replace(AT_START, "");

/** Empty if there is none, or if it cannot be read. */
export function nameBefore(work: string): string {
  try {
    const bytes = fromBase64Url(AT_START.exec(work)?.[1] ?? "");
    return tidy(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return "";
  }
}
