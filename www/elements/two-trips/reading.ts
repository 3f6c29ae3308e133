// Saying how the text was read, and letting the user overrule it.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { text as format } from "../../api/messages.js";
import type { ColumnRole, Preview, Reading, ReadingChoice, TripNote, TripQuestion } from "../../generated/types.js";
import { button, type Choices, checkbox, select } from "../shared/widgets.js";
import { words } from "./wording.js";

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
      ${label} <span class="quiet">${outcome}</span>
    </button>`;
  return html`<p id="error" class="error" part="error" role="alert">${format(cause)}</p>${choices.map(offer)}`;
}

/** What was skipped or assumed, with a button for the other reading if there is one. */
export function noteList(notes: TripNote[], choose: Choose): unknown {
  const item = ({ text, otherwise }: TripNote) =>
    html`<li>${text} ${otherwise ? button(otherwise.label, () => choose(otherwise.reading)) : nothing}</li>`;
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
    return html`<td><select aria-label=${words.roleOf(name, at + 1)} data-role=${role} @change=${change}>
      ${Object.entries(words.roles).map(([value, text]) => html`<option value=${value} .selected=${live(value === role)}>${text}</option>`)}
    </select></td>`;
  };
  const isLeftOut = (at: number) => shown[at] === "ignore";
  return html`<div class="preview stack" part="preview"><div class="rows" tabindex="0" role="group" aria-label=${words.preview}><table>
      <thead>
        <tr>${shown.map(picker)}</tr>
        ${heading ? html`<tr>${heading.map((title, at) => (title ? html`<th scope="col" ?data-left-out=${isLeftOut(at)}>${title}</th>` : html`<td></td>`))}</tr>` : nothing}
      </thead>
      <tbody>${rows.map((row) => html`<tr>${row.map((cell, at) => html`<td ?data-left-out=${isLeftOut(at)}>${cell}</td>`)}</tr>`)}</tbody>
    </table></div>
    <div class="row">
      ${checkbox(words.hasHeading, header, (header) => choose({ ...chosen, header }))}
      <button type="button" part="button" @click=${closeOptions}>${words.closePreview}</button>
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
  const option = (name: "format" | "delimiter", choices: Choices<string>) => {
    const value = chosen[name] ?? "";
    const other = [value, name === "delimiter" ? words.otherDelimiter(value) : value] as const;
    const offered = choices.some(([known]) => known === value) ? choices : [...choices, other];
    return select(words[name], offered, value, (picked) =>
      choose({ header, exactNames, format, delimiter, [name]: picked || undefined }),
    );
  };
  return html`<details class="options" .open=${isOpen === undefined ? noChange : live(isOpen)}><summary>${isOverruled ? words.overruled : words.overrule}</summary><div class="stack">
    ${preview}
    <div class="row">${option("format", words.formats)} ${option("delimiter", words.delimiters)}</div>
    ${checkbox(words.exactNames, exactNames === true, (exactNames) => choose({ ...chosen, exactNames }))}
    ${isOverruled ? button(words.detectAll, () => choose({})) : nothing}
  </div></details>`;
}
