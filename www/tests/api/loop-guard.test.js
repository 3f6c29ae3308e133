// The guard that <code-challenge> puts into a JavaScript program must change nothing else about it.
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { runnerImport } from "vite";
import { root } from "../../scripts/shell.js";

const { guardLoops } = (await runnerImport(join(root, "www/challenge/loop-guard.ts"), { configFile: false })).module;

/** Each program, and the line of the loop for each round that it makes. */
const PROGRAMS = [
  ["for (let i = 0; i < 2; i++) out.push(i)", [1, 1]],
  ["let i = 0\nwhile (i++ < 2);\nout.push(i)", [2, 2]],
  ["let i = 0\ndo out.push(i++) // once more\nwhile (i < 2)\nout.push(9)", [2, 2]],
  ["do while (out.length < 1) out.push(1); while (false)", [1, 1]],
  ["for (const a of [1, 2])\n  for (const b in { x: 1 })\n    out.push(a + b)\nout.push(0)", [1, 2, 1, 2]],
  ["rows: for (const a of [1, 2]) {\n  for (;;) continue rows\n}", [1, 2, 1, 2]],
  ["if (out.length) for (;;) break; else out.push('else')", []],
  ["for (const a of [1, 2]) if (a > 1) out.push(a); else out.push(-a)", [1, 1]],
  ["for (const a of [1]) /* a */ out.push(a) // b\nout.push(2)", [1]],
  ["out.push('for (;;) {}', `while (1) x`, /while (a) b/.source, { while: 1 }.while) // do {}", []],
];

test("every round of every loop reports its line, and the program does what it did", () => {
  for (const [code, expected] of PROGRAMS) {
    const run = (source) => {
      const [out, lines] = [[], []];
      new Function("out", "$triptychLoop", source)(out, (line) => lines.push(line));
      return { out, lines, length: source.split("\n").length };
    };
    assert.deepEqual(run(guardLoops(code)), { ...run(code), lines: expected }, code);
  }
});

test("code with a syntax error is left alone", () => {
  assert.equal(guardLoops("for (;;) { let x = (; }"), "for (;;) { let x = (; }");
});
