// npm run build [-- --quick]: writes dist/. A quick build is larger and slower to run, but rebuilds in seconds.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildWasm } from "./build-wasm.js";
import { ensurePackages, ensureRust } from "./setup.js";
import { fail, root } from "./shell.js";

const { values } = parseArgs({ options: { quick: { type: "boolean" }, prepare: { type: "boolean" } } });

// npm runs `prepare` after every install, so installing from there would recurse.
if (!values.prepare) ensurePackages();
else if (!existsSync(join(root, "node_modules/vite"))) fail("The build tools are missing. Run `npm run build` first.");

ensureRust();
const options = { quick: values.quick ?? false };
await buildWasm(options);
const { bundle } = await import("./bundle.js");
await bundle(options);
