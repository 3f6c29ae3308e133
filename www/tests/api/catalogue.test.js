// Holds the ids and arguments in the Rust and TypeScript sources against the Fluent files, in both directions.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { runnerImport } from "vite";
import { compileCatalogue } from "../../scripts/fluent.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file.replaceAll("\\", "/")}`);

/** The sources that may use each file. A script for one puzzle holds no other puzzle's file, and not the app's. */
const USERS = {
  common: /./,
  elements: /^www\/(elements|app)\//,
  dominoes: /domino|^www\/app\//,
  trominoes: /tromino|^www\/app\//,
  trips: /trips|roster|^www\/app\//,
  roster: /trips|roster|^www\/app\//,
  files: /two-trips\/(files|workbook)/,
  plan: /trips|plan|^www\/app\//,
  groups: /trips/,
  cli: /^www\/cli\//,
  judge: /^www\/(api\/judge|cli|challenge)\//,
  challenge: /^www\/challenge\//,
  // The script of embed.html has no app.ftl.
  app: /^www\/app\/(?!bare\/|offer|labels)/,
  embed: /^www\/app\//,
};

/** Every node of a parsed pattern. */
const nodes = (value) => (value && typeof value === "object" ? [value, ...Object.values(value).flatMap(nodes)] : []);

const files = filesIn("www/locales/en").map((path) => ({ area: path.match(/(\w+)\.ftl$/)[1], source: read(path) }));
const parsed = files.flatMap(({ area, source }) =>
  new FluentResource(source).body.map(({ id, value }) => {
    const names = (type) => nodes(value).flatMap((node) => (node.type === type ? node.name : []));
    const keys = nodes(value).flatMap((node) => node.variants?.map(({ key }) => key.value) ?? []);
    return { id, area, keys, variables: names("var"), references: names("mesg") };
  }),
);
const entries = new Map(parsed.map((entry) => [entry.id, entry]));
const variablesOf = (id) => [...entries.get(id).variables, ...entries.get(id).references.flatMap(variablesOf)];

/** The leading name of each comma-separated item, from just inside a bracket to its end. */
function itemNames(code) {
  const names = [];
  let [depth, startsItem] = [0, true];
  for (const [token] of code.matchAll(/"(?:[^"\\]|\\.)*"|'.'|\w+|\S/g)) {
    if (")]}".includes(token) && --depth < 0) break;
    if (startsItem) names.push(token);
    if ("([{".includes(token)) depth++;
    startsItem = depth === 0 && token === ",";
  }
  return names;
}

/** Each `msg!(…)`, `msg(…)` and `t(…)`. `within` and `too_large` add two arguments to their message. */
function callsIn(path, source) {
  const code = source.replace(/^\s*(\/\/|\/?\*[* ]).*/gm, "");
  const call = path.endsWith(".rs")
    ? /(\b(?:within|too_large)\(\s*)?\bmsg!\((?!@)\s*(?:"([^"]*)"\s*,?)?/g
    : /()(?<!function |\w|\w\.)(?:msg|t)\(\s*(?:"([^"]*)"\s*,?\s*\{?)?/g;
  return [...code.matchAll(call)].map(({ 0: start, 1: isLimit, 2: id, index }) => {
    const args = [...itemNames(code.slice(index + start.length)), ...(isLimit ? ["value", "limit"] : [])];
    return { path, id, args };
  });
}

const sources = [
  ...filesIn("crates").filter((path) => /\/src\/.*\.rs$/.test(path)),
  ...["api", "elements", "app", "challenge", "cli"]
    .flatMap((folder) => filesIn(`www/${folder}`))
    .filter((path) => path.endsWith(".ts")),
];
const calls = sources.flatMap((path) => callsIn(path, read(path)));
const distinct = (names) => [...new Set(names)].sort().join(", ");

test("every entry parses, is defined once, and begins with the name of its file", () => {
  // The parser skips an entry that has a syntax error.
  const written = files.flatMap(({ source }) => source.match(/^[\w-]+(?= *=)/gm));
  assert.deepEqual([...entries.keys()], written);
  const areaOf = (id) => files.find(({ area }) => id.startsWith(`${area}-`))?.area ?? "common";
  assert.deepEqual(
    parsed.filter(({ id, area }) => areaOf(id) !== area).map(({ id }) => id),
    [],
  );
});

test("an entry refers only to its own file and the common one", () => {
  const stray = parsed.flatMap(({ id, area, references }) =>
    references.filter((name) => ![area, "common"].includes(entries.get(name)?.area)).map((name) => `${id}: ${name}`),
  );
  assert.deepEqual(stray, []);
});

test("every call names an entry that its script holds, and gives exactly the arguments that the entry reads", () => {
  const faults = calls.flatMap(({ path, id, args }) => {
    if (!entries.has(id)) return `${path}: ${id ? `no entry ${id}` : "an id is not a literal"}`;
    if (!USERS[entries.get(id).area].test(path)) return `${path}: ${id} belongs to another script`;
    const [given, wanted] = [distinct(args), distinct(variablesOf(id))];
    return given === wanted ? [] : `${path}: ${id} is given (${given}), but reads (${wanted})`;
  });
  assert.deepEqual(faults, []);
});

test("every entry is formatted as Fluent's own resolver would format it", async () => {
  const { Language } = (await runnerImport(join(root, "www/api/language.ts"), { configFile: false })).module;
  const [ours, theirs] = [new Language("en-GB"), new FluentBundle("en-GB", { useIsolating: false })];
  for (const { source } of files) {
    ours.add(compileCatalogue(source));
    theirs.addResource(new FluentResource(source));
  }
  const keysOf = (id) => [...entries.get(id).keys, ...entries.get(id).references.flatMap(keysOf)];
  for (const id of entries.keys()) {
    const values = [...keysOf(id), 0, 1, 2, 1234, "text"];
    for (const start of values.keys()) {
      // Each argument takes each value in turn, and differs from its neighbours.
      const args = Object.fromEntries(variablesOf(id).map((name, at) => [name, values[(start + at) % values.length]]));
      assert.equal(ours.format({ id, args }), theirs.formatPattern(theirs.getMessage(id).value, args), id);
    }
  }
});

test("no two ids have one hash", async () => {
  const { hashOf } = (await runnerImport(join(root, "www/api/language.ts"), { configFile: false })).module;
  const lastWith = new Map([...entries.keys()].map((id) => [hashOf(id), id]));
  assert.deepEqual(
    [...entries.keys()].filter((id) => lastWith.get(hashOf(id)) !== id),
    [],
  );
});

test("every entry is used", () => {
  const used = new Set([...calls.map(({ id }) => id), ...parsed.flatMap(({ references }) => references)]);
  assert.deepEqual(
    [...entries.keys()].filter((id) => !used.has(id)),
    [],
  );
});

test("the functions load every entry that the wasm can name, without the elements", () => {
  const api = sources
    .filter((path) => path.startsWith("www/api/"))
    .map(read)
    .join();
  const areas = new Set(calls.filter(({ path }) => path.endsWith(".rs")).map(({ id }) => entries.get(id).area));
  assert.deepEqual(
    [...areas].filter((area) => !api.includes(`/${area}.ftl"`)),
    [],
  );
});
