import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../../dist/node.js";
import { read } from "./manual.js";

const { checkState, generateHand, hint, makeState, readState, renderSVG, renderTikZ, solveDominoes } = api;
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
  refuses(() => checkState("hello"), "syntax", /not a Triptych puzzle/);
  refuses(() => checkState(42), "invalid", /must be text/);
});

test("every stored state, and the state after each hint, is made again from its fields", async () => {
  const stored = read("crates/play/tests/states-v1.txt").match(/^1\..*/gm);
  const states = stored.map((state) => makeState(readState(state)));
  for (const [at, state] of states.entries()) assert.equal(renderSVG(state), renderSVG(stored[at]));
  const made = [generateHand({ seed: 2 }), api.generateRoster({ seed: 2 }), api.generateBoard({ seed: 2 })];
  for (const { state } of made) states.push((await hint(state, { grade: 3 })).next);
  for (const state of states) assert.equal(makeState(JSON.parse(JSON.stringify(readState(state)))), state);
});

test("fields come back under the names and with the types of the properties", () => {
  const samples = [
    { puzzle: "dominoes", bones: "3-6 2-9", maxPips: 9, shape: "ring", supply: "set", mode: "watch", step: 3 },
    { puzzle: "trominoes", n: 2, hole: "0,0", numbers: true, mode: "play", withoutSolution: true, falseClaims: 2 },
    { puzzle: "trips", trips: 3, seats: [1, 1, 2], tripNames: ["A", "B", "C"], pinned: [["Ann", 1]], hints: 1 },
    { puzzle: "trips", swaps: "1", layout: "columns", places: "0,0,100,0,100,100" },
    { puzzle: "dominoes", bones: "1-1 2-2", answer: "1" },
  ];
  for (const sample of samples) {
    const state = makeState({ ...(sample.puzzle === "trips" && { pairs: "Ann-Bob, Bob-Cy" }), ...sample });
    const fields = readState(state);
    assert.deepEqual(fields, { ...fields, ...sample, moves: [] });
    assert.equal(makeState(fields), state);
  }
});

test("awkward names come back as they were", () => {
  const pairs = [
    ["Lee, Ann", "Bob-Cy"],
    ["1", "Name"],
    ["a\\n", "50%"],
  ];
  const state = makeState({ puzzle: "trips", pairs });
  assert.deepEqual(api.parseRoster(readState(state).pairs).pairs, pairs);
  assert.equal(makeState(readState(state)), state);
});

test("an unknown field and an illegal move are named", () => {
  const hand = { puzzle: "dominoes", bones: "3-6 6-4 4-2" };
  for (const name of ["colour", "max-pips", "n", "theme"])
    refuses(() => makeState({ ...hand, [name]: 6 }), "invalid", new RegExp(`“${name}” is not a setting`));
  const moves = ["right 3-6", "right 6-4", "right 4-2"];
  for (const bad of ["right 9-9", "fly", "", "take left;take left", 7])
    for (const at of [0, 1, 2])
      refuses(() => makeState({ ...hand, moves: moves.with(at, bad) }), "invalid", new RegExp(`^moves\\[${at}\\]`));
  refuses(() => makeState({ ...hand, moves, hints: -1 }), "invalid", /^hints must be/);
});

test("a link does wherever a state does", async () => {
  const { state } = generateHand({ seed: 8 });
  const wrapped = `${state.slice(0, 30)}%20${state.slice(30)}`;
  for (const link of [`https://example.org/a.b/#${state}`, `<file:///embed.html?theme=dark#${wrapped}>.`]) {
    for (const call of [checkState, hint, readState, renderSVG, renderTikZ])
      assert.deepEqual(await call(link), await call(state));
  }
  refuses(() => readState("https://example.org/#top"), "syntax", /not a Triptych puzzle/);
});
