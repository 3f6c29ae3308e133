// What a teacher may ask of a new puzzle.
import { refusal } from "../../api/error.js";
import { msg, t, text } from "../../api/messages.js";
import type { Choices } from "../../elements/shared/widgets.js";
import type { Message } from "../../generated/types.js";
import type { Kind } from "../puzzles.js";

/** As they are typed in the form. An empty number is left to the generator. */
export const DEFAULT_OPTIONS = {
  maxPips: "6",
  shape: "row",
  bones: "",
  fewest: "",
  beyondCounting: false,
  people: "",
  groups: "",
  split: "either",
  oddCycle: "",
  rows: "",
  cols: "",
  tiling: "either",
};
export type Options = typeof DEFAULT_OPTIONS;

export type NumberOption = "bones" | "fewest" | "people" | "groups" | "oddCycle" | "rows" | "cols";

/** More than anyone plays by hand. */
export const MAX_NUMBER = 1000;
const SETS = [3, 4, 5, 6, 7, 8, 9, 12];

/** The options that each puzzle takes, those that are chosen from a list first. */
export const OPTION_NAMES: Record<Kind, (keyof Options)[]> = {
  dominoes: ["maxPips", "shape", "beyondCounting", "bones", "fewest"],
  trips: ["split", "people", "groups", "oddCycle"],
  trominoes: ["tiling", "rows", "cols"],
};

/** For an option that is chosen from a list. Printed codes depend on the order. */
export function choicesOf(name: keyof Options): Choices<string> | undefined {
  const either = ["either", t("app-option-either")] as const;
  switch (name) {
    case "maxPips":
      return SETS.map((max) => [String(max), t("dominoes-set-name", { max })]);
    case "shape":
      return [
        ["row", t("dominoes-row")],
        ["ring", t("dominoes-ring")],
      ];
    case "split":
      return [["yes", t("app-option-split")], ["no", t("app-option-no-split")], either];
    case "tiling":
      return [["yes", t("app-option-tiling")], ["no", t("app-option-no-tiling")], either];
    default:
      return undefined;
  }
}

/** These say something about the answer. */
const SPOILERS: (keyof Options)[] = ["fewest", "beyondCounting", "split", "oddCycle", "tiling"];

export const LABELS: Record<keyof Options, Message> = {
  maxPips: msg("dominoes-set"),
  shape: msg("dominoes-shape-label"),
  bones: msg("app-option-dominoes"),
  fewest: msg("app-option-fewest"),
  beyondCounting: msg("app-option-beyond-counting"),
  people: msg("app-option-people"),
  groups: msg("app-option-components"),
  split: msg("app-option-answer"),
  oddCycle: msg("app-option-odd-cycle"),
  rows: msg("app-option-rows"),
  cols: msg("app-option-columns"),
  tiling: msg("app-option-answer"),
};

/** The label and the value of each option, as the form shows them. */
export function describeOptions(kind: Kind, options: Options, withSpoilers: boolean): [label: string, value: string][] {
  return OPTION_NAMES[kind]
    .filter((name) => withSpoilers || !SPOILERS.includes(name))
    .map((name) => {
      const value = options[name];
      const typed = typeof value === "boolean" ? value && t("app-yes") : value.trim();
      const chosen = choicesOf(name)?.find(([each]) => each === value)?.[1];
      return [text(LABELS[name]), chosen ?? (typed || t("app-option-not-set"))];
    });
}

export function parseWhole(label: Message, typed: string, min: number, max: number): number {
  const found = typed.trim();
  const value = /^\d+$/.test(found) ? Number(found) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw refusal(
    "invalid",
    found ? msg("app-not-whole", { label, min, max, found }) : msg("app-number-missing", { label, min, max }),
  );
}
