// A state as attributes that an author can read and change.
import type { ReactiveElement } from "lit";
import { attempt } from "../../api/attempt.js";
import { toText } from "../../api/setting-text.js";
import { makeState, readState, type StateFields } from "../../api/state-fields.js";
import type { State } from "../../api/states.js";
import { TAGS } from "../../elements/shared/kinds.js";
import type { Setting } from "../../elements/shared/settings.js";
import { fitsLink } from "../links.js";

/** The value is `true` for a flag. */
export type Attribute = [name: string, value: string | true];

/** These say what the puzzle is, so they come first, and are written even at the element's default. */
const INPUT = ["bones", "pairs", "n", "rows", "cols", "hole"];

function readable(state: State): Attribute[] | undefined {
  const { puzzle, moves, ...fields } = readState(state);
  if (moves?.length) return undefined;
  const { elementProperties } = customElements.get(TAGS[puzzle]) as unknown as typeof ReactiveElement;
  const attributes: Attribute[] = [];
  const said: Record<string, unknown> = { puzzle };
  for (const [key, value] of Object.entries(fields)) {
    const { attribute, initial } = (elementProperties.get(key) ?? {}) as Partial<Setting>;
    if (typeof attribute !== "string") return undefined;
    if (value === initial && !INPUT.includes(key)) continue;
    const text = (toText(value) ?? "").replace(/\n$/, (end) => (key === "pairs" ? "" : end));
    // HTML has no way to write a NUL.
    if (text.includes("\0")) return undefined;
    attributes.push([attribute, value === true || text]);
    said[key] = text;
  }
  attributes.sort(([one], [other]) => Number(INPUT.includes(other)) - Number(INPUT.includes(one)));
  return attempt(() => makeState(said as unknown as StateFields)) === state ? attributes : undefined;
}

/** Only `state` can say moves, hints, a plan or a layout made by hand. It is also the shorter for a large puzzle. */
export function attributesOf(state: State): Attribute[] {
  return (fitsLink(state) && readable(state)) || [["state", state]];
}

/** Markup, what ends HTML in Markdown (an empty line), what starts a template's code, and what HTML would change. */
const UNSAFE = /[&<>\r]|\n(?=\s*\n)|\{(?=[{%#])/g;

export function written([name, value]: Attribute): string {
  if (value === true) return name;
  const entity = (letter: string) => `&#${letter.charCodeAt(0)};`;
  const quote = value.includes('"') ? "'" : '"';
  return `${name}=${quote}${value.replace(UNSAFE, entity).replaceAll(quote, entity)}${quote}`;
}
