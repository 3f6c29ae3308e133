// A good call of every public function, and every way of spoiling one part of it.
import * as api from "triptych-puzzles";

/** Each of these is tried in every place, and must be refused wherever the place does not say that it takes it. */
const STRAYS = {
  undefined: undefined,
  null: null,
  true: true,
  1: 1,
  1.5: 1.5,
  "-1": -1,
  NaN: Number.NaN,
  Infinity: Number.POSITIVE_INFINITY,
  // This one is 1 when it wraps round.
  "2^32 + 1": 2 ** 32 + 1,
  "2^53": 2 ** 53,
  "1e300": 1e300,
  "1n": 1n,
  '"1"': "1",
  "a symbol": Symbol("stray"),
  "a function": () => {},
  "{}": {},
  "{ stray }": { stray: 1 },
  "[]": [],
  "[null]": [null],
  "a vast array": new Array(2 ** 32 - 1),
  "a Map": new Map([["seed", 1]]),
  "a Set": new Set([[1, 2]]),
  "a date": new Date(0),
  "a promise": Promise.resolve({}),
  "a signal": new AbortController().signal,
  "an ArrayBuffer": new ArrayBuffer(8),
  "a Float64Array": Float64Array.of(0, 1),
};
const FINITE = ["1", "1.5", "-1", "2^32 + 1", "2^53", "1e300"];

/** A place in a call. `wrong` holds `[label, value]`, and `keys` the options of an object. */
function place(good, takes = [], spoiled = []) {
  return { good, wrong: [...Object.entries(STRAYS).filter(([label]) => !takes.includes(label)), ...spoiled] };
}

const optional = (part) => ({ ...part, wrong: part.wrong.filter(([label]) => label !== "undefined") });

const spoilEach = (parts) =>
  parts.flatMap((part, at) =>
    part.wrong.map(([label, value]) => [`[${at}] ${label}`, parts.map(({ good }) => good).with(at, value)]),
  );

function tuple(...parts) {
  const good = parts.map((part) => part.good);
  const lengths = [
    ["one too few", good.slice(1)],
    ["one too many", [...good, good[0]]],
  ];
  return place(good, [], [...lengths, ...spoilEach(parts)]);
}

const list = (item, takes = []) => place([item.good], ["[]", ...takes], spoilEach([item]));

function object(fields, takes = []) {
  const good = Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, part.good]));
  const spoiled = Object.entries(fields).flatMap(([key, part]) =>
    part.wrong.map(([label, value]) => [`.${key} ${label}`, { ...good, [key]: value }]),
  );
  return { ...place(good, takes, [["an unknown key", { ...good, stray: 1 }], ...spoiled]), keys: Object.keys(fields) };
}

const allOptional = (fields) => Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, optional(part)]));
const options = (fields) => object(allOptional(fields), ["undefined", "{}"]);
const wish = (fields) => object({ seed: place(1, ["1", "2^32 + 1"]), ...allOptional(fields) });

/** A value that has several forms. The first is the good one. */
const either = (first, ...others) => ({
  good: first.good,
  wrong: [...first.wrong, ...others.flatMap(({ wrong }) => wrong.filter(([label]) => !(label in STRAYS)))],
});

const whole = (good) => place(good, ["1"]);
const flag = (good) => place(good, ["true"]);
const word = (good) => place(good, [], [["in capitals", good.toUpperCase()]]);

const signal = place(STRAYS["a signal"], ["a signal"]);
const job = { signal, onProgress: place(() => {}, ["a function"]) };
const timed = { signal, timeLimitMs: place(1000, [...FINITE.filter((label) => label !== "-1"), "Infinity"]) };

const bone = tuple(whole(1), whole(2));
const hand = list(bone);
const rules = { maxPips: whole(6), shape: word("row"), supply: word("set") };

const person = (good) => place(good, [...FINITE, '"1"']);
const pair = tuple(person("Ann"), person("Bob"));
const roster = either(list(pair, ['"1"']), object({ people: optional(list(person("Cy"))), pairs: list(pair) }));
const reading = {
  format: word("pairs"),
  header: flag(false),
  delimiter: place(",", ['"1"']),
  columns: tuple(whole(0), whole(1)),
  // It cannot go with `columns`, so the good call leaves it out.
  roles: { ...list(word("person")), good: undefined },
  exactNames: flag(false),
  encoding: place("utf-8"),
};

