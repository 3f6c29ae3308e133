// Euler's question, and figures of the graph.
import assert from "node:assert/strict";
import test from "node:test";
import * as api from "../../../dist/node.js";

const BRIDGES = "0-3 0-3 2-3 2-3 1-3 0-1 1-2";
const none = { supply: "none" };
const state = (fields) => api.makeState({ puzzle: "dominoes", bones: BRIDGES, ...none, ...fields });

test("with no extras, the reason is the odd values or the components", () => {
  for (const [bones, shape, words] of [
    [BRIDGES, "row", /0, 1, 2 and 3 appear an odd number of times.*a row has only two ends/],
    ["1-2 2-3", "ring", /1 and 3 appear an odd number of times.*a ring has no ends/],
    ["1-2 2-1 3-3", "row", /2 connected components.*cannot cross/],
  ]) {
    const { reason, ...rest } = api.solveDominoes(bones, { ...none, shape });
    assert.deepEqual([rest, reason.kind], [{ possible: false }, "not-eulerian"]);
    assert.match(reason.message, words);
    const steps = [...api.dominoSteps(bones, { ...none, shape })].map((step) => step.kind);
    assert.deepEqual(steps.slice(-2), ["odd", "impossible"]);
  }
});

test("one bridge more makes a chain, which may use nothing else", () => {
  const bones = `${BRIDGES} 0-2`;
  const { fewest, extras, chain } = api.solveDominoes(bones, none);
  assert.deepEqual([fewest, extras, api.checkChain(bones, chain, none).verdict], [0, [], "correct"]);
  const { verdict, rule, at } = api.checkChain(bones, "0-3 3-0 0-3", none);
  assert.deepEqual([verdict, rule, at], ["wrong", "not-in-hand", 2]);
});

test("a generated hand keeps its supply, and the claim is right only if it has no chain", () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const made = api.generateHand({ seed, ...none });
    const { possible } = api.solveDominoes(made.bones, none);
    const claimed = api.makeState({ ...api.readState(made.state), moves: ["impossible"] });
    assert.equal(api.checkState(claimed).verdict, possible ? "wrong" : "correct");
    outcomes.add(possible);
  }
  assert.equal(outcomes.size, 2);
  assert.throws(() => api.generateHand({ seed: 1, fewest: 1, ...none }), { code: "invalid", message: /no extras/ });
});

test("a state cannot hold a borrowed domino", () => {
  assert.throws(() => state({ mode: "play", moves: ["right 0-2"] }), { code: "invalid" });
});

test("names come back from a state, and stay text in SVG and TikZ", () => {
  const valueNames = { 0: '<b>&"', 1: "\\input{x} 5% $_#", 3: "Königsberg" };
  const named = state({ show: "graph", valueNames });
  assert.deepEqual(api.readState(named).valueNames, valueNames);
  const svg = api.renderSVG(named);
  assert.match(svg, />Königsberg</);
  assert.match(svg, />&lt;b&gt;&amp;/);
  assert.doesNotMatch(svg, /<b>/);
  const tikz = api.renderTikZ(named);
  assert.match(tikz, /5\\%/);
  assert.doesNotMatch(tikz, /\\input/);
});
