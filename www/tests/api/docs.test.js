// The JavaScript in the README and the docs runs, and gives what its `// →` comments say.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { limits } from "../../../dist/node.js";

const root = new URL("../../../", import.meta.url);
const pages = ["README.md", ...readdirSync(new URL("docs", root)).map((file) => `docs/${file}`)].filter((page) =>
  page.endsWith(".md"),
);
const read = (page) => readFileSync(new URL(page, root), "utf8");

for (const page of pages) {
  const examples = [...read(page).matchAll(/```js\n(.*?)```/gs)]
    .map(([, code]) => code)
    .filter((code) => code.includes("// →"));
  for (const [at, code] of examples.entries()) {
    test(`example ${at + 1} of ${page}`, async () => {
      const checked = code
        .replace('"triptych-puzzles"', JSON.stringify(new URL("dist/node.js", root)))
        .replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
      assert.doesNotMatch(checked, /→/);
      await import(
        `data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${checked}`)}`
      );
    });
  }
}

test("every link between pages leads somewhere", () => {
  for (const page of pages) {
    const prose = read(page).replace(/```.*?```/gs, "");
    for (const [, target] of prose.matchAll(/(?:\]\(|img src=")(?!https?:|#)([^)#"]+)/g)) {
      assert.ok(existsSync(new URL(target, new URL(page, root))), `${page} links to ${target}`);
    }
  }
});

test("the table of limits is the package's own", () => {
  const rows = read("docs/api.md")
    .split("## Limits")[1]
    .matchAll(/^\| `(\w+)` \| ([\d,]+) /gm);
  assert.deepEqual(
    Object.fromEntries([...rows].map(([, name, value]) => [name, Number(value.replaceAll(",", ""))])),
    limits,
  );
});
