import assert from "node:assert/strict";
import { test } from "node:test";
import { limits, parseRoster, solveTrips } from "triptych-puzzles";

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