const square = (row, col) => tuple(whole(row), whole(col));
const board = object({ rows: whole(2), cols: whole(2), hole: optional(square(0, 0)) });
/** A square that is off the board is a wrong answer, and no wrong argument. */
const offered = (row, col) =>
  tuple(
    ...[row, col].map((good) =>
      place(
        good,
        FINITE.filter((label) => label !== "1.5"),
      ),
    ),
  );
const placed = list(tuple(offered(0, 1), offered(1, 0), offered(1, 1)));

const { state: hand1 } = api.generateHand({ seed: 1, bones: 2 });
const state = place(hand1, [], [["cut short", hand1.slice(0, -1)]]);
const figure = options({ monochrome: flag(true) });

const ARGUMENTS = {
  fewestNeeded: [hand],
  solveDominoes: [hand, options(rules)],
  countChains: [hand, options({ maxPips: rules.maxPips, ...job })],
  checkChain: [hand, list(bone), options(rules)],
  dominoSteps: [hand, options(rules)],
  generateHand: [wish({ ...rules, bones: whole(2), fewest: whole(0), beyondCounting: flag(false) })],

  parseRoster: [place("Ann,Bob", ['"1"']), options(reading)],
  solveTrips: [roster, options({ ...reading, balance: flag(true) })],
  countSplits: [roster, options(reading)],
  allSplits: [roster, options(reading)],
  splitGraph: [whole(2), place(Uint32Array.of(0, 1), [], [["an Int32Array", Int32Array.of(0, 1)]])],
  fewestLeftHome: [roster, options({ ...reading, ...job, ...timed })],
  fewestTrips: [roster, options({ ...reading, ...job, ...timed })],
  planTrips: [
    roster,
    options({
      ...reading,
      ...job,
      ...timed,
      trips: place(2),
      seats: either(whole(2), tuple(whole(2), whole(2))),
      together: list(tuple(place("Ann"), place("Bob"))),
      pinned: list(tuple(place("Ann"), whole(0))),
      seed: place(1, ["1", "2^32 + 1"]),
    }),
  ],
  checkTrips: [roster, tuple(list(person("Ann")), list(person("Bob"))), options(reading)],
  checkOddCycle: [roster, list(person("Ann")), options(reading)],
  tripSteps: [roster, options({ ...reading, method: word("dfs") })],
  generateRoster: [wish({ people: whole(4), groups: whole(1), oddCycle: place(3) })],

  tileBoard: [whole(2), square(0, 0)],
  trominoAt: [whole(2), square(0, 0), square(3, 3)],
  tileRectangle: [board],
  countTilings: [board, options(job)],
  completeTiling: [board, placed, options(timed)],
  checkTiling: [board, placed],
  trominoSteps: [board, options({ method: word("levels") })],
  generateBoard: [wish({ rows: whole(2), cols: whole(3), possible: flag(true) })],

  // A program that is wrong at once keeps this quick.
  judge: [word("dominoes"), place(() => -1, ["a function"]), options({ ...job, seed: place(1, ["1", "2^32 + 1"]) })],

  makeState: [
    {
      // Its keys are the session's settings, which states.test.js covers.
      ...object({
        puzzle: place("trips"),
        pairs: place("Ann-Bob", ["undefined", "null", '"1"', "[]"]),
        balance: place(true, ["undefined", "null", "true"]),
        moves: place(["a0"], ["undefined", "null", "[]"]),
      }),
      keys: undefined,
    },
  ],
  readState: [state],
  checkState: [state],
  hint: [state, options({ ...timed, grade: whole(3) })],
  renderSVG: [state, figure],
  renderTikZ: [state, figure],
};

/** For each function to `call`: `good` arguments, `wrong` ones as `[label, arguments]`, and the `keys` of each that is an object. */
export const CALLS = Object.entries(ARGUMENTS).map(([name, parts]) => ({
  name,
  call: Reflect.get(api, name),
  good: parts.map(({ good }) => good),
  wrong: spoilEach(parts),
  keys: parts.map(({ keys }) => keys),
}));
