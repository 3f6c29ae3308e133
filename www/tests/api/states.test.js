import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../dist/node.js";

const { checkState, generateHand, hint, renderSVG, renderTikZ, solveDominoes } = api;
const refuses = (call, code, words) => assert.throws(call, { name: "PuzzleError", code, message: words });

test("a generated hand keeps its word, and the same seed gives the same one", () => {
  const { bones, state } = generateHand({ seed: 5, bones: 9, fewest: 2, maxPips: 9, shape: "ring" });
  assert.equal(bones.length, 9);
  assert.equal(solveDominoes(bones, { maxPips: 9, shape: "ring" }).fewest, 2);
  assert.equal(generateHand({ seed: 5, bones: 9, fewest: 2, maxPips: 9, shape: "ring" }).state, state);
  assert.equal(encodeURIComponent(state), state);
  refuses(() => generateHand({ seed: 1, fewest: 7 }), "invalid", /more than 6 extra dominoes/);
  refuses(() => generateHand({}), "invalid", /seed/);
  refuses(() => generateHand({ seed: 1, extras: 2 }), "invalid", /extras/);
});

test("only a hint of grade 3 gives the move, and following those ends at correct", async () => {
  let { state } = generateHand({ seed: 3, beyondCounting: true });
  const grades = await Promise.all([1, 2, 3].map((grade) => hint(state, { grade })));
  assert.equal(new Set(grades.map(({ message }) => message)).size, 3);
  assert.deepEqual(
    grades.map((given) => "next" in given),
    [false, false, true],
  );
  while (checkState(state).verdict === "incomplete") state = (await hint(state, { grade: 3 })).next;
  assert.equal(checkState(state).verdict, "correct");
  assert.equal((await hint(state)).status, "finished");
});

test("hints refuse bad options and obey an abort", async () => {
  const { state } = generateHand({ seed: 3 });
  for (const options of [{ grade: 0 }, { grade: 2.5 }, { level: 1 }, { timeLimitMs: -1 }, null]) {
    await assert.rejects(hint(state, options), { name: "PuzzleError", code: "invalid" });
  }
  await assert.rejects(hint(state, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("a figure has a shape for each pip, and no colour in black and white", () => {
  const { bones, state } = generateHand({ seed: 8, bones: 5 });
  const pips = bones.flat().reduce((sum, value) => sum + value);
  assert.equal(renderSVG(state).match(/<circle/g).length, pips);
  assert.equal(renderTikZ(state).match(/ circle\[/g).length, pips);
  const isGrey = (colour) => /^#(..)\1\1$/.test(colour);
  assert.ok(
    !renderSVG(state)
      .match(/#[0-9a-f]{6}/g)
      .every(isGrey),
  );
  assert.ok(
    renderSVG(state, { monochrome: true })
      .match(/#[0-9a-f]{6}/g)
      .every(isGrey),
  );
  refuses(() => renderSVG(state, { mono: true }), "invalid", /mono/);
});

test("whatever is not a whole state is refused by its cause", () => {
  const { state } = generateHand({ seed: 8 });
  refuses(() => checkState(state.slice(0, -3)), "invalid", /is damaged/);
  refuses(() => checkState(`9${state.slice(1)}`), "invalid", /newer version/);
  refuses(() => checkState("hello"), "syntax", /not a Triptych link/);
  refuses(() => checkState(42), "invalid", /must be text/);
});
