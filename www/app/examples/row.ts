import { html, type TemplateResult } from "lit";
import { t, text } from "../../api/messages.js";
import { button } from "../../elements/shared/widgets.js";
import type { Kind } from "../puzzles.js";
import { EXAMPLES } from "./index.js";

/** Buttons or, on a phone, one list. The styles choose. `after` follows the buttons. */
export function examplesRow(kind: Kind, take: (at: number) => void, after: unknown): TemplateResult {
  const names = EXAMPLES[kind].map(({ name }) => text(name));
  const list = ({ target }: Event) => target as HTMLSelectElement;
  const choose = (event: Event) => take(list(event).selectedIndex - 1);
  // The puzzle may be edited next, and then the name would be untrue.
  const forget = (event: Event) => Object.assign(list(event), { selectedIndex: 0 });
  return html`<div class="examples" role="group" aria-label=${t("app-examples")}>
    <span>${t("app-try")}</span>${names.map((name, at) => button(name, () => take(at)))}${after}
    <select aria-label=${t("app-try-one")} @change=${choose} @blur=${forget}>
      <option selected disabled>${t("app-examples")}</option>${names.map((name) => html`<option>${name}</option>`)}
    </select>
  </div>`;
}
