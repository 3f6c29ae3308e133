// npm run bench [-- [--no-build] PART...]: measures the built package. docs/performance.md gives the method.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { ensureBrowser, ensurePackages, ensureRust } from "./setup.js";
import { fail, run } from "./shell.js";

/**
 * Each runs in a process of its own, so that none inherits another's memory or compiled code.
 * @param {string} name
 */
const script = (name) => () =>
  run(process.execPath, ["--expose-gc", `www/scripts/bench/${name}.js`], { stdio: "inherit" });

/** @type {Record<string, () => void>} */
const PARTS = {
  solvers: script("solvers"),
  plans: script("plans"),
  judge: script("judge"),
  waits: script("waits"),
  growth: script("growth"),
  page: () => {
    ensureBrowser();
    script("page")();
  },
  "slow-link": () => {
    ensureBrowser();
    script("slow-link")();
  },
  download: script("download"),
  native: () => {
    ensureRust();
    run("cargo", ["bench", "--locked", "--quiet", "--package", "triptych-core", "--bench", "graphs"], {
      stdio: "inherit",
    });
  },
};

const { values, positionals } = parseArgs({ options: { "no-build": { type: "boolean" } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => Object.hasOwn(PARTS, name))) fail(`The parts are: ${Object.keys(PARTS).join(", ")}.`);

ensurePackages();
if (!values["no-build"]) run(process.execPath, ["www/scripts/build.js"]);
console.log(`${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const name of names) {
  console.log(`\n== ${name}`);
  PARTS[name]?.();
}
