// Saying how the text was read, and letting the user overrule it.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { msg, t, text } from "../../api/messages.js";
import type { ColumnRole, Preview, Reading, ReadingChoice, TripNote, TripQuestion } from "../../generated/types.js";
import { button, checkbox, select } from "../shared/widgets.js";

const ROLES: ColumnRole[] = [
  "person",
  "first-name",
  "last-name",
  "id",
  "apart",
  "together",
  "rule",
  "team",
  "members",
  "round",
  "mark",
  "one-team",
  "ignore",
];
const FORMATS = ["pairs", "adjacency", "teams", "matrix", "counted", "dimacs", "dot", "json"];
const DELIMITERS = new Map([
  [",", "comma"],
  [";", "semicolon"],
  ["\t", "tab"],
  ["|", "bar"],
  [" ", "spaces"],
  ["  ", "two-spaces"],
  ["-", "dash"],
]);

function delimiterName(mark: string): string {
  const delimiter = DELIMITERS.get(mark);
  if (delimiter) return t("trips-delimiter-name", { delimiter });
  // A space and a mark stand for pairs side by side.
  return /^ [-,;|&+>:/]$/.test(mark)
    ? t("trips-delimiter-pairs", { mark: mark.trim() })
    : t("quoted", { text: mark.trim() });
}

/** Whatever the reading leaves out is detected. */
type Choose = (reading: Reading) => void;

/** The button that was pressed goes away, so the keyboard moves to the fold. */
function closeOptions({ target }: Event): void {
  const summary = (target as Element).closest(".input")?.querySelector<HTMLElement>(".options > summary");
  summary?.parentElement?.removeAttribute("open");
  summary?.focus({ preventScroll: true });
}

/** Why the text was not taken, and a button for each way on. */
export function question({ cause, choices }: TripQuestion, choose: Choose): TemplateResult {
  const offer = ({ label, outcome, reading }: ReadingChoice) =>
    html`<button type="button" part="button" class="choice" @click=${(event: Event) => [closeOptions(event), choose(reading)]}>
      ${text(label)} <span class="quiet">${outcome && text(outcome)}</span>
    </button>`;
  return html`<p id="error" class="error" part="error" role="alert">${text(cause)}</p>${choices.map(offer)}`;
}

/** What was skipped or assumed, with a button for the other reading if there is one. */
export function noteList(notes: TripNote[], choose: Choose): unknown {
  const item = ({ message, otherwise }: TripNote) =>
    html`<li>${text(message)} ${otherwise ? button(text(otherwise.label), () => choose(otherwise.reading)) : nothing}</li>`;
  return notes.length > 0 ? html`<ul class="notes hint" part="notes">${notes.map(item)}</ul>` : nothing;
}

/** The first rows, with the role of each column above it. */
export function table({ delimiter, heading, rows, roles }: Preview, chosen: Reading, choose: Choose): TemplateResult {
  const { exactNames } = chosen;
  const shown = roles.map((role, at) => chosen.roles?.[at] ?? role);
  const header = heading !== null;
  const picker = (role: ColumnRole, at: number) => {
    const change = (event: Event) => {
      const picked = (event.target as HTMLSelectElement).value as ColumnRole;
      choose({ delimiter, header, exactNames, roles: shown.map((own, column) => (column === at ? picked : own)) });
    };
    const name = heading?.[at] || rows.find((row) => row[at])?.[at];
    return html`<td><select aria-label=${name ? t("trips-role-of", { name: msg("quoted", { text: name }) }) : t("trips-role-of-number", { number: at + 1 })} data-role=${role} @change=${change}>
      ${ROLES.map((value) => html`<option value=${value} .selected=${live(value === role)}>${t("trips-role", { role: value })}</option>`)}
    </select></td>`;
  };
  const isLeftOut = (at: number) => shown[at] === "ignore";
  return html`<div class="preview stack" part="preview"><div class="rows" tabindex="0" role="group" aria-label=${t("trips-preview")}><table>
      <thead>
        <tr>${shown.map(picker)}</tr>
        ${heading ? html`<tr>${heading.map((title, at) => (title ? html`<th scope="col" ?data-left-out=${isLeftOut(at)}>${title}</th>` : html`<td></td>`))}</tr>` : nothing}
      </thead>
      <tbody>${rows.map((row) => html`<tr>${row.map((cell, at) => html`<td ?data-left-out=${isLeftOut(at)}>${cell}</td>`)}</tr>`)}</tbody>
    </table></div>
    <div class="row">
      ${checkbox(t("trips-has-heading"), header, (header) => choose({ ...chosen, header }))}
      <button type="button" part="button" @click=${closeOptions}>${t("trips-hide-table")}</button>
    </div></div>`;
}

/** Without `isOpen`, the fold stays as the user leaves it. */
export function readingOptions(
  chosen: Reading,
  preview: unknown,
  isOpen: boolean | undefined,
  choose: Choose,
): TemplateResult {
  const isOverruled = Object.values(chosen).some((value) => value !== undefined);
  // Roles are for one way of cutting the rows.
  const { header, exactNames, format, delimiter } = chosen;
  const option = (name: "format" | "delimiter", label: string, values: string[], nameOf: (value: string) => string) => {
    const value = chosen[name] ?? "";
    const offered = [...new Set(["", ...values, value])].map(
      (own) => [own, own ? nameOf(own) : t("trips-detect")] as const,
    );
    return select(label, offered, value, (picked) =>
      choose({ header, exactNames, format, delimiter, [name]: picked || undefined }),
    );
  };
  return html`<details class="options" .open=${isOpen === undefined ? noChange : live(isOpen)}><summary>${isOverruled ? t("trips-read-as-chosen") : t("trips-read-another-way")}</summary><div class="stack">
    ${preview}
    <div class="row">
      ${option("format", t("trips-format"), FORMATS, (format) => t("trips-format-name", { format }))}
      ${option("delimiter", t("trips-delimiter"), [...DELIMITERS.keys(), " -", " ,"], delimiterName)}
    </div>
    ${checkbox(t("trips-exact-names"), exactNames === true, (exactNames) => choose({ ...chosen, exactNames }))}
    ${isOverruled ? button(t("trips-detect-all"), () => choose({})) : nothing}
  </div></details>`;
}
