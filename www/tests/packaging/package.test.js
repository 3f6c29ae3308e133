// One file, so that nothing reads dist/ while it is being packed.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { after, before, describe, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { publint } from "publint";
import { CLASSIC_SCRIPTS } from "../../scripts/classic-scripts.js";
import { TRANSLATIONS } from "../../scripts/locales.js";
import { root } from "../../scripts/shell.js";
import { example } from "../api/manual.js";
import { IN_A_BROWSER, IN_NODE } from "./consumers.js";
import { ANSWERS, Project } from "./project.js";
import { EXPORTS, FILES, TYPES } from "./promised.js";

const built = (path) => readFileSync(join(root, "dist", path));
const hasNotice = (text, name) => new RegExp(`^${name} \\d`, "m").test(text);
const SOLVERS = {
  "domino-chain.js": "solveDominoes",
  "two-trips.js": "solveTrips",
  "tromino-board.js": "tileRectangle",
};

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

describe("the built files", () => {
  for (const { file, budget } of CLASSIC_SCRIPTS) {
    test(`${file} is at most ${budget / 1000} kB gzipped`, () => {
      const bytes = gzipSync(built(file)).length;
      assert.ok(bytes <= budget, `It is ${bytes} bytes. A build with --quick is always too large.`);
    });
  }

  for (const [file, solver] of Object.entries(SOLVERS)) {
    test(`${file} has the solver of its own puzzle, nothing that reads files, and notices to match`, () => {
      const script = built(file).toString();
      // Every gzip stream begins with these letters in base64.
      const wasm = gunzipSync(Buffer.from(/H4sI[\w+/]{1000,}/.exec(script)[0], "base64"));
      const exported = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
      const optional = [...Object.values(SOLVERS), "decodeFile", "generateHand"];
      assert.deepEqual(
        exported.filter((name) => optional.includes(name)),
        [solver],
      );
      assert.ok(!script.includes("dragleave") && built("embed.js").includes("dragleave"));
      for (const name of ["lit-html", "wasm-bindgen", "base64"]) assert.ok(hasNotice(script, name), name);
      for (const name of ["encoding_rs", "chardetng", "read-excel-file"]) {
        assert.deepEqual([hasNotice(script, name), hasNotice(built("embed.js").toString(), name)], [false, true], name);
      }
    });
  }

  test("have the promised names", () => {
    const named = filesIn(join(root, "dist")).filter((path) => !/^(chunks|types|site\/assets)\//.test(path));
    // A new language is one new folder, and needs no line in the list.
    const isTranslation = (path) =>
      TRANSLATIONS.some((code) => path.endsWith(`locales/${code}.js`) || path.startsWith(`site/${code}/`));
    assert.deepEqual(
      named.filter((path) => FILES.includes(path) || !isTranslation(path)),
      FILES,
    );
  });

  test("export the promised types, each by name", () => {
    for (const [entry, promised] of Object.entries(TYPES)) {
      const declared = built(`types/${entry}/index.d.ts`).toString();
      assert.doesNotMatch(declared, /^export (?!(type )?\{)/m);
      const names = [...declared.matchAll(/^export type \{(.*?)\}/gm)].flatMap(([, list]) => list.match(/\w+/g));
      assert.deepEqual(names.sort(), promised);
    }
  });

  test("carry the licences of the packages and the crates that are in them", () => {
    const asset = (ending) =>
      `site/assets/${filesIn(join(root, "dist/site/assets")).find((file) => file.endsWith(ending))}`;
    const whole = ["THIRD-PARTY-NOTICES.txt", "site/THIRD-PARTY-NOTICES.txt", "embed.js", "offline.html"];
    for (const path of [...whole, asset(".js")]) {
      assert.match(built(path).toString(), /^lit-html \d.*?Google LLC.*?Redistributions in binary form/ms, path);
    }
    const withWasm = [...whole, "chunks/packed.js"].map((path) => built(path).toString());
    for (const path of ["triptych.wasm", asset(".wasm")]) {
      const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(built(path)), "notices");
      withWasm.push(new TextDecoder().decode(section));
    }
    for (const text of withWasm) {
      assert.ok(/^wasm-bindgen \d.*?Alex Crichton.*?Permission is hereby granted/ms.test(text));
      assert.ok(text.includes("The Rust standard library") && !/^(walrus|proptest|vite) \d/m.test(text));
    }
  });

  test("only challenge.js and the offline file have the editor, and it and Python carry their licences", () => {
    const assets = filesIn(join(root, "dist/site/assets")).map((file) => `site/assets/${file}`);
    const withEditor = ["challenge.js", "offline.html", "embed.js", "elements.js", ...assets].filter((path) =>
      built(path).includes("cm-scroller"),
    );
    assert.deepEqual(withEditor, ["challenge.js", "offline.html"]);
    for (const path of [...withEditor, "THIRD-PARTY-NOTICES.txt"]) {
      for (const name of ["@codemirror/view", "@lezer/python"])
        assert.ok(hasNotice(built(path).toString(), name), path);
    }
    const python = built("site/python/THIRD-PARTY-NOTICES.txt").toString();
    assert.match(python, /^pyodide \d.*Mozilla Public License.*^Python \d.*PYTHON SOFTWARE FOUNDATION LICENSE/ms);
  });

  test("the scripts survive any encoding, and being put between script tags", () => {
    for (const file of [...CLASSIC_SCRIPTS.map(({ file }) => file), "challenge.js", "site/embed-page.js"]) {
      assert.equal(/[^\t\n -~]|<\/?script|<!--/i.exec(built(file).toString())?.[0], undefined, file);
    }
    assert.equal(built("offline.html").includes(0), false);
  });
});

describe("the tarball, installed in an empty folder", () => {
  const project = new Project();
  let tarball;
  before(() => {
    tarball = project.pack();
    project.install(tarball);
  });
  after(() => project.remove());

  test("passes publint", async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    assert.deepEqual((await publint({ pack, level: "warning", strict: true })).messages, []);
  });

  test("holds all of dist/ except Python, and none of the source", () => {
    const packed = filesIn(project.path("node_modules/triptych-puzzles")).filter((path) => path.includes("/"));
    assert.deepEqual(
      packed,
      filesIn(join(root, "dist"))
        .filter((path) => !path.startsWith("site/python/"))
        .map((path) => `dist/${path}`),
    );
  });

  test("solves all three puzzles", () => {
    assert.deepEqual(project.solveAll(), ANSWERS);
  });

  test("has the command, which npx runs as the manual says", { skip: process.platform === "win32" }, () => {
    assert.match(project.run("npx", "--no", "--", "triptych", "--help"), /^Check a program/);
    // Node stands in for Python. With -r it runs a file with any ending.
    const shell = (line) =>
      project.run("sh", "-c", `${line.trim().replace(/python3 (\S+)/, "node -r ./$1 -e 0")}; echo "exit $?"`);
    project.write({ "trips.py": "console.log(1)" });
    assert.match(shell(example("docs/programs.md", "npx triptych judge trips --svg")), /^Wrong answer.*exit 1\n$/s);
    assert.match(shell(example("docs/programs.md", "npx triptych cases")), /^Wrote.*exit 0\n$/s);
    project.write({ "submissions/ada.py": "console.log(1)", "submissions/alan.py": "throw 1" });
    assert.equal(shell(example("docs/programs.md", "npx triptych judge trips --seed")), "exit 1\n");
    assert.match(readFileSync(project.path("marks.csv"), "utf8"), /ada.py,wrong,.*alan.py,crashed,/s);
    assert.equal(filesIn(project.path("pictures")).length, 2);
  });

  test("exports the promised names, to import and to require", () => {
    const names = project.evaluate(`
      import { createRequire } from "node:module";
      const required = createRequire(process.cwd() + "/")("triptych-puzzles");
      console.log(JSON.stringify([await import("triptych-puzzles"), required].map(Object.keys)));`);
    assert.deepEqual(names, [EXPORTS, EXPORTS]);
  });

  test("exports each classic script", () => {
    for (const file of ["embed.js", "challenge.js", "locales/es.js", ...Object.keys(SOLVERS)]) {
      const path = project.evaluate(`
        import { createRequire } from "node:module";
        console.log(JSON.stringify(createRequire(process.cwd() + "/").resolve("triptych-puzzles/${file}")));`);
      assert.ok(readFileSync(path).equals(built(file)), file);
    }
  });

  test("has an entry for browsers with the same names, which is not ready before init()", () => {
    const outcome = project.evaluate(`
      import * as api from "./node_modules/triptych-puzzles/dist/index.js";
      let code;
      try { api.fewestNeeded("1-2 3-4"); } catch (error) { code = error.code; }
      await Promise.all([api.init(), api.init()]);
      console.log(JSON.stringify([Object.keys(api), code, api.fewestNeeded("1-2 3-4")]));`);
    assert.deepEqual(outcome, [EXPORTS, "not-ready", 1]);
  });

  test("is ready on import even where a bundler has left the wasm file behind", () => {
    const filter = (path) => !path.endsWith(".wasm");
    cpSync(project.path("node_modules/triptych-puzzles/dist"), project.path("bundled"), { recursive: true, filter });
    const source = 'import { fewestNeeded } from "./bundled/node.js"; console.log(fewestNeeded("1-2 3-4 5-6"));';
    assert.equal(project.evaluate(source), 2);
  });

  test("lets a server without a DOM import the elements", () => {
    const outcome = project.evaluate(`
      import * as elements from "triptych-puzzles/elements";
      console.log(JSON.stringify([Object.keys(elements), typeof document, typeof HTMLElement]));`);
    assert.deepEqual(outcome, [[], "undefined", "undefined"]);
  });

  const nodeTypes = { types: ["node"], typeRoots: [join(root, "node_modules/@types")] };
  for (const [where, source, options] of [
    ["Node", IN_NODE, { module: "nodenext", lib: ["es2022"], ...nodeTypes }],
    ["a browser", IN_A_BROWSER, { module: "preserve", lib: ["es2022", "dom"], types: [] }],
  ]) {
    test(`has types that compile strictly for ${where}`, () => {
      const compilerOptions = { strict: true, skipLibCheck: false, declaration: true, target: "es2022", ...options };
      project.write({ "use.ts": source, "tsconfig.json": JSON.stringify({ compilerOptions, files: ["use.ts"] }) });
      assert.equal(project.run(process.execPath, join(root, "node_modules/typescript/bin/tsc")), "");
    });
  }
});
