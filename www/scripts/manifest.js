// The Custom Elements Manifest, from which editors complete tags and attributes. Its source is the public types.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "vite";
import { root } from "./shell.js";

/** @typedef {{ name: string, description: string, type: string, kind: "field" | "method", readonly: boolean }} Member */
/** @typedef {{ description: string, members: Member[], bases: string[] }} Interface */

const ELEMENTS = [
  { tagName: "domino-chain", name: "DominoChainElement", path: "dist/elements.js" },
  { tagName: "two-trips", name: "TwoTripsElement", path: "dist/elements.js" },
  { tagName: "tromino-board", name: "TrominoBoardElement", path: "dist/elements.js" },
  { tagName: "code-challenge", name: "CodeChallengeElement", path: "dist/challenge.js" },
];

/** @param {string} path */
const read = (path) => readFileSync(join(root, "www", path), "utf8");

/** @param {string} folder */
const sourceIn = (folder) =>
  readdirSync(join(root, "www", folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => read(join(folder, file)))
    .join("\n");

/** @type {(text: string, pattern: RegExp) => string[]} */
const allOf = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, found = ""]) => found))].sort();

/**
 * The interfaces of a file, each member with the comment above it.
 * @param {string} source
 * @returns {Map<string, Interface>}
 */
function interfacesIn(source) {
  const { program, comments } = parseSync("types.ts", source);
  /** @param {{ start: number, end: number }} node */
  const textOf = ({ start, end }) => source.slice(start, end).replace(/\s+/g, " ");
  /** @param {{ start: number }} node */
  const commentOf = ({ start }) => {
    const comment = comments.findLast(({ end }) => end <= start);
    return comment && !source.slice(comment.end, start).trim()
      ? comment.value.replace(/^\*|\s*\n\s*\*?/g, "").trim()
      : "";
  };
  const found = new Map();
  for (const statement of program.body) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : undefined;
    if (node?.type !== "TSInterfaceDeclaration") continue;
    const members = node.body.body.flatMap((member) => {
      if (member.type !== "TSPropertySignature" && member.type !== "TSMethodSignature") return [];
      return {
        name: textOf(member.key).replaceAll('"', ""),
        description: commentOf(member),
        type: textOf({ start: member.key.end, end: member.end }).replace(/^: |;$/g, ""),
        kind: member.type === "TSMethodSignature" ? "method" : "field",
        readonly: member.readonly,
      };
    });
    found.set(node.id.name, { description: commentOf(statement), members, bases: node.extends.map(textOf) });
  }
  return found;
}

/**
 * An editor offers an attribute's values only if they are spelled out.
 * @param {string} type
 */
function spelledOut(type) {
  const aliases = read("api/trips.ts") + read("generated/types.ts");
  const reading = /type Reading = (.*?)\};/s.exec(aliases)?.[1] ?? "";
  return type
    .replace(/Reading\["(\w+)"\]/g, (_, key) => `${new RegExp(`${key}\\?: (.+?),\\s*$`, "m").exec(reading)?.[1]}`)
    .replace(/^\w+$/, (name) => new RegExp(`type ${name} = ("[^;]*");`).exec(aliases)?.[1] ?? name);
}

/** @param {Member} member */
function toMember({ name, description, type, kind, readonly }) {
  if (kind === "field") {
    const attribute = name.replace(/[A-Z]/g, "-$&").toLowerCase();
    return { kind, name, description, type: { text: spelledOut(type) }, ...(readonly ? { readonly } : { attribute }) };
  }
  const [, parameter, optional, given, returned] = /^\((?:(\w+)(\?)?: (\w+))?\): (.*)/.exec(type) ?? [];
  if (!returned) throw new Error(`The manifest cannot describe the method ${name}${type}`);
  const parameters = parameter ? [{ name: parameter, optional: Boolean(optional), type: { text: given } }] : [];
  return { kind, name, description, parameters, return: { type: { text: returned } } };
}

/** @type {(interfaces: Map<string, Interface>, element: (typeof ELEMENTS)[number]) => object} */
function declarationOf(interfaces, { tagName, name }) {
  /** @param {string} name */
  const get = (name) => /** @type {Interface} */ (interfaces.get(name));
  const { description, members: own, bases } = get(name);
  const isInherited = (/** @type {Member} */ { name }) =>
    bases.some((base) => base.startsWith("PuzzleElement") || base.includes(`"${name}"`));
  const members = [...get("PuzzleElement").members.filter(isInherited), ...own].map(toMember);
  const isChallenge = tagName === "code-challenge";
  const source = (isChallenge ? ["challenge"] : ["elements/shared", `elements/${tagName}`]).map(sourceIn).join("\n");
  const colours = allOf(read("elements/shared/palette.ts"), /^ {2}"?([\w-]+)"?: \["#/gm);
  return {
    kind: "class",
    customElement: true,
    name,
    tagName,
    description,
    superclass: { name: "HTMLElement", package: "global:" },
    members,
    attributes: members.flatMap((member) =>
      "attribute" in member
        ? { name: member.attribute, fieldName: member.name, description: member.description, type: member.type }
        : [],
    ),
    events: get("PuzzleEventMap")
      .members.filter(({ name }) => (name === "triptych-judged") === isChallenge)
      .map(({ name, description, type }) => ({ name, description, type: { text: type } })),
    cssParts: allOf(source, /\bpart="([\w-]+)"/g).map((name) => ({ name })),
    cssProperties: [...allOf(source, /var\(--triptych-([\w-]+),/g), ...colours].map((name) => ({
      name: `--triptych-${name}`,
    })),
  };
}

export function manifest() {
  const interfaces = interfacesIn(read("elements/types.ts"));
  const modules = [...new Set(ELEMENTS.map(({ path }) => path))].map((path) => {
    const elements = ELEMENTS.filter((element) => element.path === path);
    return {
      kind: "javascript-module",
      path,
      declarations: elements.map((element) => declarationOf(interfaces, element)),
      exports: elements.map(({ tagName, name }) => ({
        kind: "custom-element-definition",
        name: tagName,
        declaration: { name, module: path },
      })),
    };
  });
  return { schemaVersion: "2.1.0", modules };
}
