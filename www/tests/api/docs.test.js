// Every example in the README and the docs is run: here, in ../browser/examples.spec.js, or as a recipe in ../hosts.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { parseRoster, solveDominoes, tileBoard, tripSteps } from "triptych-puzzles";
import { root } from "../../scripts/shell.js";
import { BLOCKS, example, isMarkup, PAGES, quoted, read, table } from "./manual.js";

const isScript = ({ language, text }) => language === "js" && text.includes("// →");
const isCommands = ({ text }) =>
  text
    .trim()
    .split("\n")
    .every((line) => /^(\w+=\S+ )*(npm|cargo) /.test(line));

const tests = readdirSync(join(root, "www/tests"), { recursive: true })
  .filter((path) => path.endsWith(".js"))
  .map((path) => read(`www/tests/${path}`))
  .join("");
const isRecipe = ({ page, heading, file, language }) =>
  page === "docs/embedding.md" && tests.includes(`recipe("${heading}")`) && (file || language === "sh");

test("no block is left without a test", () => {
  const asked = [...tests.matchAll(/example\("(.+?)", "(.+?)"\)/g)].map(([, page, start]) => example(page, start));
  const isDiagram = ({ page, text }) => page === "docs/architecture.md" && /^[^\n]* -> [^\n]*\n$/.test(text);
  const kinds = [isScript, isCommands, isMarkup, isRecipe, isDiagram, ({ text }) => asked.includes(text)];
  assert.deepEqual(
    BLOCKS.filter((block) => !kinds.some((is) => is(block))).map(({ name }) => name),
    [],
  );
});

for (const { name, text } of BLOCKS.filter(isScript)) {
  test(`the script at ${name} gives what its comments say`, async () => {
    const checked = text
      .replace('"triptych-puzzles"', JSON.stringify(new URL("../../../dist/node.js", import.meta.url)))
      .replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.doesNotMatch(checked, /→/);
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${checked}`)}`);
  });
}

// Running these would build or test the project from inside its own tests.
test("the project's own commands name scripts and examples that exist", () => {
  const { scripts } = JSON.parse(read("package.json"));
  for (const { name, text } of BLOCKS.filter((block) => isCommands(block) && !isRecipe(block))) {
    for (const [, script] of text.matchAll(/npm (?:run |(?=start|test))([\w:]+)/g)) assert.ok(script in scripts, name);
    for (const [, crate, file] of text.matchAll(/-p triptych-(\w+) --example (\w+)/g)) {
      assert.ok(existsSync(join(root, "crates", crate, "examples", `${file}.rs`)), name);
    }
  }
});

/** The reading that is detected, or those that are offered. */
function readingsOf(text) {
  try {
    return [parseRoster(text).reading];
  } catch (error) {
    return error.readings ?? [];
  }
}

/** The roles of all the columns in the example for a role. */
const EXAMPLE_ROLES = {
  person: ["person"],
  "first-name": ["last-name", "first-name"],
  id: ["id", "person"],
  apart: ["person", "apart"],
  together: ["person", "together"],
  rule: ["person", "person", "rule"],
  team: ["person", "team"],
  members: ["team", "members"],
  round: ["person", "round", "round"],
  mark: ["person", "mark", "mark"],
  "one-team": ["one-team", "one-team"],
  ignore: ["person", "person", "ignore"],
};

test("each roster is read in the format that it stands for, and each ambiguous one is refused", () => {
  for (const [format, examples] of table("docs/rosters.md", "| `format` | examples")) {
    for (const text of quoted(examples)) {
      const [name] = quoted(format);
      assert.ok(
        readingsOf(text).some((reading) => reading.format === name),
        text,
      );
      assert.doesNotThrow(() => parseRoster(text, { format: name }), text);
    }
  }
  for (const [examples] of table("docs/rosters.md", "| text | choices")) {
    for (const text of quoted(examples)) {
      const rows = "Ann,Red,Moon\nBob,Red,Mars\nCy,Blue,Moon\nDee,Blue,Mars";
      assert.throws(() => parseRoster(text.replace("…", rows)), { code: "ambiguous" }, text);
    }
  }
});

test("each role has its example, and each roster that is refused has its line", () => {
  for (const [roles, , example] of table("docs/rosters.md", "| role | the column")) {
    const [text] = quoted(example);
    const chosen = EXAMPLE_ROLES[quoted(roles)[0]];
    const { people, pairs, together } = parseRoster(text, { roles: chosen, header: true });
    const isSame = (reading) => {
      const own = parseRoster(text, reading);
      return isDeepStrictEqual([own.people, own.pairs, own.together], [people, pairs, together]);
    };
    assert.ok(readingsOf(text).some(isSame), text);
  }
  for (const [examples] of table("docs/rosters.md", "| refused | why")) {
    for (const text of quoted(examples)) {
      assert.throws(
        () => parseRoster(text),
        ({ code, line }) => code === "syntax" && line > 0,
        text,
      );
    }
  }
});

test("the ways to write a hand are one hand, and each example has its reason", () => {
  const hands = quoted(/## Writing a hand\n\n(.*) and a domino a line/.exec(read("docs/dominoes.md"))[1]);
  for (const hand of hands)
    assert.deepEqual(
      solveDominoes(hand),
      solveDominoes([
        [3, 6],
        [2, 4],
      ]),
      hand,
    );
  for (const [kinds, , told] of table("docs/dominoes.md", "| `reason.kind`")) {
    const full = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)]).filter(([a, b]) => a <= b);
    const maxPips = { nine: 9, 3: 3 }[/double-(\w+)/.exec(told)?.[1]];
    const { reason, fewest } = solveDominoes(quoted(told)[0] ?? full, {
      maxPips,
      shape: /ring/.test(told) ? "ring" : "row",
      supply: /supply: "none"/.test(told) ? "none" : "set",
    });
    assert.ok(quoted(kinds).includes(reason.kind), told);
    assert.equal(fewest ?? 0, Number(/needs (\d)/.exec(told)?.[1] ?? 0), told);
  }
});

test("the roster that slows backtracking takes the steps that are stated", () => {
  const roster = example("docs/trips.md", "{(Ann,Bob)");
  // The page counts from step 0, where nobody is placed.
  const steps = (method) => ([...tripSteps(roster, { method })].length - 1).toLocaleString("en");
  const stated = `Backtracking takes ${steps("backtracking")} steps and propagation ${steps("propagation")} `;
  assert.ok(read("docs/trips.md").includes(stated), stated);
});

test("the numbered board is the one that is tiled", () => {
  const cells = example("docs/trominoes.md", "2 2 3 0").trim().split(/\s+/).map(Number);
  assert.deepEqual([...tileBoard(2, [0, 3]).cells], cells);
});

test("every link between pages leads somewhere", () => {
  for (const page of PAGES) {
    const prose = read(page).replace(/```.*?```/gs, "");
    for (const [, target] of prose.matchAll(/(?:\]\(|img src=")(?!https?:|#)([^)#"]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
