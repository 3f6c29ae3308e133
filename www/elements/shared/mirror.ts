// The picture's targets as a list box, for screen readers.
import { html, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Mirrored } from "../../generated/types.js";

const id = ({ spot }: Mirrored): string => `spot-${spot.join("-")}`;

/** Pointers pass through the options, so a click on one comes from a screen reader. */
export function renderMirror(list: HTMLElement, mirrored: Mirrored[], press: (spot: Mirrored["spot"]) => void): void {
  const option = (target: Mirrored) => {
    const [left, top, width, height] = target.area;
    return html`<div id=${id(target)} role="option" aria-label=${target.name} aria-selected=${target.focused}
      .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`} @click=${() => press(target.spot)}></div>`;
  };
  render(repeat(mirrored, id, option), list);
  const focused = mirrored.find((target) => target.focused);
  list.role = focused ? "listbox" : "group";
  if (focused) list.setAttribute("aria-activedescendant", id(focused));
  else list.removeAttribute("aria-activedescendant");
}
