// Bundles www/ into dist/.
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { challengeScript, copyPython } from "./build-challenge.js";
import { wasmFile } from "./build-wasm.js";
import { CLASSIC_SCRIPTS, prefixOf } from "./classic-scripts.js";
import { fluent } from "./fluent.js";
import { addLocales } from "./locales.js";
import { manifest } from "./manifest.js";
import { appendNotices, NOTICES_FILE, noticeText, rustNotices } from "./notices.js";
import { root, runTool } from "./shell.js";

const dist = join(root, "dist");

const ofWasm = rustNotices("default");
/**
 * The notices of the npm packages that have been bundled so far.
 * @type {import("./notices.js").Notice[]}
 */
const ofPackages = [];
const notices = appendNotices(ofWasm, ofPackages);

/** @type {import("vite").Plugin} */
const zipWithoutWorkers = {
  name: "zip-without-workers",
  enforce: "pre",
  resolveId: (id) => (id === "fflate" ? join(root, "www/elements/two-trips/zip.ts") : null),
};

/** @param {string} css */
const compactCss = (css) =>
  css
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/([;:,{}]) /g, "$1")
    .replace(/;(?=})| (?={)/g, "");

/**
 * The minifier leaves the indentation and comments inside Lit's templates.
 * @type {import("vite").Plugin}
 */
const compactTemplates = {
  name: "compact-templates",
  transform(source, id) {
    if (!id.endsWith(".ts") || !/(css|html)`/.test(source)) return null;
    // Other folders have literals whose indentation matters, such as code.
    const unindented = id.includes("/www/elements/") ? source.replace(/^ +/gm, "") : source;
    return unindented.replace(/css`[^`]*`/g, compactCss);
  },
};
const transforms = [fluent, compactTemplates, zipWithoutWorkers];
const plugins = [notices, ...transforms];

/** @type {import("vite").InlineConfig} */
const common = { root, configFile: false, publicDir: false, logLevel: "warn", plugins };
/** The oldest browsers with wasm SIMD, container queries, :has() and color-mix(). */
const target = ["chrome111", "firefox121", "safari16.4"];

/** The ES modules, their type declarations and manifest, and the command. */
async function bundlePackage() {
  const modules = { index: "www/api/index.ts", node: "www/api/node.ts", elements: "www/elements/index.ts" };
  // The command is built apart, so that it does not change how the modules are cut into chunks.
  for (const entry of [modules, { cli: "www/cli/main.ts" }]) {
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
  }
  copyFileSync(wasmFile, join(dist, "triptych.wasm"));
  writeFileSync(join(dist, "custom-elements.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
  runTool("typescript", "tsc", ["--project", "www/tsconfig.types.json"]);
}

/**
 * A server's gzip does worse where code and base64 share a block, so they should meet only once.
 * @param {string} code
 */
function withWasmLast(code) {
  const [literal] = /(["`])H4sI[\w+/=]{1000,}\1/.exec(code) ?? [];
  return literal ? `((packedWasm) => {${code.replace(literal, "packedWasm")}})(${literal});\n` : code;
}

/**
 * One classic script with the wasm inside.
 * @param {string} entry
 * @param {string} [feature] The cargo feature of its wasm, if that is not the package's.
 * @param {Record<string, string>} [define] Code to put in place of global names.
 * @returns {Promise<string>}
 */
async function classicScript(entry, feature, define = {}) {
  const replacement = join(root, "www/generated", `${prefixOf(feature)}$1.js`);
  const built = await build({
    ...common,
    ...(feature && {
      plugins: [appendNotices(rustNotices(feature), ofPackages), ...transforms],
      resolve: { alias: [{ find: /^.*\/generated\/(glue|packed)\.js$/, replacement }] },
    }),
    define,
    build: { target, write: false, lib: { entry, formats: ["iife"], name: "TriptychScript" } },
  });
  const [first] = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  if (first?.type !== "chunk") throw new Error(`${entry} gave no script`);
  return portable(withWasmLast(first.code));
}

/**
 * Printable ASCII, as a host may serve it in any encoding; and safe between <script> tags, where a NUL would be replaced.
 * @param {string} script
 */
function portable(script) {
  return script
    .replace(/[^\t\n -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/<(?=\/?script|!--)/gi, "\\x3c");
}

/** The playground with its styles and its script put inline, and no link to a file beside it. */
async function offlinePage() {
  const script = await classicScript("www/app/main.ts");
  /** @param {string} path */
  const read = (path) => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
  const challenge = `<script type="text/plain" id="challenge">${read("dist/challenge.js")}</script>`;
  return read("index.html")
    .replace(/<link rel="stylesheet" href="(.+?)" \/>/g, (_, path) => `<style>\n${read(path)}</style>`)
    .replace(/ *<script type="module".*<\/script>\n/, "")
    .replace(/ *<a href="lesson.html">.*\n/, "")
    .replace("</body>", () => `<script id="triptych">${script}</script>\n${challenge}\n</body>`);
}

/**
 * The wasm then downloads beside the script that asks for it, and not after.
 * @type {import("vite").Plugin}
 */
const preloadWasm = {
  name: "preload-wasm",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.endsWith(".wasm"))
      .map((href) => ({
        tag: "link",
        injectTo: "head",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href },
      })),
};

/** The static site, for any sub-path. It fetches the wasm as a file of its own. */
async function bundleSite() {
  await build({
    ...common,
    base: "./",
    plugins: [...plugins, preloadWasm],
    resolve: { alias: { "./bytes.js": join(root, "www/api/bytes-site.ts") } },
    build: { target, outDir: "dist/site", modulePreload: { polyfill: false } },
  });
  for (const file of [...CLASSIC_SCRIPTS.map(({ file }) => file), "challenge.js", "offline.html"]) {
    copyFileSync(join(dist, file), join(dist, "site", file));
  }
  copyPython(join(dist, "site/python"));
  cpSync(join(root, "www/lessons"), join(dist, "site"), { recursive: true });
  copyFileSync(join(root, "www/app/bare/embed.html"), join(dist, "site/embed.html"));
  copyFileSync(join(root, "www/app/bare/page.css"), join(dist, "site/embed-page.css"));
  writeFileSync(join(dist, "site/embed-page.js"), await classicScript("www/app/bare/embed.ts"));
}

/** @param {{ quick: boolean }} options */
export async function bundle({ quick }) {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  await bundlePackage();
  for (const { file, entry, feature } of CLASSIC_SCRIPTS) {
    writeFileSync(join(dist, file), await classicScript(entry, quick ? undefined : feature));
  }
  writeFileSync(join(dist, "challenge.js"), await challengeScript(classicScript));
  writeFileSync(join(dist, "offline.html"), await offlinePage());
  await bundleSite();
  addLocales(dist, portable);
  for (const folder of ["", "site"])
    writeFileSync(join(dist, folder, NOTICES_FILE), noticeText([...ofPackages, ...ofWasm]));
}
