// Makes a puzzle with the options that a teacher chose.
import { attempt } from "../../api/attempt.js";
import { generateHand } from "../../api/dominoes.js";
import { PuzzleError, refusal } from "../../api/error.js";
import type { State } from "../../api/states.js";
import { generateRoster } from "../../api/trips.js";
import { generateBoard } from "../../api/trominoes.js";
import type { Kind } from "../puzzles.js";
import { viewOf } from "../states.js";
import { LABELS, MAX_NUMBER, type NumberOption, type Options, parseWhole } from "./options.js";

/** The limit of `generateBoard`. */
const LONGEST_SIDE = 32;

/** A choice that follows from the seed, with no pattern from one seed to the next. */
function pick(seed: number, choices: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b) >>> 16) % choices;
}

function generate(kind: Kind, options: Options, seed: number): State {
  const values = Number(options.maxPips) + 1;
  const number = (name: NumberOption) => {
    const typed = options[name].trim();
    if (!typed) return undefined;
    // The generators say best what is wrong with a number that is only a little out of range.
    if (/^\d{1,3}$/.test(typed)) return Number(typed);
    const [min, max] =
      kind === "trominoes" ? [1, LONGEST_SIDE] : [0, kind === "trips" ? MAX_NUMBER : (values * (values + 1)) / 2];
    return parseWhole(LABELS[name], typed, min, max);
  };
  const isPossible = (answer: string) => (answer === "either" ? pick(seed, 2) === 0 : answer === "yes");
  if (kind === "dominoes") {
    const rules = { maxPips: Number(options.maxPips), shape: options.shape as "row" | "ring" };
    const beyondCounting = options.beyondCounting || undefined;
    return generateHand({ seed, ...rules, bones: number("bones"), fewest: number("fewest"), beyondCounting }).state;
  }
  if (kind === "trips") {
    const [people, groups, oddCycle] = [number("people"), number("groups"), number("oddCycle")];
    const room = people === undefined ? MAX_NUMBER : people - (groups ?? 1) + 1;
    const hasSplit = isPossible(options.split) || (options.split === "either" && room < 3);
    // A triangle is seen at a glance.
    const usual = room < 5 ? 3 : room < 7 || pick(seed, 3) > 0 ? 5 : 7;
    return generateRoster({ seed, people, groups, oddCycle: hasSplit ? undefined : (oddCycle ?? usual) }).state;
  }
  const size = { seed, rows: number("rows"), cols: number("cols") };
  const board = attempt(() => generateBoard({ ...size, possible: isPossible(options.tiling) }));
  if (!(board instanceof PuzzleError)) return board.state;
  if (options.tiling === "either") return generateBoard(size).state;
  throw board;
}

/** Throws a `PuzzleError` if the options cannot be met by a puzzle that can be played. */
export function makePuzzle(kind: Kind, options: Options, seed: number): State {
  const state = generate(kind, options, seed);
  const { obstacle } = viewOf(state);
  if (obstacle) throw refusal("too-large", obstacle);
  return state;
}
