// The groups as lists, in the picture's place. People are moved by dragging, by two taps or by keyboard.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { sortNames, t, text } from "../../../api/messages.js";
import type { GroupCommand, GroupPanel, TripList } from "../../../generated/types.js";
import { folded } from "../../shared/widgets.js";
import { tripMark } from "../parts.js";
import { partners } from "./tables.js";

/** `focus` is the name that should have the focus afterwards. */
export type Send = (command: GroupCommand, focus?: string) => void;

/** Only a name from this board can be dropped on it. */
const DRAGGED = "application/x-triptych-person";

/** More than this in one group are folded, and their names are not underlined. */
const FEW_CLASHES = 8;

/** Without `send`, it is only for reading. */
export function board(lists: TripList[], groups: GroupPanel, send: Send | undefined): TemplateResult {
  const { selected, clashes, clashCount } = groups;
  const [pinned, together] = [new Set(groups.pinned), partners(groups.together)];
  const clashing = new Set(clashCount > FEW_CLASHES * lists.length ? [] : clashes.flatMap(([, pair]) => pair));

  const person = (name: string) => {
    const others = together.get(name);
    const notes = [pinned.has(name) && t("groups-is-pinned"), others && t("groups-stays-with", { names: others })];
    const content = html`<span>${name}</span> ${notes.map((note) => (note ? html`<small>${note}</small> ` : nothing))}`;
    if (!send) return html`<li ?data-clash=${clashing.has(name)}><div>${content}</div></li>`;
    const onKey = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !/^([1-9]|Escape)$/.test(event.key)) return;
      event.stopPropagation();
      send(event.key === "Escape" ? "deselect" : { "move-to": [name, Number(event.key) - 1] }, name);
    };
    return html`<li draggable="true" ?data-clash=${clashing.has(name)}
      @dragstart=${(event: DragEvent) => event.dataTransfer?.setData(DRAGGED, name)}>
      <button type="button" data-name=${name} aria-pressed=${selected.includes(name)} @keydown=${onKey}
        @click=${() => send({ select: name })}>${content}</button>
    </li>`;
  };

  const card = ({ title, names, count }: TripList, trip: number) => {
    const [mover, second] = selected;
    const moveHere = (name: string) => send?.({ "move-to": [name, trip] }, name);
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      event.preventDefault();
      if (event.type === "drop") moveHere(event.dataTransfer.getData(DRAGGED));
    };
    const target =
      mover !== undefined && second === undefined && !names.includes(mover)
        ? html`<button type="button" part="button" class="primary" aria-label=${t("groups-move-to", { person: mover, group: title })}
            @click=${() => moveHere(mover)}>${t("groups-move-here")}</button>`
        : nothing;
    const own = clashes.filter(([group]) => group === trip);
    const said = own.map(([, [first, second]]) => html`<p class="clash">${t("groups-clash", { first, second })}</p>`);
    return html`<section role="group" aria-label=${text(title)} @dragover=${onDrag} @drop=${onDrag}>
      <div class="title"><p>${tripMark(trip)}<b>${text(title)}</b> <span class="quiet">(${text(count)})</span></p>${target}</div>
      <ul>${repeat(sortNames(names), (name) => name, person)}</ul>
      ${count > names.length ? html`<p class="quiet">${t("elements-more", { count: count - names.length })}</p>` : nothing}
      <div class="clashes">${own.length > FEW_CLASHES ? folded(t("groups-clashes", { count: own.length }), said) : said}</div>
    </section>`;
  };

  return html`<div class="cards" part="groups" tabindex="0" role="group" aria-label=${t("groups-board")}>
    ${lists.map(card)}
    ${clashCount > clashes.length ? html`<p class="quiet">${t("groups-more-clashes", { count: clashes.length })}</p>` : nothing}
  </div>`;
}
