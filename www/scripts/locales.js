// Builds a script for each translation in www/locales, and adds the translations to the built pages.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { register } from "../locales/register.js";
import { compileCatalogue } from "./fluent.js";
import { root } from "./shell.js";

const folder = join(root, "www/locales");

/** The names of the folders, but for English. */
export const TRANSLATIONS = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "en")
  .map(({ name }) => name)
  .sort();

/** @type {(code: string, ending: string) => string[]} */
export const filesOf = (code, ending) => readdirSync(join(folder, code)).filter((file) => file.endsWith(ending));

/**
 * All but the entries of the command, which speaks English.
 * @param {string} code
 */
export function catalogueOf(code) {
  const files = filesOf(code, ".ftl").filter((file) => file !== "cli.ftl");
  return compileCatalogue(files.map((file) => readFileSync(join(folder, code, file), "utf8")).join("\n"));
}

/** @type {(code: string, catalogue: import("../api/language.js").Catalogue) => string} */
export const localeScript = (code, catalogue) =>
  `(${register})(${JSON.stringify(code)}, ${JSON.stringify(catalogue)});\n`;

/**
 * Its name in itself, so that a reader can find it whatever the page is in. A browser takes 30 ms to load the names.
 * @param {string} code
 */
function nameOf(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/**
 * @param {string} dist
 * @param {(script: string) => string} portable Makes a script safe in any encoding, and between <script> tags.
 */
export function addLocales(dist, portable) {
  /** @type {{ linked: string[], inline: string[] }} */
  const tags = { linked: [], inline: [] };
  for (const code of TRANSLATIONS) {
    const script = portable(localeScript(code, catalogueOf(code)).replaceAll("\r\n", "\n"));
    for (const parent of ["locales", "site/locales"]) {
      mkdirSync(join(dist, parent), { recursive: true });
      writeFileSync(join(dist, parent, `${code}.js`), script);
    }
    const lessons = filesOf(code, ".html");
    for (const file of lessons) {
      mkdirSync(join(dist, "site", code), { recursive: true });
      copyFileSync(join(folder, code, file), join(dist, "site", code, file));
    }
    const marker = lessons.includes("lesson.html") ? " data-lessons" : "";
    tags.linked.push(`<script lang="${code}" data-name="${nameOf(code)}" src="locales/${code}.js"${marker}></script>`);
    tags.inline.push(`<script lang="${code}" data-name="${nameOf(code)}">${script}</script>`);
  }
  // Nothing in a template is fetched or run until www/app/languages.ts takes it out.
  for (const page of ["site/index.html", "site/embed.html", "site/offline.html", "offline.html"]) {
    const listed = (page.endsWith("offline.html") ? tags.inline : tags.linked).join("");
    const html = readFileSync(join(dist, page), "utf8");
    writeFileSync(
      join(dist, page),
      html.replace("</head>", () => `<template id="locales">${listed}</template>\n</head>`),
    );
  }
}
