// Someone else's project in a temporary folder, which installs the package as they would.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root, spawnProgram } from "../../scripts/shell.js";

export class Project {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "triptych-")));

  path(...parts) {
    return join(this.folder, ...parts);
  }

  /** Takes each file's text by its path. */
  write(files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      writeFileSync(this.path(path), text);
    }
  }

  /** Returns what the program prints, and throws all its output if it fails. */
  run(program, ...args) {
    const { status, stdout, stderr, error } = spawnProgram(program, args, { cwd: this.folder, encoding: "utf8" });
    if (status !== 0) throw new Error(`Failed: ${program} ${args.join(" ")}\n${error?.message ?? stdout + stderr}`);
    return stdout;
  }

  /** Packs dist/ as it stands, and returns the tarball's path. npm 10 builds it again all the same. */
  pack() {
    // The list is an array up to npm 11, and an object from npm 12.
    const [{ filename }] = Object.values(JSON.parse(this.run("npm", "pack", "--ignore-scripts", "--json", root)));
    return this.path(filename);
  }

  install(...packages) {
    this.write({ "package.json": '{ "private": true, "type": "module" }' });
    this.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
  }

  /** Runs a module's text in Node, and returns the JSON that it prints. */
  evaluate(source) {
    return JSON.parse(this.run(process.execPath, "--input-type=module", "--eval", source));
  }

  /** What the installed package says of one small case of each puzzle. It should be `ANSWERS`. */
  solveAll() {
    return this.evaluate(`
      import { fewestNeeded, solveTrips, tileBoard } from "triptych-puzzles";
      console.log(JSON.stringify({
        extras: fewestNeeded(["(3,6)", "(2,4)", "(4,6)", "(1,1)"]),
        trips: solveTrips("{(1,2),(2,3),(3,4)}").trips.map((trip) => trip.toSorted()).toSorted(),
        tiles: [...tileBoard(2, [0, 0]).cells],
      }));`);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const ANSWERS = {
  extras: 1,
  trips: [
    ["1", "3"],
    ["2", "4"],
  ],
  tiles: [0, 2, 3, 3, 2, 2, 1, 3, 4, 1, 1, 5, 4, 4, 5, 5],
};
