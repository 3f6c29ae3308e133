// Builds www/generated/: the types, and for the package and each classic script a wasm, its glue, and the wasm packed
// into a module. The package's wasm is built for speed, and the others for size.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { CLASSIC_SCRIPTS, prefixOf } from "./classic-scripts.js";
import { noticeText, rustNotices } from "./notices.js";
import { output, root, runAsync, toolPath, WASM_TARGET } from "./shell.js";

/** @typedef {"release" | "quick"} Profile */

const generated = join(root, "www/generated");
const targetDir = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const wasmFile = join(generated, "triptych.wasm");

/** What Rust's wasm32 target emits, with SIMD; wasm-opt must add nothing newer. */
const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "sign-ext",
  "mutable-globals",
  "multivalue",
  "reference-types",
  "nontrapping-float-to-int",
];

const OPTIMISER_FLAGS = [
  // -Os and -Oz take half as long again, and gzip to within 0.2% of this.
  "-O2",
  "--one-caller-inline-max-function-size=200",
  // Runs of zeros gzip to less than the segments that would leave them out.
  "--skip-pass=memory-packing",
  "--low-memory-unused",
  // -O2 leaves out the folding of equal branches.
  ...["--code-folding", "--merge-blocks", "--vacuum"],
];

/** @type {(from: string, flags: string[], to: string) => Promise<void>} */
const wasmOpt = (from, flags, to) =>
  runAsync(process.execPath, [
    ...[toolPath("binaryen", "wasm-opt"), from, ...flags, "--strip-debug", "--strip-producers", "-o", to],
    ...WASM_FEATURES.map((name) => `--enable-${name}`),
  ]);

/** The release profile's "z" takes away the inlining that the solvers need. Level 2 reads a long CSV a fifth faster than "s". */
const FOR_SPEED = ['core.opt-level="s"', "roster.opt-level=2"].map(
  (setting) => `--config=profile.release.package.triptych-${setting}`,
);

/** Flags for the last step of the compiler. Together they save 4% of the wasm. */
function forSize() {
  const llvm = Number(/LLVM version: (\d+)/.exec(output("rustc", ["-vV"]) ?? "")?.[1]);
  // Copy a struct with one instruction, and do not trade size for speed in branches and loops.
  const options = [
    ...["max-store-memcpy=1", "max-store-memmove=1", "max-store-memset=1"],
    ...["jump-threading-threshold=0", "disable-lsr", "disable-machine-licm"],
    ...["enable-pre=false", "enable-load-pre=false", "disable-machine-cse", "opt-disable=licm,mldst-motion"],
    "disable-early-taildup",
  ];
  // The data lies above the stack, and an address below 1 MiB is a byte shorter.
  const stack = `-Clink-arg=-zstack-size=${640 * 1024}`;
  return ["--", stack, ...(llvm >= 22 ? options : []).map((option) => `-Cllvm-args=-${option}`)];
}

/** The tests optimise these crates. xtask only reads their types, so it need not wait for that. */
const UNOPTIMISED = ["core", "roster", "play"].map(
  (name) => `--config=profile.dev.package.triptych-${name}.opt-level=0`,
);

/** @type {(args: string[], cargoFlags?: string[]) => Promise<void>} */
const xtask = (args, cargoFlags = ["--quiet"]) =>
  runAsync("cargo", ["run", "--locked", "--package", "xtask", ...UNOPTIMISED, ...cargoFlags, "--", ...args]);

/**
 * A hash of all that www/generated/ is made from. Cargo cannot skip this work for us: it keeps one cdylib for each
 * profile, so it links again whenever the features change.
 * @param {Profile} profile
 */
