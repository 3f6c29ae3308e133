// npm run format: lays out all code as `npm test` expects it.
import { join } from "node:path";
import { ensurePackages, ensureRust } from "./setup.js";
import { root, run, runTool } from "./shell.js";

ensurePackages();
ensureRust();
run("cargo", ["fmt", "--all"]);
runTool("@biomejs/biome", "biome", ["check", "--write"], { cwd: join(root, "www") });
