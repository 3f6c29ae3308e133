import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fewestNeeded, init } from "../../../dist/index.js";

test("the entry for browsers unpacks the very wasm that Node loads", async (context) => {
  const compile = context.mock.method(WebAssembly, "compile");
  await init();
  const unpacked = Buffer.from(compile.mock.calls[0].arguments[0]);
  assert.ok(unpacked.equals(readFileSync(new URL("../../../dist/triptych.wasm", import.meta.url))));
  assert.equal(fewestNeeded("1-1 2-2"), 1);
});
