// Builds dist/challenge.js, and copies Python to dist/site/python/.
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mitLicence, NOTICES_FILE, noticeText } from "./notices.js";
import { root } from "./shell.js";

const pyodide = join(root, "node_modules/pyodide");
const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

/** Pyodide's package comes with no licence text. */
function pythonNotices() {
  const { version, license } = JSON.parse(read(pyodide, "package.json"));
  const { python } = JSON.parse(read(pyodide, "pyodide-lock.json")).info;
  const source = `These files are unchanged. Their source is at https://github.com/pyodide/pyodide/tree/${version}`;
  const parts = "The licences of the libraries inside Python are at https://docs.python.org/3/license.html";
  const licences = join(root, "www/scripts/licences");
  return noticeText([
    { name: "pyodide", version, identifier: license, text: `${source}\n\n${read(licences, "mpl-2.0.txt")}` },
    { name: "Python", version: python, identifier: "Python-2.0", text: `${parts}\n\n${read(licences, "python.txt")}` },
    { name: "Emscripten", identifier: "MIT", text: mitLicence("the Emscripten authors") },
    { name: "musl", identifier: "MIT", text: mitLicence("Rich Felker, et al.") },
  ]);
}

/**
 * @param {(entry: string, feature?: string, constants?: Record<string, string>) => Promise<string>} classicScript
 * @returns {Promise<string>} challenge.js
 */
export async function challengeScript(classicScript) {
  const worker = await classicScript("www/challenge/worker/main.ts");
  const bytes = PYTHON_FILES.reduce((sum, file) => sum + statSync(join(pyodide, file)).size, 0);
  const constants = { WORKER_SOURCE: JSON.stringify(worker), PYTHON_BYTES: String(bytes) };
  return classicScript("www/challenge/script.ts", undefined, constants);
}

/** @param {string} folder */
export function copyPython(folder) {
  mkdirSync(folder);
  for (const file of PYTHON_FILES) copyFileSync(join(pyodide, file), join(folder, file));
  writeFileSync(join(folder, NOTICES_FILE), pythonNotices());
}
