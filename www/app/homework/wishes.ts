// What a teacher may ask of a new puzzle, as a form and as a call to a generator.
import { html, type TemplateResult } from "lit";
import { attempt } from "../../api/attempt.js";
import { generateHand } from "../../api/dominoes.js";
import { PuzzleError, refusal } from "../../api/error.js";
import { t } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import { generateRoster } from "../../api/trips.js";
import { generateBoard } from "../../api/trominoes.js";
import { type Choices, checkbox, select } from "../../elements/shared/widgets.js";
import type { Kind } from "../puzzles.js";
import { viewOf } from "../states.js";
import { numberField } from "../widgets.js";
import { wishWords as words } from "./wording.js";

/** As the fields hold them. An empty number is left to the generator. */
export const OPEN_WISHES = {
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
export type Wishes = typeof OPEN_WISHES;

type Counted = "bones" | "fewest" | "people" | "groups" | "oddCycle" | "rows" | "cols";

/** More than anyone plays by hand. */
export const MOST = 1000;
const SETS = [3, 4, 5, 6, 7, 8, 9, 12].map((max) => [String(max), t("dominoes-set-name", { max })] as const);

/** The wishes that each puzzle takes, those that are chosen from a list first. */
export const WISHES: Record<Kind, (keyof Wishes)[]> = {
  dominoes: ["maxPips", "shape", "beyondCounting", "bones", "fewest"],
  trips: ["split", "people", "groups", "oddCycle"],
  trominoes: ["tiling", "rows", "cols"],
};

export const CHOICES: Partial<Record<keyof Wishes, Choices<string>>> = {
  maxPips: SETS,
  shape: [
    ["row", t("dominoes-row")],
    ["ring", t("dominoes-ring")],
  ],
  split: words.splits,
  tiling: words.tilings,
};

/** These say something about the answer. */
const SPOILERS: (keyof Wishes)[] = ["fewest", "beyondCounting", "split", "oddCycle", "tiling"];

const LABELS: Record<keyof Wishes, string> = {
  ...words,
  maxPips: t("dominoes-set"),
  shape: t("dominoes-shape-label"),
  split: words.answer,
  tiling: words.answer,
};

/** The label and the value of each wish, as the form shows them. */
export function wishesInWords(kind: Kind, wishes: Wishes, withSpoilers: boolean): [label: string, value: string][] {
  return WISHES[kind]
    .filter((name) => withSpoilers || !SPOILERS.includes(name))
    .map((name) => {
      const value = wishes[name];
      if (typeof value === "boolean") return [LABELS[name], value ? words.ticked : words.notTicked];
      return [LABELS[name], CHOICES[name]?.find(([each]) => each === value)?.[1] ?? (value.trim() || words.leftEmpty)];
    });
}

export function wishFields(kind: Kind, wishes: Wishes, change: (wishes: Partial<Wishes>) => void): TemplateResult {
  const number = (name: Counted, usual = words.any) =>
    numberField(words[name], wishes[name], (text) => change({ [name]: text }), usual);
  const choice = (name: "maxPips" | "shape" | "tiling") =>
    select(LABELS[name], CHOICES[name] ?? [], wishes[name], (value) => change({ [name]: value }));
  if (kind === "dominoes") {
    return html`${choice("maxPips")} ${choice("shape")}
      ${number("bones")} ${number("fewest")}
      ${checkbox(words.beyondCounting, wishes.beyondCounting, (beyondCounting) => change({ beyondCounting }))}`;
  }
  if (kind === "trips") {
    // Only a roster with no split has an odd cycle, so each of these two fields keeps the other true.
    return html`${number("people")} ${number("groups", "1")}
      ${select(words.answer, words.splits, wishes.split, (split) => change({ split, oddCycle: "" }))}
      ${numberField(words.oddCycle, wishes.oddCycle, (oddCycle) => change({ oddCycle, split: "no" }), wishes.split === "yes" ? words.none : words.any)}`;
  }
  return html`${number("rows")} ${number("cols")} ${choice("tiling")}`;
}

export function readWhole(label: string, text: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new PuzzleError(words.notWhole(label, text.trim(), least, most));
}

/** A choice that follows from the seed, with no pattern from one seed to the next. */
function pick(seed: number, choices: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b) >>> 16) % choices;
}

function generate(kind: Kind, wishes: Wishes, seed: number): State {
  const number = (name: Counted) => (wishes[name].trim() ? readWhole(words[name], wishes[name], 0, MOST) : undefined);
  const isPossible = (answer: string) => (answer === "either" ? pick(seed, 2) === 0 : answer === "yes");
  if (kind === "dominoes") {
    const rules = { maxPips: Number(wishes.maxPips), shape: wishes.shape as "row" | "ring" };
    const beyondCounting = wishes.beyondCounting || undefined;
    return generateHand({ seed, ...rules, bones: number("bones"), fewest: number("fewest"), beyondCounting }).state;
  }
  if (kind === "trips") {
    const [people, groups, oddCycle] = [number("people"), number("groups"), number("oddCycle")];
    const room = people === undefined ? MOST : people - (groups ?? 1) + 1;
    const hasSplit = isPossible(wishes.split) || (wishes.split === "either" && room < 3);
    // A triangle is seen at a glance.
    const usual = room < 5 ? 3 : room < 7 || pick(seed, 3) > 0 ? 5 : 7;
    return generateRoster({ seed, people, groups, oddCycle: hasSplit ? undefined : (oddCycle ?? usual) }).state;
  }
  const size = { seed, rows: number("rows"), cols: number("cols") };
  const board = attempt(() => generateBoard({ ...size, possible: isPossible(wishes.tiling) }));
  if (!(board instanceof PuzzleError)) return board.state;
  if (wishes.tiling === "either") return generateBoard(size).state;
  throw board;
}

/** Throws a `PuzzleError` if the wishes cannot be met by a puzzle that can be played. */
export function makePuzzle(kind: Kind, wishes: Wishes, seed: number): State {
  const state = generate(kind, wishes, seed);
  const { obstacle } = viewOf(state);
  if (obstacle) throw refusal("too-large", obstacle);
  return state;
}
