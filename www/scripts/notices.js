// The licence notices of other people's code, found from what each built file really holds.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, root, WASM_TARGET } from "./shell.js";

/** @typedef {{ name: string, version?: string, identifier?: string | undefined, text?: string | undefined }} Notice */

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";
const VITE_LIST = "licenses.json";

/**
 * The MIT licence, for code that is offered under it and comes with no copy.
 * @param {string} holders
 */
export function mitLicence(holders) {
  const own = readFileSync(join(root, "LICENSE"), "utf8");
  return `Copyright (c) ${holders}\n\n${own.slice(own.indexOf("Permission is"))}`;
}

/**
 * @param {{ name: string, version: string, license: string | null, authors: string[], manifest_path: string }} crate
 * @returns {Notice}
 */
function crateNotice({ name, version, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const found = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort();
  // Where there is a choice we take MIT, whose text is a tenth as long as Apache's.
  const offersMit = /^MIT$|MIT( OR |\/)|( OR |\/)MIT/.test(license ?? "");
  const files = found.filter((file) => !(offersMit && /apache|zlib/i.test(file)));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  if (texts.length === 0 && offersMit) texts.push(mitLicence(authors.join(", ") || `the authors of ${name}`));
  return { name, version, identifier: license ?? undefined, text: texts.join("\n\n") };
}

/**
 * The crates that are linked into the wasm. Macros and build tools leave no code of their own there.
 * @param {string} feature The cargo feature that it is built with.
 * @returns {Notice[]}
 */
export function rustNotices(feature) {
  /** @param {string} args */
  const cargo = (args) => output("cargo", [...args.split(" "), "--locked"]) ?? fail(`Failed: cargo ${args}`);
  const build = `--package triptych-wasm --target ${WASM_TARGET} --no-default-features --features ${feature}`;
  const tree = cargo(`tree ${build} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  /** @type {{ packages: (Parameters<typeof crateNotice>[0] & { source: string | null })[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`));
  const crates = packages.filter(
    // Only wasm-bindgen's macro calls unicode-ident, through a crate that the two share.
    ({ name, version, source }) => source && linked.has(`${name} v${version}`) && name !== "unicode-ident",
  );
  const library = { name: "The Rust standard library", identifier: "MIT OR Apache-2.0" };
  return [{ ...library, text: mitLicence("The Rust Project Contributors") }, ...crates.map(crateNotice)];
}

/**
 * For a package that names its licence and comes with no copy.
 * @param {string} name
 * @param {string | undefined} identifier
 */
function standardLicence(name, identifier) {
  if (identifier === "Apache-2.0") return readFileSync(join(root, "www/scripts/licences/apache-2.0.txt"), "utf8");
  return identifier === "MIT" ? mitLicence(`the authors of ${name}`) : "";
}

/**
 * Packages with the same text share one copy of it.
 * @param {Notice[]} notices
 */
export function noticeText(notices) {
  /** @type {Map<string, Set<string>>} */
  const titlesByText = new Map();
  for (const { name, version, identifier, text } of notices) {
    const licence = text || standardLicence(name, identifier);
    if (!licence) fail(`${name} is bundled, but it comes with no licence text.`);
    // Copies of one licence are wrapped differently. With a paragraph on each line they compress to one.
    const paragraphs = licence.trim().split(/\n\s*\n/);
    const key = paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, " ")).join("\n\n");
    const title = [name, version, identifier && `(${identifier})`].filter(Boolean).join(" ");
    titlesByText.set(key, (titlesByText.get(key) ?? new Set()).add(title));
  }
  const sections = [...titlesByText].map(([text, titles]) => `${[...titles].join("\n")}\n\n${text}`);
  return `${["Triptych includes the following third-party software.", ...sections].join("\n\n-----\n\n")}\n`;
}

/**
 * A Vite plugin that ends each script with the notices of what is in it, and adds them to `all`.
 * @param {Notice[]} ofWasm
 * @param {Notice[]} all
 * @returns {import("vite").Plugin}
 */
export function appendNotices(ofWasm, all) {
  return {
    name: "append-notices",
    config: () => ({ build: { license: { fileName: VITE_LIST } } }),
    generateBundle: {
      // After Vite has made its list, and after the minifier, which drops comments.
      order: "post",
      handler(_, bundle) {
        const list = bundle[VITE_LIST];
        if (list?.type !== "asset") throw new Error("Vite gave no list of licences");
        delete bundle[VITE_LIST];
        /** @type {Notice[]} */
        const ofPackages = JSON.parse(String(list.source));
        all.push(...ofPackages);
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== "chunk") continue;
          /** @param {RegExp} path */
          const contains = (path) => chunk.moduleIds.some((id) => path.test(id.replaceAll("\\", "/")));
          const notices = [
            ...(contains(/\/node_modules\//) ? ofPackages : []),
            ...(contains(/\/generated\/(\w+-)?packed\./) ? ofWasm : []),
          ];
          if (notices.length > 0) chunk.code += `\n/*! ${noticeText(notices).replaceAll("*/", "* /")}*/\n`;
        }
      },
    },
  };
}
