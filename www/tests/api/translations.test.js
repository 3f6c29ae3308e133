// Holds each translation against the English that it stands in for.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { runnerImport } from "vite";
import { catalogueOf, filesOf, TRANSLATIONS } from "../../scripts/locales.js";
import { root } from "../../scripts/shell.js";

const english = catalogueOf("en");
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** The arguments that an entry reads, and the keys that it selects by. Each language has its own plurals. */
function needsOf(catalogue, pattern) {
  return (typeof pattern === "string" ? [] : pattern).flatMap((part) => {
    if (typeof part === "string") return [];
    if (part.id) return part.id in catalogue ? needsOf(catalogue, catalogue[part.id]) : `no entry ${part.id}`;
    const [name, variants = {}] = part;
    const keys = Object.keys(variants).filter((key) => key !== "*" && !PLURALS.includes(key));
    const inner = Object.values(variants).flatMap((variant) => needsOf(catalogue, variant));
    return [`$${name}`, ...keys.map((key) => `$${name} [${key}]`), ...inner];
  });
}

/** A translation may give a number a wording of its own, as Spanish does with "una". */
function faultsIn(catalogue, source) {
  const stale = Object.keys(catalogue).filter((id) => !(id in source));
  const faults = Object.keys(source).flatMap((id) => {
    if (!(id in catalogue)) return `${id} is missing`;
    const [own, wanted] = [catalogue, source].map((entries) => new Set(needsOf(entries, entries[id])));
    const lacking = [...wanted].filter((need) => !own.has(need));
    const added = [...own].filter((need) => !wanted.has(need) && !/\[\d+\]$/.test(need));
    return [...lacking.map((need) => `${id} lacks ${need}`), ...added.map((need) => `${id} adds ${need}`)];
  });
  return [...faults, ...stale.map((id) => `${id} is not in English`)];
}

test("Spanish is among the translations", () => assert.ok(TRANSLATIONS.includes("es")));

for (const code of TRANSLATIONS) {
  test(`${code} has the entries, arguments and selector keys of English, and no others`, () => {
    assert.deepEqual(faultsIn(catalogueOf(code), english), []);
  });

  test(`${code} is a language tag, has English's files, and defines each entry once`, () => {
    assert.deepEqual(Intl.getCanonicalLocales(code), [code]);
    const files = filesOf(code, ".ftl");
    assert.deepEqual(
      files,
      filesOf("en", ".ftl").filter((file) => file !== "cli.ftl"),
    );
    // The parser skips an entry that has a syntax error.
    const written = files.flatMap((file) =>
      readFileSync(join(root, "www/locales", code, file), "utf8").match(/^[\w-]+(?= *=)/gm),
    );
    assert.deepEqual(Object.keys(catalogueOf(code)), written);
  });

  test(`${code} has all of the lessons, or none`, () => {
    const lessons = readdirSync(join(root, "www/lessons")).filter((file) => file.endsWith(".html"));
    const own = filesOf(code, ".html");
    assert.deepEqual(own, own.length > 0 || code === "es" ? lessons : []);
  });
}

test("the comparison finds each kind of difference", () => {
  const source = { gone: "a", named: [["name"]], chosen: [["shape", { ring: "a", "*": "b" }]], counted: [["count"]] };
  const counted = [["count", { 1: "a", many: "b", "*": [["count"]] }]];
  assert.deepEqual(faultsIn({ named: [["nombre"]], chosen: [["shape", { "*": "b" }]], counted, extra: "a" }, source), [
    "gone is missing",
    "named lacks $name",
    "named adds $nombre",
    "chosen lacks $shape [ring]",
    "extra is not in English",
  ]);
});

test("a missing entry is English, with English lists and numbers", async () => {
  const { Language } = (await runnerImport(join(root, "www/api/language.ts"), { configFile: false })).module;
  const fallback = new Language("en-GB", { both: ["Both ", ["items"]], only: ["Only ", ["items"]] });
  const spanish = new Language("es", { both: ["Ambos ", ["items"]] }, fallback);
  const say = (id) => spanish.format({ id, args: { items: [12345, "Inés"] } });
  assert.deepEqual(["both", "only"].map(say), ["Ambos 12.345 e Inés", "Only 12,345 and Inés"]);
});
