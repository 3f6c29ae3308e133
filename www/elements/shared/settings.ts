// Properties that are settings of the session. They reach it as text, and it checks all but their types.
import type { PropertyDeclaration } from "lit";
import { type PuzzleError, refusal } from "../../api/error.js";
import { limits } from "../../api/limits.js";
import { msg, sentences } from "../../api/messages.js";
import { isPair, isTiling, isTwo, toText } from "../../api/setting-text.js";
import { classOf } from "../../api/values.js";
import "./catalogue.js";

export { toText };

/** A flag is on or off. A choice is true, false or left open. */
type Kind = "text" | "number" | "flag" | "choice";

/** An array that a property takes in place of text. */
interface ArrayForm {
  example: string;
  most: number;
  isItem(item: unknown): boolean;
  /** Whether a value that is no array will do too. */
  isWhole?(value: unknown): boolean;
}

const isText = (value: unknown) => typeof value === "string";
const isPlain = (value: unknown) => classOf(value) === "Object";

export const BONES: ArrayForm = {
  example: "[[3, 6], [2, 4]]",
  most: limits.bones,
  isItem: (item) => isText(item) || isTwo(item, Number.isInteger),
};
export const PAIRS: ArrayForm = {
  example: '[["Ann", "Bob"]]',
  most: limits.pairs,
  isItem: isPair,
};
export const COLUMNS: ArrayForm = { example: "[0, 2]", most: 2, isItem: Number.isInteger };
export const ROLES: ArrayForm = { example: '["person", "apart"]', most: limits.people, isItem: isText };
export const SEATS: ArrayForm = { example: "[53, 70]", most: 100, isItem: Number.isInteger, isWhole: Number.isInteger };
export const PINS: ArrayForm = { ...PAIRS, example: '[["Ann", 0]]' };
export const NAMES: ArrayForm = { example: '["Red", "Blue"]', most: 100, isItem: isText };
export const ANSWER: ArrayForm = {
  example: "[[1, 2], [2, 3]]",
  most: limits.bones,
  isItem: (item) => isText(item) || Array.isArray(item),
  isWhole: (value) => Number.isInteger(value) || isTiling(value),
};
export const ITEMS: ArrayForm = { example: '[{"value": 6}]', most: limits.pairs, isItem: isPlain };
/** An object from names to values. The session checks what is in it. */
export const RECORD: ArrayForm = { example: '{"name": …}', most: limits.pairs, isItem: () => false, isWhole: isPlain };
export const SQUARE: ArrayForm = { example: "[3, 4]", most: 2, isItem: Number.isInteger };

export interface Setting extends PropertyDeclaration {
  /** The session's name for it, which is also the attribute's. */
  setting: string;
  kind: Kind;
  initial: unknown;
  array: ArrayForm | undefined;
}

interface Options {
  /** Not public: it has no attribute. */
  internal?: boolean;
  /** It may be long, so it is not written back to its attribute. */
  long?: boolean;
  array?: ArrayForm;
}

/** Declares a property in `static properties`. It starts at `initial`, and returns there if its attribute is removed. */
export function setting(name: string, kind: Kind, initial?: string | number, options: Options = {}): Setting {
  const declared = { setting: name, kind, initial: kind === "flag" ? false : initial };
  return {
    ...declared,
    array: options.array,
    attribute: options.internal ? false : name,
    reflect: !options.internal && !options.long,
    useDefault: declared.initial !== undefined,
    converter: {
      fromAttribute: (text: string | null) => (kind === "flag" ? text !== null : fromText(declared, text)),
      toAttribute: (value: unknown) => (kind === "flag" ? (value === true ? "" : null) : toText(value)),
    },
  };
}

export function isSetting(declaration: PropertyDeclaration): declaration is Setting {
  return "setting" in declaration;
}

/** As text, a `Map` or a function could pass for a roster. Text itself is always the session's to judge. */
export function typeError({ setting, kind, array }: Setting, value: unknown): PuzzleError | null {
  if (value === undefined || value === null || isText(value) || array?.isWhole?.(value)) return null;
  if (typeof value === { text: "string", number: "number", flag: "boolean", choice: "boolean" }[kind]) return null;
  if (!array || !Array.isArray(value)) {
    const name = setting;
    const boolean = msg("must-be-boolean", { name });
    const rule = {
      text: msg("must-be-text", { name }),
      number: msg("must-be-integer", { name }),
      flag: boolean,
      choice: boolean,
    }[kind];
    return refusal("invalid", sentences(rule, msg("found-type", { class: classOf(value) })));
  }
  if (value.length > array.most)
    return refusal("too-large", msg("array-too-long", { name: setting, value: value.length, limit: array.most }));
  const index = value.findIndex((item) => !array.isItem(item));
  return index < 0
    ? null
    : refusal("invalid", msg("elements-wrong-item", { name: setting, index, example: array.example }));
}

/** Text that is no number stays text, so that the error can quote it. */
export function fromText({ kind, initial }: Pick<Setting, "kind" | "initial">, text: string | null): unknown {
  if (text === null) return initial;
  if (kind === "flag") return text === "true";
  if (kind === "choice" && ["", "true", "false"].includes(text)) return text !== "false";
  return kind === "number" && /^\s*\d{1,16}\s*$/.test(text) ? Number(text) : text;
}
