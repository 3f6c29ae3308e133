// The README and the docs, taken apart for the tests that hold them to the product.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

const docs = readdirSync(join(root, "docs")).filter((file) => file.endsWith(".md"));
export const PAGES = ["README.md", ...docs.map((file) => `docs/${file}`)];
export const read = (path) => readFileSync(join(root, path), "utf8");

const PART =
  /^#+ (?<title>.*)|^(?<indent> *)```(?<language>\w*)\n(?<fenced>[\s\S]*?)^ *```|(?<=\n\n)(?<indented>( {4}.*\n)+)/gm;

function* blocksOf(page) {
  const source = read(page);
  let heading;
  for (const { groups, index } of source.matchAll(PART)) {
    heading = groups.title ?? heading;
    if (groups.title) continue;
    const text = (groups.fenced ?? groups.indented).replace(new RegExp(`^${groups.indent ?? "    "}`, "gm"), "");
    const before = source.slice(0, index);
    const [name, file] = [`${page}:${before.split("\n").length}`, /`(\S+)`:\n\n$/.exec(before)?.[1]];
    yield { name, page, heading, file, language: groups.language ?? "", text };
  }
}

/** Every block of code, fenced or indented. `file` is the name that a recipe gives it. */
export const BLOCKS = PAGES.flatMap((page) => [...blocksOf(page)]);

/** Whole pages of HTML, which examples.spec.js loads. */
export const isMarkup = ({ language, file, text }) => language === "html" && !file && !text.startsWith("<iframe");

/** The text of the one block of a page that starts so. docs.test.js counts a block as tested if a test asks for it. */
export function example(page, start) {
  const found = BLOCKS.filter((block) => block.page === page && block.text.startsWith(start));
  if (found.length !== 1) throw new Error(`${page} has ${found.length} blocks that start with ${start}`);
  return found[0].text;
}

/** The rows of the table whose heading row starts so, as arrays of cells. */
export function table(page, start) {
  const text = read(page)
    .split("\n\n")
    .find((paragraph) => paragraph.startsWith(start));
  if (!text) throw new Error(`${page} has no table that starts with ${start}`);
  const cells = (row) => row.slice(1, -1).split(/(?<!\\)\|/);
  return text
    .trim()
    .split("\n")
    .slice(2)
    .map((row) => cells(row).map((cell) => cell.trim()));
}

/** What stands between backticks. */
export const quoted = (text) => Array.from(text.matchAll(/`(.+?)`/g), ([, code]) => code.replaceAll("⏎", "\n"));
