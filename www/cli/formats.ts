// Each puzzle's standard input and output.
import { stripVTControlCharacters } from "node:util";
import { fewestNeeded } from "../api/dominoes.js";
import type { InputOf, Puzzle } from "../api/judge/problem.js";
import { range } from "../api/judge/random.js";
import { toRoster } from "../api/judge/trips.js";
import { msg } from "../api/messages.js";
import { solveTrips } from "../api/trips.js";
import { tileBoard } from "../api/trominoes.js";
import type { Message } from "../generated/types.js";

/** The answer as a function would have returned it. `note` says how it was found, where that could be a surprise. */
type Reading = { output: unknown; note?: Message } | { unreadable: Message };

interface Format<Input> {
  /** The lines of standard input. */
  input(input: Input): unknown[][];
  /** The lines of one right output. */
  answer(input: Input): unknown[][];
  /** How it reads never depends on which answer is right. */
  read(text: string, input: Input): Reading;
}

const WORD = /\p{L}{2}/u;
const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/g;
/** Such as "Took 15 ms" or "Time: 0.02". */
const TIMING =
  /(?<![\d.])[\d.]+(?:e-\d+)? ?(?:[mnµμu]?s|secs?|(?:milli|micro|nano)?seconds?)\b|\b(?:time|elapsed)\b[ a-z()]{0,20}[:=] *[\d.e-]+/gi;

/** For a person whom a dictionary leaves out. Programs print it too, for a person whom they never reached. */
const NO_TRIP = -1;

const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(Number);

function readNumber(text: string): Reading {
  const numbers = numbersIn(text.replace(TIMING, ""));
  if (numbers.length === 0) return { unreadable: msg("cli-no-number") };
  return { output: numbers.at(-1), ...(numbers.length > 1 && { note: msg("cli-last-number") }) };
}

/** Each person's trip, from the last lines that have numbers. */
function tripsIn(text: string, people: number): number[] {
  // A dictionary from each person to a trip, in any order.
  const entries = /\{([^{}]*)\}\s*$/.exec(text)?.[1]?.split(",").map(numbersIn) ?? [];
  const tripOf = new Map(entries.filter((entry) => entry.length === 2) as [number, number][]);
  if (tripOf.size > 0) return range(1, people).map((person) => tripOf.get(person) ?? NO_TRIP);
  const lines = text.split("\n").filter((line) => /\d/.test(line));
  // "Person 1: trip 2", a line for each person.
  const ends = lines.slice(-people).map((line) => numbersIn(line).slice(-2));
  if (ends.length === people && ends.every((end, at) => end.length === 2 && end[0] === at + 1)) {
    return ends.map(([, trip]) => trip as number);
  }
  // "Trip 2", a line for each person.
  const words = lines.slice(-people).map((line) => line.replace(NUMBER, "").trim());
  const lastWords = words.at(-1) ?? "";
  if (words.length === people && WORD.test(lastWords) && words.every((each) => each.endsWith(lastWords))) {
    return ends.map((end) => end.at(-1) as number);
  }
  // Otherwise a list, on one line or several. A word or a colon before it ends a prompt or a title.
  let found: number[] = [];
  for (const line of lines.reverse()) {
    const parts = line.split(/[\p{L}:=]/u);
    const list = parts.findLast((part) => /\d/.test(part)) ?? "";
    const digits = list.trim();
    const isPacked = digits.length === people && /^[012]+$/.test(digits);
    found = [...(isPacked ? Array.from(digits, Number) : numbersIn(list)), ...found];
    if (found.length >= people || list !== parts[0]) break;
  }
  return found;
}

function readTrips(printed: string, [people]: InputOf<"trips">): Reading {
  const parts = printed.replace(TIMING, "").split(/\bimpossible\b/i);
  const trips = tripsIn(parts.at(-1) as string, people);
  const stray = trips.find((trip) => ![0, 1, 2, NO_TRIP].includes(trip));
  if (trips.length === people && stray === undefined) {
    // Trips 0 and 1 will do. Beside a 2, though, 0 is a person who was never placed.
    const labels = trips.includes(0) && !trips.includes(2) ? [0, 1] : [1, 2];
    return { output: labels.map((label) => range(1, people).filter((person) => trips[person - 1] === label)) };
  }
  if (parts.length > 1) return { output: null };
  if (stray === undefined || trips.length !== people) {
    return { unreadable: msg("cli-trip-count", { count: trips.length, people }) };
  }
  return { unreadable: msg("cli-trip-number", { person: trips.indexOf(stray) + 1, trip: `${stray}` }) };
}

/** The checker reads printed grids. On a 2 × 2 board a short sentence can pass for a row, so sentences go first. */
function readGrid(text: string, [n]: InputOf<"trominoes">): Reading {
  const side = 2 ** n;
  // Lines are emptied and not removed, which keeps the line numbers in an error.
  const rows = text.split("\n").map((line) => {
    const row = WORD.test(line) ? line.replace(TIMING, "").replace(/^.*[:?]/, "") : line;
    const labels = row.match(/[^\s,|[\]]+/g) ?? [];
    const isPacked = labels.length === 1 && labels[0].length === side;
    return /[\p{L}\d]/u.test(row) && (isPacked || (labels.length > 1 && !WORD.test(row))) ? row : "";
  });
  // If the count differs, perhaps the labels are words themselves.
  return { output: rows.filter(Boolean).length === side ? rows.join("\n") : text };
}

const FORMATS: { [Name in Puzzle]: Format<InputOf<Name>> } = {
  dominoes: {
    input: ([bones]) => [[bones.length], ...bones],
    answer: ([bones]) => [[fewestNeeded(bones)]],
    read: readNumber,
  },
  trips: {
    input: ([people, pairs]) => [[people, pairs.length], ...pairs],
    answer(input) {
      const solution = solveTrips(toRoster(input));
      if (!solution.possible) return [["IMPOSSIBLE"]];
      return [range(1, input[0]).map((person) => (solution.trips[0].includes(person) ? 1 : 2))];
    },
    read: readTrips,
  },
  trominoes: {
    input: (input) => [input],
    answer([n, row, col]) {
      const { cols, cells } = tileBoard(n, [row, col]);
      return range(0, cols - 1).map((line) => [...cells.subarray(line * cols, (line + 1) * cols)]);
    },
    read: readGrid,
  },
};

const asText = (lines: unknown[][]): string => lines.map((line) => `${line.join(" ")}\n`).join("");

export function inputText<Name extends Puzzle>(puzzle: Name, input: InputOf<Name>): string {
  return asText(FORMATS[puzzle].input(input));
}

export function answerText<Name extends Puzzle>(puzzle: Name, input: InputOf<Name>): string {
  return asText(FORMATS[puzzle].answer(input));
}

export function readOutput<Name extends Puzzle>(puzzle: Name, input: InputOf<Name>, printed: string): Reading {
  const text = stripVTControlCharacters(printed).replace(/\r\n?/g, "\n");
  return text.trim() ? FORMATS[puzzle].read(text, input) : { unreadable: msg("cli-no-output") };
}
