// Long use leaves memory flat.
import "./watch-wasm.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as api from "triptych-puzzles";
import { CALLS } from "./calls.js";
import { wasmBytes, wasmSlots } from "./watch-wasm.js";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

async function measure() {
  gc();
  // Each class of wasm object is finalised in a later task of its own.
  for (let task = 0; task < 20; task++) await setTimeout(1);
  gc();
  return { wasm: wasmBytes(), slots: wasmSlots(), heap: process.memoryUsage().heapUsed };
}

const ITERATORS = ["dominoSteps", "allSplits", "tripSteps", "trominoSteps"];
const ENDINGS = [
  (steps) => [...steps],
  ([first]) => first,
  (steps) => steps.return(),
  (steps) => steps.next(),
  () => {},
];

/** Every function in turn, with good and wrong arguments by turns. Iterators are finished, closed or just dropped. */
async function callInTurn(from, to) {
  for (let turn = from; turn < to; turn++) {
    const { name, call, good, wrong } = CALLS[turn % CALLS.length];
    const round = Math.floor(turn / CALLS.length);
    // One judgement is hundreds of calls.
    if (name === "judge" && round % 100 > 1) continue;
    if (round % 2 === 0) {
      const answer = await call(...good);
      if (ITERATORS.includes(name)) ENDINGS[(round / 2) % ENDINGS.length](answer);
    } else {
      await assert.rejects(async () => call(...wrong[((round - 1) / 2) % wrong.length][1]), api.PuzzleError);
    }
  }
}

test("100,000 calls, refusals and dropped iterators among them, leave memory flat", async (context) => {
  const samples = [];
  for (let turn = 0; turn < 120_000; turn += 10_000) {
    await callInTurn(turn, turn + 10_000);
    samples.push(await measure());
  }
  const [warm, last] = [samples[1], samples.at(-1)];
  context.diagnostic(JSON.stringify({ warm, last }));
  assert.equal(last.slots, warm.slots);
  // The peak depends on when the collector frees the dropped iterators. One page is less than a byte for each call.
  assert.ok(last.wasm - warm.wasm <= 2 ** 16, `The wasm's memory grew by ${last.wasm - warm.wasm} bytes.`);
  assert.ok(last.heap - warm.heap < 1_000_000, `The heap grew by ${last.heap - warm.heap} bytes.`);
});

test("an iterator that is closed, even before its first step, does not wait for the collector", () => {
  const before = wasmBytes();
  for (const { call, good } of CALLS.filter(({ name }) => ITERATORS.includes(name))) {
    for (let turn = 0; turn < 5000; turn++) call(...good).return();
  }
  assert.equal(wasmBytes(), before);
});

test("work that is aborted, or whose listener throws, is freed at once", async () => {
  const pairs = Array.from({ length: 300 }, (_, at) => [at % 41, (at * at) % 43]);
  const stop = async () => {
    const control = new AbortController();
    const options = { signal: control.signal, onProgress: () => control.abort() };
    await assert.rejects(api.fewestTrips(pairs, { ...options, timeLimitMs: 0 }), { name: "AbortError" });
    await assert.rejects(api.countTilings({ rows: 3, cols: 10 }, { onProgress: assert.fail }));
  };
  await stop();
  const before = wasmBytes();
  for (let turn = 0; turn < 200; turn++) await stop();
  assert.equal(wasmBytes(), before);
});
