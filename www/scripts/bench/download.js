// What a visitor downloads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CLASSIC_SCRIPTS } from "../classic-scripts.js";
import { root } from "../shell.js";
import { report } from "./measure.js";

/** @type {(bytes: number) => string} */
const kilobytes = (bytes) => `${Math.round(bytes / 1000).toLocaleString("en")} kB`;

/** @type {(name: string, paths: string[], most?: number) => void} */
function weigh(name, paths, most) {
  const files = paths.map((path) => readFileSync(join(root, "dist", path)));
  const plain = files.reduce((sum, file) => sum + file.length, 0);
  const zipped = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  const target = most ? { text: kilobytes(most), met: zipped <= most } : undefined;
  report(name, `${kilobytes(zipped)} gzipped, ${kilobytes(plain)} plain`, target);
}

const assets = readdirSync(join(root, "dist/site/assets")).map((file) => `site/assets/${file}`);
for (const { file, budget } of CLASSIC_SCRIPTS) weigh(file, [file], budget);
weigh("offline.html", ["offline.html"]);
weigh("the playground", ["site/index.html", ...assets]);
weigh("  of which the wasm", ["triptych.wasm"]);
