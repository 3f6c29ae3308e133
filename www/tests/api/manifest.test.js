// The manifest is generated from the public types. These tests hold the manual to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { quoted, read, table } from "./manual.js";

const { modules } = JSON.parse(read(JSON.parse(read("package.json")).customElements));
const elements = modules.flatMap(({ declarations }) => declarations);
const puzzles = elements.filter(({ tagName }) => tagName !== "code-challenge");
const challenge = elements.find(({ tagName }) => tagName === "code-challenge");

const names = (list) => list.map(({ name }) => name).sort();
const firstColumn = (page, start) => table(page, start).flatMap(([cell]) => quoted(cell));

/** The rows of the attributes' table that apply to a tag. An empty first cell continues the one above. */
function rowsOf(tagName) {
  let on;
  return table("docs/embedding.md", "| On | Attribute").filter(([cell]) => {
    on = cell || on;
    return on === "all" || on === `\`<${tagName}>\``;
  });
}

test("it defines the four tags, and describes everything in them", () => {
  const tags = ["code-challenge", "domino-chain", "tromino-board", "two-trips"];
  assert.deepEqual(names(modules.flatMap(({ exports }) => exports)), tags);
  const parts = elements.flatMap((element) => [element, ...element.members, ...element.events]);
  assert.deepEqual(names(parts.filter(({ description }) => !description)), []);
  assert.doesNotMatch(JSON.stringify(modules), /"text":"undefined|Reading\[/);
});

for (const { tagName, attributes, members, events, cssParts } of puzzles) {
  test(`the manual has each attribute of <${tagName}>, and each of its values`, () => {
    const rows = rowsOf(tagName);
    assert.deepEqual(rows.flatMap(([, cell]) => quoted(cell)).sort(), names(attributes));
    for (const { name, type } of attributes.filter(({ type }) => type.text.startsWith('"'))) {
      const [, , cell] = rows.find(([, cell]) => quoted(cell).includes(name));
      const values = type.text.split(" | ").map((value) => JSON.parse(value));
      assert.deepEqual([...new Set(quoted(cell))].sort(), values.sort(), name);
    }
  });

  test(`the manual has each other member, event and part of <${tagName}>`, () => {
    const listed = firstColumn("docs/embedding.md", "| Member").map((name) => name.replace(/\(.*/, ""));
    assert.deepEqual(listed.sort(), names(members.filter(({ name, attribute }) => !attribute || name === "state")));
    assert.deepEqual(firstColumn("docs/embedding.md", "| Event").sort(), names(events));
    const parts = table("docs/embedding.md", "| Parts").filter(
      ([, where]) => !/only/.test(where) || where.includes(tagName),
    );
    assert.deepEqual(parts.flatMap(([cell]) => quoted(cell)).sort(), names(cssParts));
  });
}

test("the manual has each attribute of <code-challenge>", () => {
  assert.deepEqual(firstColumn("docs/programs.md", "| attribute").sort(), names(challenge.attributes));
});