function hashOfInputs(profile) {
  /** @param {string} folder */
  const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path}`);
  const files = [
    ...filesIn("crates").filter((path) => /\.(rs|toml)$/.test(path) && !/^crates.\w+.tests\b/.test(path)),
    ...["build-wasm", "classic-scripts", "notices"].map((name) => `www/scripts/${name}.js`),
    ...["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "package-lock.json"],
  ];
  const flags = Object.entries(process.env).filter(([name]) => /^CARGO_PROFILE_|RUSTFLAGS$/.test(name));
  const hash = createHash("sha256").update(JSON.stringify([profile, output("rustc", ["-vV"]), flags.sort()]));
  for (const path of files.sort()) hash.update(path).update(readFileSync(join(root, path)));
  return hash.digest("hex");
}

/** @type {(feature: string | undefined, profile: Profile) => Promise<void>} */
async function compile(feature, profile) {
  // Asking for the cdylib alone lets link-time optimisation run, which an rlib beside it would prevent.
  await runAsync("cargo", [
    ...["rustc", "--locked", "--package", "triptych-wasm", "--crate-type", "cdylib"],
    ...["--no-default-features", "--features", feature ?? "default"],
    ...["--target", WASM_TARGET, "--profile", profile, "--target-dir", targetDir],
    ...(feature ? forSize() : FOR_SPEED),
  ]);
  const compiled = join(targetDir, WASM_TARGET, profile, "triptych_wasm.wasm");
  copyFileSync(compiled, join(generated, `${prefixOf(feature)}glue.wasm`));
}

/** @type {(feature: string | undefined, profile: Profile) => Promise<void>} */
async function bindAndPack(feature, profile) {
  /** @param {string} name */
  const file = (name) => join(generated, prefixOf(feature) + name);
  await xtask(["bind", `${prefixOf(feature)}glue`, profile]);
  const [bound, finished] = [file("glue_bg.wasm"), file("triptych.wasm")];
  if (profile === "quick") {
    copyFileSync(bound, finished);
  } else {
    console.error(`Optimising the wasm (${feature ?? "package"})...`);
    await wasmOpt(bound, OPTIMISER_FLAGS, finished);
    await xtask(["order", finished]);
    await wasmOpt(finished, ["--reorder-functions-by-name"], finished);
  }
  // A server's gzip wins back what base64 adds to bytes that are already compressed, but not what it adds to raw wasm.
  const packed = await gzip(readFileSync(finished), profile);
  writeFileSync(file("packed.ts"), `export const gzipBase64: string = "${packed.toString("base64")}";\n`);
}

/**
 * Zopfli writes ordinary gzip that is 4% smaller than zlib's, and takes a few seconds.
 * @type {(bytes: Buffer, profile: Profile) => Promise<Buffer>}
 */
async function gzip(bytes, profile) {
  if (profile === "quick") return gzipSync(bytes, { level: 1 });
  const { gzipAsync } = await import("@gfx/zopfli");
  return Buffer.from(await gzipAsync(bytes, { numiterations: 3, blocksplittingmax: 100 }));
}

/**
 * A quick build makes only the package's wasm, and every script uses it.
 * @param {{ quick: boolean }} options
 */
export async function buildWasm({ quick }) {
  const profile = quick ? "quick" : "release";
  const [stamp, inputs] = [join(generated, ".built-from"), hashOfInputs(profile)];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;
  rmSync(generated, { recursive: true, force: true });
  mkdirSync(generated);

  // Two queues run side by side, as link-time optimisation and wasm-opt each use one core. The compiler's queue
  // shares one target folder, so the dependencies are compiled once.
  let optimiser = xtask(["types"], []);
  for (const feature of [undefined, ...(quick ? [] : CLASSIC_SCRIPTS.map(({ feature }) => feature))]) {
    await compile(feature, profile);
    optimiser = optimiser.then(() => bindAndPack(feature, profile));
  }
  await optimiser;
  // A packed wasm has its notices in the script around it, so only the plain file needs them inside.
  writeFileSync(join(generated, "notices.txt"), noticeText(rustNotices("default")));
  await xtask(["notices"]);
  writeFileSync(stamp, inputs);
}
