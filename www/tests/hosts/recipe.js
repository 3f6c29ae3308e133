// The recipes of docs/embedding.md. The tests follow them to the letter, so the manual cannot go stale.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { lesson } from "./lesson.js";

/**
 * The code blocks under a heading: `commands` are those in sh, and `files` those that follow a line "`NAME`:".
 * In a file, the whole lesson stands in for the one element.
 */
export function recipe(heading) {
  const manual = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const section = manual.split(/^(?=#{2,3} )/m).find((text) => text.startsWith(`### ${heading}\n`));
  if (!section) throw new Error(`docs/embedding.md has no section "${heading}".`);
  const [files, commands] = [{}, []];
  for (const [, name, language, text] of section.matchAll(/(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)```/gs)) {
    if (language === "sh") commands.push(text);
    else if (name) files[name] = text.replace(/<domino-chain.*<\/domino-chain>/, lesson().replaceAll("\n", ""));
  }
  return { files, commands: commands.join("") };
}
