import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTrips, fewestTrips, limits, parseRoster, solveTrips, tripSteps } from "triptych-puzzles";

test("a table gives the same roster however it was saved", () => {
  const text = "Name;Worked with\r\nJosé;Zoë\r\nZoë;Ann Lee\r\n";
  const saved = [
    text.normalize("NFD"),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.from(text, "latin1"),
  ];
  for (const input of saved) {
    const { people, pairs, reading, notes } = parseRoster(input);
    assert.deepEqual(people, ["José", "Zoë", "Ann Lee"]);
    assert.deepEqual(pairs.flat(), ["José", "Zoë", "Zoë", "Ann Lee"]);
    assert.deepEqual([reading, notes], [{ format: "pairs", header: true, delimiter: ";" }, []]);
  }
});

test("the choices of an ambiguous text are ready to pass back in", () => {
  assert.throws(
    () => parseRoster("a,b,c\nc,d"),
    ({ code, readings }) => {
      const answers = readings.map((reading) => `${reading.format} ${solveTrips("a,b,c\nc,d", reading).possible}`);
      assert.deepEqual([code, answers], ["ambiguous", ["teams false", "adjacency true"]]);
      return true;
    },
  );
});

test("a fault has its line and column", () => {
  assert.throws(() => parseRoster('a,b\né,"d'), { code: "syntax", line: 2, column: 3 });
});

test("text past a limit is refused", () => {
  const team = Array.from({ length: 5000 }, (_, at) => at).join(",");
  for (const [text, reading] of [
    [`p edge ${limits.people + 1} 0`],
    [`2 ${limits.pairs + 1}`, { format: "counted" }],
    [team, { format: "teams" }],
    ["(".repeat(limits.nesting + 1)],
    [`{"links":${"[".repeat(100_000)}`],
    [`graph ${"{".repeat(100_000)}`],
  ]) {
    assert.throws(() => parseRoster(text, reading), { code: "too-large" }, text.slice(0, 20));
  }
});

test("a long text arrives whole, wherever its first accent stands", () => {
  const lines = Array.from({ length: 20_000 }, (_, at) => `a${at},b${at >> 1}`).join("\n");
  for (const last of ["Zoe", "Zoë", "Zo😀"]) {
    const { people, pairs } = parseRoster(`${lines}\na0,${last}`);
    assert.deepEqual([people.length, pairs.length, pairs.at(-1)], [30_001, 20_001, ["a0", last]]);
  }
});

const WISHES = "Name,Avoid,Keep with\nAnn,Bob,Cy\nBob,,\nCy,,";

test("pairs to keep together are returned apart from the others", () => {
  const { people, pairs, together, reading } = parseRoster(WISHES);
  assert.deepEqual([people, pairs, together], [["Ann", "Bob", "Cy"], [["Ann", "Bob"]], [["Ann", "Cy"]]]);
  assert.deepEqual(reading.roles, ["person", "apart", "together"]);
  assert.deepEqual(parseRoster(WISHES, { roles: ["person", "apart", "ignore"] }).together, []);
});

test("the solvers refuse rules to keep together, and name planTrips", async () => {
  const check = (roster) => checkTrips(roster, [["Ann", "Cy"], ["Bob"]]);
  const rosters = [WISHES, Buffer.from(WISHES), parseRoster(WISHES), { pairs: [], together: [["Ann", "Cy"]] }];
  for (const solve of [solveTrips, tripSteps, fewestTrips, check]) {
    for (const roster of rosters) {
      await assert.rejects(async () => solve(roster), { code: "invalid", message: /planTrips/ });
    }
  }
});

test("the result of parseRoster is a roster", () => {
  const text = "Ann,Bob\nBob,Cy\nDee";
  assert.deepEqual(solveTrips(parseRoster(text)).trips, solveTrips(text).trips);
  assert.deepEqual(solveTrips(parseRoster(text)).trips.flat().sort(), ["Ann", "Bob", "Cy", "Dee"]);
});

test("names in arrays stay exact, with notes on those that look alike or are paired with themselves", () => {
  const { trips, notes } = solveTrips([
    ["Ann", "ann"],
    ["Bob", "Bob"],
  ]);
  assert.deepEqual(trips.flat().sort(), ["Ann", "Bob", "ann"]);
  assert.equal(notes.length, 2);
  assert.match(notes[0], /themselves.*“Bob”/);
  assert.match(notes[1], /look alike.*“ann”/);
});

test("bytes are read in the encoding that is named", () => {
  const bytes = Uint8Array.of(0xa3, 0x75, 0x6b, 0x2c, 0x45, 0x77, 0x61);
  assert.deepEqual(parseRoster(bytes, { encoding: "windows-1250" }).people, ["Łuk", "Ewa"]);
  assert.throws(() => parseRoster(bytes, { encoding: "klingon" }), { code: "invalid", message: /encoding/ });
});
