// Finding and running other programs.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "triptych");
export const WASM_TARGET = "wasm32-unknown-unknown";
const windows = process.platform === "win32";

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Like `spawnSync`, for npm too. On Windows that is a batch file, which only a shell can start.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @param {boolean} [needsShell]
 */
export function spawnProgram(program, args, options, needsShell = windows && program === "npm") {
  if (!needsShell) return spawnSync(program, args, options);
  // A shell splits a path at its spaces. No path on Windows holds a quotation mark.
  return spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(" "), { ...options, shell: true });
}

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  // Progress goes to stderr, since `npm pack` prints its result on stdout.
  const { status, error } = spawnProgram(program, args, { cwd: root, stdio: [0, 2, 2], ...options });
  if (status !== 0) fail(`Failed: ${[program, ...args].join(" ")}${error ? `\n${error.message}` : ""}`);
}

/**
 * Like `run`, but other work can go on meanwhile.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function runAsync(program, args) {
  const failed = `Failed: ${[program, ...args].join(" ")}`;
  return new Promise((resolve) => {
    spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2] })
      .on("error", (error) => fail(`${failed}\n${error.message}`))
      .on("exit", (status) => (status === 0 ? resolve() : fail(failed)));
  });
}

/**
 * The script behind a command that an installed npm package provides.
 * @param {string} packageName
 * @param {string} command
 */
export function toolPath(packageName, command) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}

/**
 * Runs a command that an installed npm package provides.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runTool(packageName, command, args, options) {
  run(process.execPath, [toolPath(packageName, command), ...args], options);
}

/**
 * What a program prints, or null if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | null}
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout.trim() : null;
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function onPath(program) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, windows ? `${program}.exe` : program)).find(existsSync);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
