// npm run fuzz [-- TARGET... --minutes N]: fuzzes each target, or those that are named, and stops at the first finding.
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureRust } from "./setup.js";
import { cache, fail, onPath, putFirstOnPath, root, run } from "./shell.js";

const crate = join(root, "crates/fuzz");
const work = join(root, "target/fuzz");
const TARGETS = readdirSync(join(crate, "seeds"));

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "10" } },
  allowPositionals: true,
});
const seconds = Math.round(Number(values.minutes) * 60);
if (!(seconds > 0)) fail("--minutes takes a number above 0.");
if (positionals.some((name) => !TARGETS.includes(name))) fail(`The targets are: ${TARGETS.join(", ")}.`);

ensureRust();
putFirstOnPath(join(cache, "cargo-fuzz/bin"));
if (!onPath("cargo-fuzz")) {
  console.error(`Installing cargo-fuzz into ${cache}...`);
  run("cargo", ["install", "cargo-fuzz", "--locked", "--debug", "--root", join(cache, "cargo-fuzz")]);
}

const env = {
  ...process.env,
  // Lets a stable Rust take the flags that cargo-fuzz passes.
  RUSTC_BOOTSTRAP: "1",
  // The release profile is tuned for a small download.
  CARGO_PROFILE_RELEASE_OPT_LEVEL: "2",
  CARGO_PROFILE_RELEASE_LTO: "false",
};
// There is no unsafe code for a sanitizer to watch. Debug assertions bring the overflow checks.
// Tracing comparisons takes half of the time, and the dictionary already has the words that it would find.
const build = [
  "--sanitizer=none",
  "--debug-assertions",
  "--no-trace-compares",
  "--features=libfuzzer-sys/link_libfuzzer",
  `--target-dir=${work}`,
];
const limits = [`-max_total_time=${seconds}`, "-max_len=600", "-timeout=10", "-rss_limit_mb=2048"];

for (const target of positionals.length > 0 ? positionals : TARGETS) {
  const corpus = join(work, "corpus", target);
  mkdirSync(corpus, { recursive: true });
  const inputs = [corpus, join(crate, "seeds", target)];
  const options = [...limits, `-dict=${join(crate, "words.dict")}`, "-print_final_stats=1"];
  run("cargo", ["fuzz", "run", `--fuzz-dir=${crate}`, ...build, target, ...inputs, "--", ...options], { env });
}
