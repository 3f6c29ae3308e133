// Builds www/generated/: the wasm, its glue, its types, and the wasm packed into a module.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { noticeText, rustNotices } from "./notices.js";
import { root, run, runTool } from "./shell.js";

const generated = join(root, "www/generated");
export const wasmFile = join(generated, "triptych.wasm");

/** What Rust's wasm32 target emits, with SIMD; wasm-opt must add nothing newer. */
const FEATURES = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "sign-ext",
  "mutable-globals",
  "multivalue",
  "reference-types",
  "nontrapping-float-to-int",
];

/** @param {string} task */
function xtask(task) {
  run("cargo", ["run", "--locked", "--package", "xtask", "--", task]);
}

/** @param {{ quick: boolean }} options */
export function buildWasm({ quick }) {
  xtask(quick ? "quick" : "release");
  const raw = join(generated, "glue_bg.wasm");
  const stamp = join(generated, ".optimised-from");
  const notices = noticeText(rustNotices());
  const hash = createHash("sha256")
    .update(notices)
    .update(readFileSync(raw))
    .update(readFileSync(new URL(import.meta.url)));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  if (quick) {
    copyFileSync(raw, wasmFile);
  } else {
    console.error("Optimising the wasm...");
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    runTool("binaryen", "wasm-opt", [raw, "-Os", "--strip-debug", "--strip-producers", ...features, "-o", wasmFile]);
  }
  writeFileSync(join(generated, "notices.txt"), notices);
  xtask("notices");
  // A server's gzip wins back what base64 adds to bytes that are already compressed, but not what it adds to raw wasm.
  xtask("pack");
  const packed = readFileSync(join(generated, "triptych.lzma")).toString("base64");
  writeFileSync(join(generated, "packed.ts"), `export const lzmaBase64: string = "${packed}";\n`);
  writeFileSync(stamp, digest);
}
