// The options that say how the text is read. Those that the user chose belong to the text they were chosen for.
import type { Reading } from "../../generated/types.js";
import { toText } from "../shared/settings.js";

const OPTIONS = ["format", "header", "delimiter", "columns", "roles", "exactNames"] as const;
type Option = (typeof OPTIONS)[number];

/** A reading as the element's properties hold it, where each may also be its attribute's text. */
export type Chosen = Record<Option, unknown>;

export const isOption = (name: PropertyKey): name is Option => OPTIONS.some((option) => option === name);

/** Whatever `reading` leaves out is to be detected. */
export function toChosen(reading: Partial<Chosen>): Chosen {
  const { format, header, delimiter, columns, roles, exactNames } = reading;
  return { format, header, delimiter, columns, roles, exactNames: String(exactNames) === "true" };
}

/** The session has taken these, in any letter case and with `null` for none. */
export function toReading(chosen: Chosen): Reading {
  const text = (option: Option) => toText(chosen[option])?.trim().toLowerCase();
  const items = (option: Option) => text(option)?.match(/[\w-]+/g) ?? undefined;
  return {
    format: text("format") as Reading["format"],
    header: text("header") === undefined ? undefined : text("header") !== "false",
    delimiter: toText(chosen.delimiter) ?? undefined,
    columns: items("columns")?.map(Number) as Reading["columns"],
    roles: items("roles") as Reading["roles"],
    exactNames: text("exactNames") === "true" || undefined,
  };
}

/** Tells the user's choices from the page's. */
export class Choices {
  /** For each option that the user has changed: what the page had set. */
  #ofPage: Partial<Chosen> = {};
  /** What a paste has dropped, in case it is undone. */
  #dropped: { text: string; chosen: Chosen } | undefined;

  setByUser(option: Option, before: unknown): void {
    if (!(option in this.#ofPage)) this.#ofPage[option] = before;
  }

  setByPage(option: Option): void {
    delete this.#ofPage[option];
  }

  /** The options as the page set them, for a page that gives another text. */
  withoutUser(chosen: Chosen): Chosen {
    return toChosen({ ...chosen, ...this.#ofPage });
  }

  /** The options for a text that the user typed or pasted. Over the old text, only the page's `format` lasts. */
  afterTyping(chosen: Chosen, before: string, after: string, selection: readonly [number, number] | "undo"): Chosen {
    if (selection === "undo" && after === this.#dropped?.text) return this.#dropped.chosen;
    if (!replacesFirstRow(before, after, selection === "undo" ? [0, 0] : selection)) return chosen;
    this.#dropped = { text: before, chosen };
    return toChosen({ format: this.withoutUser(chosen).format });
  }
}

/** Whether an edit took the first row away as a whole, or put another above it. A heading and roles rest on that row. */
function replacesFirstRow(before: string, after: string, [from, to]: readonly [number, number]): boolean {
  const row = /\S.*/.exec(before);
  if (!row || after.startsWith(before)) return false;
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  let kept = 0;
  while (kept < Math.min(before.length, after.length) - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const first = row[0].trimEnd();
  const covers = (start: number, end: number) => start <= row.index && end >= row.index + first.length;
  const newFirst = /\S.*/.exec(after)?.[0].trimEnd();
  const hasLines = (text: string) => text.includes("\n");
  const movesRows =
    hasLines(before.slice(start, before.length - kept)) || hasLines(after.slice(start, after.length - kept));
  return covers(from, to) || covers(start, before.length - kept) || (movesRows && newFirst !== first);
}
