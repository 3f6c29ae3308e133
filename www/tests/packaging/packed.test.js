import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fewestNeeded, init } from "../../../dist/index.js";

test("the entry for browsers unpacks the very wasm that Node loads", async (context) => {
  const compile = context.mock.method(WebAssembly, "compile");
  await init();
  // Node compiles a wasm of its own when `Response` is first used.
  const unpacked = Buffer.from(compile.mock.calls.at(-1).arguments[0]);
  const file = readFileSync(new URL("../../../dist/triptych.wasm", import.meta.url));
  assert.ok(unpacked.equals(file.subarray(0, unpacked.length)));
  // The file also ends with a custom section, whose id, size and name come before its text.
  assert.match(file.toString("latin1", unpacked.length, unpacked.length + 40), /^\0.{2,5}noticesTriptych/s);
  assert.equal(fewestNeeded("1-1 2-2"), 1);
});

test("the wasm holds no path of a source file", () => {
  const file = readFileSync(new URL("../../../dist/triptych.wasm", import.meta.url), "latin1");
  assert.equal(/[\w/.-]{0,80}\w\.rs\0/.exec(file)?.[0], undefined, "A build with --quick keeps them.");
});
