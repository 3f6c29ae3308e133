// The parts of the panel that only show what the session says, and pass commands back.
import { html, nothing, type TemplateResult } from "lit";
import { text as number } from "../../api/messages.js";
import type { TripEffort, TripList, TripPanel, TripSearch } from "../../generated/types.js";
import { button, folded, segmented } from "../shared/widgets.js";
import { words } from "./wording.js";

type Command = (name: string) => void;

/** As many as the picture has, which then repeat. */
const SHAPES = 4;
const COLOURS = 8;

/** Lists that would push each other out of view are folded to a line each. */
const MOST_LETTERS = 160;
const LINE_LETTERS = 16;

export function lists(all: TripList[]): unknown {
  const mark = (trip: number) =>
    html`<i class="mark" data-shape=${trip % SHAPES} .style=${`color: var(--_series-${(trip % COLOURS) + 1})`}></i>`;
  const isLong = all.reduce((letters, { names }) => letters + names.length, 0) > MOST_LETTERS;
  const list = ({ trip, title, count, names }: TripList) => {
    const head = html`${trip === null ? nothing : mark(trip)}<b>${title}</b> <span class="quiet">(${number(count)})</span>`;
    return isLong && names.length > LINE_LETTERS
      ? html`<details><summary>${head} <span class="start" aria-hidden="true">${names.slice(0, MOST_LETTERS)}</span></summary><p>${names}</p></details>`
      : html`<p>${head} ${names || words.nobody}</p>`;
  };
  return all.length > 0
    ? html`<div class="lists" part="lists" tabindex="0" role="group" aria-label=${words.lists}>${all.map(list)}</div>`
    : nothing;
}

/** The ways on when there is no split. */
export function repairs({ searchable, search }: TripPanel, command: Command): unknown {
  if (!searchable) return nothing;
  return html`${search ? nothing : html`<p class="quiet">${words.whatNow}</p>`}
    ${segmented(words.waysOn, words.searches, search?.command ?? "show-cycle", command)}
    ${search && search.lowerBound < search.best ? bounds(search, command) : nothing}`;
}

/** The answer lies in the gap between the two bounds, which closes as the search goes on. */
function bounds({ command: name, best, lowerBound, running }: TripSearch, command: Command): TemplateResult {
  return html`<div class="row">
    <div class="bounds" part="bounds">
      <span>${words.atLeast(lowerBound)}</span> <span>${words.best(best)}</span>
      <progress aria-hidden="true" max=${best} value=${lowerBound}></progress>
    </div>
    ${button(running ? words.stop : words.searchOn, () => command(running ? "stop" : name), { primary: true })}
  </div>`;
}

export function finder(command: Command): TemplateResult {
  const find = (event: Event) => command(`find ${(event.target as HTMLInputElement).value}`);
  const onKey = (event: KeyboardEvent) => event.key === "Enter" && find(event);
  const onInput = (event: Event) => (event.target as HTMLInputElement).value === "" && find(event);
  return html`<input type="search" class="finder" placeholder=${words.findShort} aria-label=${words.find} spellcheck="false"
    @keydown=${onKey} @input=${onInput} />`;
}

export function comparison(efforts: TripEffort[], chosen: string): TemplateResult {
  const row = ({ method, title, counts, outcome }: TripEffort) =>
    html`<tr aria-current=${method === chosen || nothing}>
      <th scope="row">${title}</th>${counts.map((count) => html`<td>${number(count)}</td>`)}<td>${outcome}</td>
    </tr>`;
  return folded(
    words.comparison,
    html`<table class="efforts" part="comparison">
      <thead><tr>${words.efforts.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${efforts.map(row)}</tbody>
    </table>`,
  );
}
