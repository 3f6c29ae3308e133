// Everyone as a list in the picture's place, for when the picture has no room for their names.
import { html, nothing, type TemplateResult } from "lit";
import { sortNames, t, text } from "../../api/messages.js";
import type { TripRow } from "../../generated/types.js";
import { tripMark } from "./parts.js";

/** Pressing a row does what tapping that person in the picture does. */
export function people(
  rows: TripRow[],
  current: number | null,
  picked: number[] | undefined,
  press: (person: number) => void,
): TemplateResult {
  const numbers = new Map(rows.map(([name], person) => [name, person]));
  const row = (name: string) => {
    const person = numbers.get(name) as number;
    const [, trip, title, number, coWorkers] = rows[person] as TripRow;
    const coWorker = (other: number) => {
      const [name, own, title] = rows[other] as TripRow;
      return html`<span ?data-clash=${own !== null && own === trip}>${tripMark(own, text(title))}<span>${name}</span></span> `;
    };
    return html`<li><button type="button" aria-current=${person === current} aria-pressed=${picked?.includes(person) ?? nothing}
      @click=${() => press(person)}>
      ${tripMark(trip)}<b>${name}</b> <span class="quiet">${number ? t("trips-person-in-cycle", { number }) : text(title)}</span>
      <small>${t("trips-worked-with")} ${coWorkers.length > 0 ? coWorkers.map(coWorker) : t("trips-nobody")}</small>
    </button></li>`;
  };
  return html`<ul class="cards people" tabindex="-1" aria-label=${t("trips-everyone")}>${sortNames([...numbers.keys()]).map(row)}</ul>`;
}
