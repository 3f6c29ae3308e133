// The picture's targets as a list box, for screen readers.
import { html, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { text } from "../../api/messages.js";
import type { AccessibleTarget } from "../../generated/types.js";

const id = ({ spot }: AccessibleTarget): string => `spot-${spot.join("-")}`;

/** Pointers pass through the options, so a click on one comes from a screen reader. */
export function renderTargets(
  list: HTMLElement,
  targets: AccessibleTarget[],
  press: (spot: AccessibleTarget["spot"]) => void,
): void {
  const option = (target: AccessibleTarget) => {
    const [left, top, width, height] = target.area;
    return html`<div id=${id(target)} role="option" aria-label=${text(target.name)} aria-selected=${target.focused}
      .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`} @click=${() => press(target.spot)}></div>`;
  };
  render(repeat(targets, id, option), list);
  const focused = targets.find((target) => target.focused);
  list.role = focused ? "listbox" : "group";
  if (focused) list.setAttribute("aria-activedescendant", id(focused));
  else list.removeAttribute("aria-activedescendant");
}
