// Bundles www/ into dist/.
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { wasmFile } from "./build-wasm.js";
import { root, runTool } from "./shell.js";

const dist = join(root, "dist");

/** @type {import("vite").InlineConfig} */
const common = { root, configFile: false, publicDir: false, logLevel: "warn" };
/** The oldest browsers with wasm SIMD and DecompressionStream. */
const target = ["chrome111", "firefox114", "safari16.4"];

/** The ES modules and their type declarations. */
async function bundlePackage() {
  const entry = { index: "www/api/index.ts", node: "www/api/node.ts", elements: "www/elements/index.ts" };
  await build({
    ...common,
    build: {
      target,
      emptyOutDir: false,
      minify: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: { external: [/^lit/, /^node:/], output: { chunkFileNames: "chunks/[name].js" } },
    },
  });
  copyFileSync(wasmFile, join(dist, "triptych.wasm"));
  runTool("typescript", "tsc", ["--project", "www/tsconfig.types.json"]);
}

export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  await bundlePackage();
}
