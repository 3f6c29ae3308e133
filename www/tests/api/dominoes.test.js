import assert from "node:assert/strict";
import { test } from "node:test";
import { checkChain, countChains, dominoSteps, fewestNeeded, PuzzleError, solveDominoes } from "../../../dist/node.js";

const FOUR = "3-6 2-4 4-6 1-1";
const SIX = "0-1 0-2 0-3 1-2 1-3 2-3";

function fullSet(top) {
  const bones = [];
  for (let low = 0; low <= top; low++) for (let high = low; high <= top; high++) bones.push([low, high]);
  return bones;
}

function refusal(code, words) {
  return (error) => {
    assert.ok(error instanceof PuzzleError);
    assert.equal(error.code, code);
    assert.match(error.message, words);
    return true;
  };
}

test("a hand may be one text, or an array of texts and pairs", () => {
  const result = solveDominoes(FOUR);
  assert.deepEqual(solveDominoes(["(3,6)", [2, 4], "4|6", [1, 1]]), result);
  assert.deepEqual(solveDominoes('{"(3,6)","(2,4)","(4,6)","(1,1)"}'), result);
  assert.deepEqual([fewestNeeded(FOUR), fewestNeeded(SIX), fewestNeeded([]), fewestNeeded("")], [1, 2, 0, 0]);
});

test("an answer has its extras, its chain and its reason, and survives JSON", () => {
  const result = solveDominoes(SIX);
  assert.deepEqual([result.possible, result.fewest, result.extras.length, result.chain.length], [true, 2, 2, 8]);
  assert.ok(result.chain.slice(1).every((bone, at) => bone[0] === result.chain[at][1]));
  assert.equal(result.reason.kind, "pairing");
  assert.deepEqual(result.reason.survey, { groups: [[0, 1, 2, 3]], odd: [0, 1, 2, 3], runs: 2, bound: 1 });
  assert.match(result.reason.message, /already in the hand/);
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
});

test("each rule changes the answer", () => {
  assert.equal(solveDominoes(SIX, { supply: "unlimited" }).fewest, 1);
  assert.equal(solveDominoes(SIX, { shape: "ring" }).fewest, 4);
  const { reason, ...rest } = solveDominoes(SIX, { maxPips: 3 });
  assert.deepEqual([rest, reason.kind], [{ possible: false }, "stranded"]);
});

test("the largest hand is solved and checked, and one more bone is refused", () => {
  const bones = Array.from({ length: 100_000 }, (_, at) => [at % 22, at % 22]);
  const rules = { maxPips: 21, supply: "unlimited" };
  const { fewest, chain } = solveDominoes(bones, rules);
  assert.deepEqual([fewest, checkChain(bones, chain, rules).verdict], [21, "correct"]);
  assert.throws(() => solveDominoes([...bones, [0, 0]], rules), refusal("too-large", /100,000/));
});

test("bad input says what and where", () => {
  for (const [bones, rules, code, words] of [
    [null, undefined, "invalid", /text such as/],
    [[[1.5, 2]], undefined, "invalid", /bones\[0\].*1\.5/],
    [["1-2", [257, 2]], undefined, "invalid", /bones\[1\].*257/],
    [[[1, 2, 3]], undefined, "invalid", /two values/],
    [["1-2", "3-"], undefined, "syntax", /bones\[1\].*half of a domino/],
    [[[1, 7]], undefined, "invalid", /double-7/],
    [["1-2", [2, 1]], undefined, "invalid", /dominoes 1 and 2/],
    ["1-2", { maxpips: 9 }, "invalid", /maxPips/],
    ["1-2", { shape: "loop" }, "invalid", /“ring”/],
    ["1-2", { maxPips: 22 }, "too-large", /21/],
  ]) {
    assert.throws(() => solveDominoes(bones, rules), refusal(code, words));
    assert.throws(() => dominoSteps(bones, rules), refusal(code, words));
    assert.throws(() => checkChain(bones, [], rules), refusal(code, words));
  }
  assert.throws(() => fewestNeeded("1-2\n3-4 5"), { code: "syntax", line: 2, column: 5 });
});

test("a chain is judged, and a broken rule is named with its place", () => {
  const chain = (text) => text.split(" ").map((bone) => [...bone].map(Number));
  const judge = (text) => {
    const { message, ...rest } = checkChain(FOUR, chain(text));
    assert.ok(message);
    return rest;
  };
  assert.deepEqual(judge("36 64 42 21 11"), { verdict: "correct" });
  assert.deepEqual(judge("36 64 42 25 51 11"), { verdict: "not-fewest" });
  assert.deepEqual(judge("36 64"), { verdict: "incomplete" });
  assert.deepEqual(judge("36 46"), { verdict: "wrong", rule: "ends-differ", at: 1 });
  assert.deepEqual(judge("36 64 47"), { verdict: "wrong", rule: "outside-set", at: 2 });
  assert.throws(() => checkChain(FOUR, [[3, -6]]), refusal("invalid", /chain\[0\]/));
});

test("rows are counted exactly, with progress to the end", async () => {
  let last;
  const onProgress = (progress) => {
    last = progress;
  };
  assert.equal(await countChains(fullSet(6), { onProgress }), 7_959_229_931_520n);
  assert.ok(last.total > 0 && last.done === last.total);
  assert.equal(await countChains("20-21 21-21", { maxPips: 21 }), 2n);
  assert.equal(await countChains(SIX), 0n);
});

test("a count rejects when it is refused or aborted", async () => {
  await assert.rejects(countChains(fullSet(7), { maxPips: 7 }), refusal("too-large", /28/));
  await assert.rejects(countChains("1-2 2-1"), refusal("invalid", /twice/));
  await assert.rejects(countChains("1-2", { shape: "ring" }), refusal("invalid", /shape/));
  await assert.rejects(countChains("1-2", { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("the steps pass through every phase and end in the solver's answer", () => {
  const steps = [...dominoSteps(SIX)];
  const phases = [...new Set(steps.map((step) => step.phase))];
  assert.deepEqual(phases, ["graph", "groups", "counting", "pairing", "extras", "walk", "answer"]);
  const extras = steps.filter((step) => step.kind === "extra").map((step) => step.bone);
  assert.deepEqual(extras, solveDominoes(SIX).extras);
  assert.deepEqual(JSON.parse(JSON.stringify(steps)), steps);
  assert.equal([...dominoSteps(SIX, { maxPips: 3 })].at(-1).kind, "impossible");
});
