// The fields that New puzzle and Worksheet share.
import { html, type TemplateResult } from "lit";
import { t, text } from "../../api/messages.js";
import { checkbox, select } from "../../elements/shared/widgets.js";
import type { Kind } from "../puzzles.js";
import { numberField } from "../widgets.js";
import { choicesOf, LABELS, type NumberOption, type Options } from "./options.js";

export function optionFields(
  kind: Kind,
  options: Options,
  change: (options: Partial<Options>) => void,
): TemplateResult {
  const number = (name: NumberOption, usual = t("app-option-any")) =>
    numberField(text(LABELS[name]), options[name], (typed) => change({ [name]: typed }), usual);
  const choice = (name: "maxPips" | "shape" | "tiling") =>
    select(text(LABELS[name]), choicesOf(name) ?? [], options[name], (value) => change({ [name]: value }));
  if (kind === "dominoes") {
    return html`${choice("maxPips")} ${choice("shape")}
      ${number("bones")} ${number("fewest")}
      ${checkbox(text(LABELS.beyondCounting), options.beyondCounting, (beyondCounting) => change({ beyondCounting }))}`;
  }
  if (kind === "trips") {
    // Only a roster with no split has an odd cycle, so each of these two fields updates the other.
    return html`${number("people")} ${number("groups", "1")}
      ${select(text(LABELS.split), choicesOf("split") ?? [], options.split, (split) => change({ split, oddCycle: "" }))}
      ${numberField(text(LABELS.oddCycle), options.oddCycle, (oddCycle) => change({ oddCycle, split: "no" }), options.split === "yes" ? t("app-option-none") : t("app-option-any"))}`;
  }
  return html`${number("rows")} ${number("cols")} ${choice("tiling")}`;
}
