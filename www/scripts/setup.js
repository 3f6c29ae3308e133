// Finds or installs what a build or a test needs. It imports no package, as none may be installed yet.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cache, fail, onPath, output, putFirstOnPath, root, run, runTool, WASM_TARGET } from "./shell.js";

const CONDA_RUST = "1.96.0";

/** @param {string} what */
function announce(what) {
  console.error(`Installing ${what}...`);
}

export function ensurePackages() {
  const stamp = join(root, "node_modules/.installed-from");
  const lock = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  announce("the npm packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
  writeFileSync(stamp, lock);
}

/**
 * Where a conda environment keeps its programs, in the order in which conda searches them.
 * @param {string} folder
 * @param {NodeJS.Platform} [platform]
 * @returns {string[]}
 */
export function condaPaths(folder, platform = process.platform) {
  const onWindows = ["", "Library/mingw-w64/bin", "Library/usr/bin", "Library/bin", "Scripts"];
  return [...(platform === "win32" ? onWindows : []), "bin"].map((path) => join(folder, path));
}

/**
 * Puts conda-forge packages on PATH, from an environment of their own in the user's cache folder.
 * @param {string} name
 * @param {string[]} packages
 */
export function ensureConda(name, packages) {
  const folder = join(cache, name);
  const stamp = join(folder, ".complete");
  if (!existsSync(stamp)) {
    if (!onPath("micromamba")) fail(`Install micromamba, or put these on PATH: ${packages.join(", ")}.`);
    announce(`${packages.join(", ")} from conda-forge into ${folder}`);
    const verb = existsSync(join(folder, "conda-meta")) ? "install" : "create";
    run("micromamba", [verb, "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", ...packages]);
    writeFileSync(stamp, "");
  }
  putFirstOnPath(condaPaths(folder).join(delimiter));
}

/**
 * Installs Debian packages, if this is root on a system with apt.
 * @param {string[]} packages
 * @returns {boolean} whether it could
 */
export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  announce(`${packages.join(", ")} with apt`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env, stdio: [0, "ignore", 2] });
  return true;
}

/** @returns {boolean} */
function hasWasmTarget() {
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return library !== null && existsSync(library);
}

/** Leaves a Rust with the wasm32 target first on PATH. */
export function ensureRust() {
  if (hasWasmTarget()) return;
  if (onPath("micromamba")) {
    ensureConda(`rust-${CONDA_RUST}`, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
  } else if (onPath("rustup")) {
    announce(`Rust's ${WASM_TARGET} target with rustup`);
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!hasWasmTarget()) {
    fail(`Triptych needs Rust with the ${WASM_TARGET} target. Install rustup or micromamba, then run this again.`);
  }
}

/** Leaves the path of a Chrome or Chromium in CHROME_BIN, or leaves it unset for Playwright's own. */
export function ensureBrowser() {
  // The headless shell comes first, as it opens a page in half the time.
  const names = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
  ];
  const find = () => process.env.CHROME_BIN || names.map(onPath).find(Boolean);
  if (!find() && !installWithApt(["chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation"])) {
    runTool("@playwright/test", "playwright", ["install", "chromium"]);
  }
  const browser = find();
  if (browser) process.env.CHROME_BIN = browser;
}
