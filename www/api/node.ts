// The entry for Node, which is ready on import.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { gzipBase64 } from "../generated/packed.js";
import { startSync } from "./wasm.js";

// The file is quicker, but a bundle for a server leaves it behind.
try {
  startSync(readFileSync(join(dirname(fileURLToPath(import.meta.url)), "triptych.wasm")));
} catch {
  startSync(gunzipSync(Buffer.from(gzipBase64, "base64")));
}

export * from "./index.js";
