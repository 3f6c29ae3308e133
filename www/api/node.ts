// The entry for Node, which is ready on import.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { startSync } from "./wasm.js";

startSync(readFileSync(join(dirname(fileURLToPath(import.meta.url)), "triptych.wasm")));

export * from "./index.js";
