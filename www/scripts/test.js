// npm test [-- PART...]: sets up, builds, and runs every part but `slow`, or only the parts that are named.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowser, ensurePackages, ensureRust } from "./setup.js";
import { fail, root, run, runTool } from "./shell.js";

/** @type {import("node:child_process").SpawnSyncOptions} */
const shown = { stdio: "inherit" };

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, "www/tests", folder)).filter((file) => file.endsWith(".test.js"));
  run(
    process.execPath,
    ["--test", "--test-concurrency=2", "--test-reporter=spec", ...files.map((file) => `www/tests/${folder}/${file}`)],
    shown,
  );
}

/** @param {"--grep" | "--grep-invert"} filter Whether to run the tests that are tagged as slow, or the others. */
function browserTests(filter) {
  ensureBrowser();
  runTool("@playwright/test", "playwright", ["test", "--config", "www/tests/browser", filter, "@slow"], shown);
}

/** @type {Record<string, () => void>} */
const PARTS = {
  build: () => run(process.execPath, ["www/scripts/build.js"]),
  lint: () => {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "--deny", "warnings"]);
    runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"], { cwd: join(root, "www") });
    runTool("typescript", "tsc", ["--project", "www"]);
  },
  rust: () => run("cargo", ["test", "--locked", "--workspace", "--quiet"], shown),
  api: () => nodeTests("api"),
  packaging: () => nodeTests("packaging"),
  browser: () => browserTests("--grep-invert"),
  slow: () => browserTests("--grep"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS).filter((name) => name !== "slow");
const parts = names.map((name) => PARTS[name] ?? fail(`The parts are: ${Object.keys(PARTS).join(", ")}.`));
ensurePackages();
ensureRust();
for (const [at, part] of parts.entries()) {
  const began = performance.now();
  console.log(`\n== ${names[at]}`);
  part();
  console.log(`== ${names[at]} took ${Math.round((performance.now() - began) / 1000)} s`);
}
