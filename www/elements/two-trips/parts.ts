// The parts of the panel that only show what the session says, and pass commands back.
import { html, nothing, type TemplateResult } from "lit";
import { t, text } from "../../api/messages.js";
import type { TripCommand, TripEffort, TripList, TripPanel, TripSearch } from "../../generated/types.js";
import { button, folded, segmented } from "../shared/widgets.js";

type Send = (command: TripCommand) => void;

/** As many as the picture has, which then repeat. */
const SHAPES = 4;
const COLOURS = 8;

/** Lists that would push each other out of view are folded to a line each. */
const MOST_LETTERS = 160;
const LINE_LETTERS = 16;

function joinNames({ names, count }: TripList): string {
  const joined = names.join(names.some((name) => name.includes(",")) ? "; " : ", ");
  return count > names.length ? t("trips-list-and-more", { names: joined, count: count - names.length }) : joined;
}

/** Hollow for someone who is on no trip. It needs a `label` unless the words are beside it. */
export const tripMark = (trip: number | null, label?: string): TemplateResult =>
  html`<i class="mark" role=${label ? "img" : nothing} aria-label=${label ?? nothing} data-shape=${trip === null ? "none" : trip % SHAPES}
    .style=${`color: var(--_series-${((trip ?? 0) % COLOURS) + 1})`}></i>`;

export function lists(all: TripList[]): unknown {
  const joined = all.map(joinNames);
  const isLong = joined.join("").length > MOST_LETTERS;
  const list = ({ trip, title, count }: TripList, at: number) => {
    const names = joined[at] ?? "";
    const head = html`${trip === null ? nothing : tripMark(trip)}<b>${text(title)}</b> <span class="quiet">(${text(count)})</span>`;
    return isLong && names.length > LINE_LETTERS
      ? html`<details><summary>${head} <span class="start" aria-hidden="true">${names.slice(0, MOST_LETTERS)}</span></summary><p>${names}</p></details>`
      : html`<p>${head} ${names || t("trips-nobody")}</p>`;
  };
  return all.length > 0
    ? html`<div class="lists" part="lists" tabindex="0" role="group" aria-label=${t("trips-lists")}>${all.map(list)}</div>`
    : nothing;
}

/** The ways on when there is no split. */
export function repairs({ search }: TripPanel, groups: unknown, send: Send): unknown {
  const ways = [
    ["show-cycle", t("trips-odd-cycle")],
    ["fewest-home", t("trips-fewest-home")],
    ["fewest-trips", t("trips-fewest-trips")],
  ] as const;
  return html`${search ? nothing : html`<p class="quiet">${t("trips-what-now")}</p>`}
    <div class="row">${groups}</div>
    ${segmented(t("trips-ways-on"), ways, search?.goal ?? "show-cycle", send)}
    ${search && search.lowerBound < search.best ? bounds(search, () => send(search.running ? "stop" : search.goal)) : nothing}`;
}

/** The answer lies in the gap between the two bounds, which closes as the search goes on. */
export function bounds({ best, lowerBound, running }: Omit<TripSearch, "goal">, toggle: () => void): TemplateResult {
  return html`<div class="row">
    <div class="bounds" part="bounds">
      <span>${t("trips-at-least", { count: lowerBound })}</span> <span>${t("trips-best-found", { count: best })}</span>
      <progress aria-hidden="true" max=${best} value=${lowerBound}></progress>
    </div>
    ${button(running ? t("trips-stop") : t("trips-search-on"), toggle, { primary: true })}
  </div>`;
}

export function finder(send: Send): TemplateResult {
  const find = (event: Event) => send({ find: (event.target as HTMLInputElement).value });
  const onKey = (event: KeyboardEvent) => event.key === "Enter" && find(event);
  const onInput = (event: Event) => (event.target as HTMLInputElement).value === "" && find(event);
  return html`<input type="search" class="finder" placeholder=${t("trips-find-short")} aria-label=${t("trips-find")} spellcheck="false"
    @keydown=${onKey} @input=${onInput} />`;
}

export function comparison(efforts: TripEffort[], chosen: string): unknown {
  if (!efforts[0]?.result) return nothing;
  const counted = [t("trips-compare-steps"), t("trips-compare-placed"), t("trips-compare-undos")];
  const titles = [t("trips-method"), ...counted, t("trips-compare-ends")];
  const row = ({ method, title, result }: TripEffort) =>
    html`<tr aria-current=${method === chosen || nothing}>
      <th scope="row">${text(title)}</th>${result?.flat().map((cell) => html`<td>${text(cell)}</td>`)}
    </tr>`;
  return folded(
    t("trips-compare"),
    html`<table class="efforts" part="comparison">
      <thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${efforts.map(row)}</tbody>
    </table>`,
  );
}
