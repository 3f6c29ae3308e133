// npm start: sets up, builds, and serves the playground.
import { join } from "node:path";
import { serve } from "./serve.js";
import { root, run } from "./shell.js";

run(process.execPath, ["www/scripts/build.js", ...process.argv.slice(2)]);
const { address } = await serve(join(root, "dist/site"), Number(process.env.PORT ?? 8000));
console.log(`\nTriptych is running at ${address} (Ctrl+C stops it)`);
