// Whatever is wrong with an argument, the answer is a PuzzleError.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as api from "triptych-puzzles";
import { CALLS } from "./calls.js";

test("the table has every export that takes arguments", () => {
  const names = [...CALLS.map(({ name }) => name), "PuzzleError", "init", "limits"];
  assert.deepEqual(names.sort(), Object.keys(api).sort());
});

for (const { name, call, good, wrong, keys } of CALLS) {
  test(`${name} refuses ${wrong.length} wrong calls`, async () => {
    const answer = call(...good);
    await answer;
    // A function that gives a promise rejects it, and any other throws at once, before an iterator's first step.
    const refusalOf = async (values) => {
      if (answer instanceof Promise) return call(...values).then(undefined, (error) => error);
      try {
        call(...values);
      } catch (error) {
        return error;
      }
    };

    const faults = [];
    for (const [label, values] of wrong) {
      const error = await refusalOf(values);
      const codes = /"1"$/.test(label) ? ["invalid", "syntax"] : ["invalid", "too-large"];
      if (
        !(error instanceof api.PuzzleError && codes.includes(error.code) && /^\S.{15,300}[.?]$/.test(error.message))
      ) {
        faults.push(`${label}: ${error instanceof Error ? `${error.code} ${error}` : "taken"}`);
      }
    }
    assert.deepEqual(faults, []);

    for (const [at, tried] of keys.entries()) {
      if (!tried) continue;
      const { message } = await refusalOf(good.with(at, { ...good[at], stray: 1 }));
      const taken = /“stray”.* The keys are (.*)\.$/.exec(message)[1].split(/, | and /);
      assert.deepEqual(tried.toSorted(), taken.sort(), "the table has every option");
    }
  });
}

test("values from another realm, such as a frame or a test runner's sandbox, are taken", () => {
  const [bytes, edges, options] = runInNewContext(
    "[Uint8Array.of(97, 32, 98), Uint32Array.of(0, 1), { balance: true }]",
  );
  assert.deepEqual(api.solveTrips(bytes, options).trips.flat().sort(), ["a", "b"]);
  assert.deepEqual([...api.splitGraph(2, edges).side].sort(), [0, 1]);
  assert.equal(api.solveDominoes("1-2", Object.assign(Object.create(null), { shape: "ring" })).fewest, 2);
});

test("an object of the wrong class is named by it", () => {
  assert.throws(() => api.parseRoster(new ArrayBuffer(1)), /in a Uint8Array\. .* ArrayBuffer\./);
});

test("a PuzzleError is made like any other error", () => {
  const error = new api.PuzzleError("No.");
  assert.deepEqual([String(error), error.code, error instanceof Error], ["PuzzleError: No.", "invalid", true]);
});

function throwingValues() {
  const fail = () => {
    throw new RangeError("from a getter");
  };
  const detached = [new Uint32Array(4), new Uint8Array(4)];
  for (const { buffer } of detached) structuredClone(buffer, { transfer: [buffer] });
  const revoked = Proxy.revocable([], {});
  revoked.revoke();
  const getters = [
    Object.defineProperty([0, 0], 0, { get: fail }),
    Object.defineProperty({}, Symbol.toStringTag, { get: fail }),
  ];
  const proxies = [new Proxy([0, 0], { get: fail }), new Proxy({}, { ownKeys: fail }), revoked.proxy];
  return [...detached, ...getters, ...proxies];
}

test("a value that throws when it is read is refused, and harms no later call", () => {
  const calls = [
    (value) => api.splitGraph(2, value),
    (value) => api.solveTrips(value),
    (value) => api.solveTrips([value]),
    (value) => api.solveTrips({ people: value, pairs: [] }),
    (value) => api.checkTrips("a b", [value, []]),
    (value) => api.solveDominoes(value),
    (value) => api.solveDominoes("1-2", value),
    (value) => api.tileBoard(1, value),
    (value) => api.checkTiling({ rows: 2, cols: 3 }, [value]),
  ];
  for (const value of throwingValues()) {
    for (const call of calls) {
      for (let turn = 0; turn < 100; turn++) assert.throws(() => call(value), api.PuzzleError, String(call));
    }
  }
  assert.equal(api.fewestNeeded("1-1 2-2"), 1);
});

test("an option whose getter throws is not taken as left out", () => {
  const rules = Object.defineProperty({}, "shape", { enumerable: true, get: assert.fail });
  assert.throws(() => api.solveDominoes("1-2", rules), { code: "invalid", message: /^shape .* cannot be read/ });
});
