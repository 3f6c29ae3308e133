// Compiles Fluent files at build time, so that no script carries the parser or waits for it.
import { FluentResource } from "@fluent/bundle";

/** @typedef {NonNullable<FluentResource["body"][number]["value"]>} Parsed */

/**
 * @param {Parsed} pattern
 * @returns {import("../api/language.js").Pattern}
 */
function compilePattern(pattern) {
  if (typeof pattern === "string") return pattern;
  return pattern.map((part) => {
    if (typeof part === "string") return part;
    if (part.type === "str") return part.value;
    if (part.type === "var") return [part.name];
    if (part.type === "mesg" && !part.attr) return { id: part.name };
    if (part.type === "select" && part.selector.type === "var") {
      const variants = part.variants.map(({ key, value }, at) => [
        at === part.star ? "*" : key.value,
        compilePattern(value),
      ]);
      return [part.selector.name, Object.fromEntries(variants)];
    }
    throw new Error("Fluent's terms, attributes and functions are not supported.");
  });
}

/**
 * @param {string} source
 * @returns {import("../api/language.js").Catalogue}
 */
export function compileCatalogue(source) {
  return Object.fromEntries(new FluentResource(source).body.map(({ id, value }) => [id, compilePattern(value ?? "")]));
}

/** @type {import("vite").Plugin} */
export const fluent = {
  name: "fluent",
  transform: (source, id) =>
    id.endsWith(".ftl")
      ? { code: `export default ${JSON.stringify(compileCatalogue(source))}`, moduleType: "js" }
      : null,
};
