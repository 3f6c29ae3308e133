// How long a right program takes to judge: as a function, and through the command in each language that is installed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judge } from "triptych-puzzles";
import { root } from "../shell.js";
import { ms, report, time, within } from "./measure.js";

const { searchExtras, split, tile } = await import(new URL("../../tests/api/programs.js", import.meta.url).href);

for (const [puzzle, solve] of /** @type {const} */ ([
  ["dominoes", searchExtras],
  ["trips", split],
  ["trominoes", tile],
])) {
  // One cold run, as a learner has.
  const took = await time(async () => assert.equal((await judge(puzzle, solve)).verdict, "passed"));
  report(`judge, a right function for ${puzzle}`, ms(took), within(took, 2000));
}

const folder = mkdtempSync(join(tmpdir(), "triptych-"));
const source = (/** @type {string} */ name) => join(root, "www/scripts/bench/programs", name);
/** @type {[language: string, prepare: string[], command: string[]][]} */
const LANGUAGES = [
  ["C", ["cc", "-O2", "-o", join(folder, "trips"), source("trips.c")], [join(folder, "trips")]],
  ["Python", ["python3", "--version"], ["python3", source("trips.py")]],
  ["Java", ["javac", "-d", folder, source("Trips.java")], ["java", "-cp", folder, "Trips"]],
];
for (const [language, [tool = "", ...args], command] of LANGUAGES) {
  const call = [join(root, "dist/cli.js"), "judge", "trips", "--", ...command];
  const isInstalled = spawnSync(tool, args).status === 0;
  const took = isInstalled && (await time(() => assert.equal(spawnSync(process.execPath, call).status, 0)));
  report(`triptych judge trips, a right program in ${language}`, took ? ms(took) : `${tool} is not installed`);
}
rmSync(folder, { recursive: true });
