// Saying how the text was read, and letting the user overrule it.
import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleError } from "../../api/error.js";
import { wasm } from "../../api/wasm.js";
import type { Reading } from "../../generated/types.js";
import { toText } from "../shared/settings.js";
import { button, type Choices, select } from "../shared/widgets.js";
import { words } from "./wording.js";

/** A reading as the element's properties hold it. Whatever is undefined is detected. */
export interface Chosen {
  format: Reading["format"];
  header: string | undefined;
  delimiter: string | undefined;
  columns: string | undefined;
}

type Choose = (chosen: Partial<Chosen>) => void;

const OFFERED_COLUMNS = 26;

export function toChosen({ format, header, delimiter, columns }: Reading): Chosen {
  return { format, header: header?.toString(), delimiter, columns: columns?.join() };
}

/** The session has taken these, but it takes a format in any letter case and `null` for none. */
export function toReading({ format, header, delimiter, columns }: Chosen): Reading {
  return {
    format: (format?.trim().toLowerCase() ?? undefined) as Reading["format"],
    header: header === undefined ? undefined : header === "true",
    delimiter,
    columns: columns?.split(",").map(Number) as Reading["columns"],
  };
}

/** The error for a text with two plausible readings, and a button for each. */
export function readingChoices({ message, readings = [] }: PuzzleError, choose: Choose): TemplateResult {
  return html`<p id="error" class="error" part="error" role="alert">${message.split(words.choicesFollow)[0]}</p>
    ${readings.map((reading) => button(words.readAs(wasm().describeReading(reading)), () => choose(toChosen(reading))))}`;
}

/** A note on what was assumed, with a button for the other reading if there is one. */
export function readingNote(note: string, choose: Choose): TemplateResult {
  const offer = words.offers.find(([start]) => note.startsWith(start));
  if (!offer) return html`<li>${note}</li>`;
  return html`<li>${note.replace(words.advice, "")} ${button(offer[1], () => choose(offer[2]))}</li>`;
}

export function readingOptions(chosen: Chosen, choose: Choose): TemplateResult {
  const isOverruled = Object.values(chosen).some((value) => value !== undefined && value !== null);
  const option = (name: "format" | "header" | "delimiter", choices: Choices<string>) => {
    const value = toText(chosen[name]) ?? "";
    const other = [value, name === "delimiter" ? words.otherDelimiter(value) : value] as const;
    const offered = choices.some(([known]) => known === value) ? choices : [...choices, other];
    return select(words[name], offered, value, (picked) => choose({ [name]: picked || undefined }));
  };
  return html`<details><summary>${isOverruled ? words.overruled : words.overrule}</summary><div class="stack">
    ${option("format", words.formats)}
    <div class="row">${option("header", words.headers)} ${option("delimiter", words.delimiters)}</div>
    <div class="row">${columnOptions(chosen.columns, choose)}</div>
    ${isOverruled ? button(words.detectAll, () => choose(toChosen({}))) : nothing}
  </div></details>`;
}

/** People count columns from 1, and a reading counts them from 0. */
function columnOptions(columns: string | undefined, choose: Choose): TemplateResult[] {
  const both = columns?.split(",") ?? [];
  const count = Math.max(OFFERED_COLUMNS, ...both.map((column) => Number(column) + 1));
  const numbers = Array.from({ length: count }, (_, column) => [String(column), String(column + 1)] as const);
  return words.columns.map((label, side) =>
    select(label, [words.detect, ...numbers], both[side] ?? "", (column) => {
      const other = [both[1 - side], String(1 - side), String(side)].find((other) => other && other !== column);
      choose({ columns: column === "" ? undefined : (side === 0 ? [column, other] : [other, column]).join() });
    }),
  );
}
