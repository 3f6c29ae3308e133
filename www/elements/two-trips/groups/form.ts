// The number of groups, their seats and their names.
import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../../api/messages.js";
import { toText } from "../../shared/settings.js";
import type { TwoTripsElement } from "../../types.js";

type Values = Pick<TwoTripsElement, "seats" | "tripNames">;

/** A list as its property or its attribute has it, with commas between the items. */
function listed(value: unknown): string {
  const text = toText(value) ?? "";
  try {
    return [JSON.parse(text)].flat().join(", ");
  } catch {
    return text;
  }
}

/** A valid number takes effect at once. A list waits until it is finished, as half of "53, 70" would move people. */
export function groupForm(count: number, values: Values, edit: (properties: object) => void): TemplateResult {
  const field = (label: string, value: string, take: (text: string) => object, placeholder?: string) => {
    const onEdit = ({ type, target }: Event & { target: HTMLInputElement }) => {
      if (type === "change" || (target.valueAsNumber && target.validity.valid)) edit(take(target.value.trim()));
    };
    return html`<label class="field"><span>${label}</span><input type=${placeholder ? "text" : "number"} min=${placeholder ? nothing : 2}
      max=${placeholder ? nothing : 100} placeholder=${placeholder ?? nothing} autocomplete="off" .value=${value}
      @input=${onEdit} @change=${onEdit} /></label>`;
  };
  const names = (text: string) => ({ tripNames: text ? text.split(",").map((name) => name.trim()) : undefined });
  return html`<div class="group-form">
    ${field(t("groups-count"), String(count), (trips) => ({ trips: /^\d+$/.test(trips) ? Number(trips) : trips }))}
    ${field(t("groups-seats"), listed(values.seats), (seats) => ({ trips: count, seats: seats || undefined }), t("groups-seats-placeholder"))}
    ${field(t("groups-names"), listed(values.tripNames), names, t("groups-names-placeholder"))}
  </div>`;
}
