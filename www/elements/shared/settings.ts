// Properties that are settings of the session. They reach it as text, and it does all the checking.
import type { PropertyDeclaration } from "lit";

type Kind = "text" | "number" | "flag";

export interface Setting extends PropertyDeclaration {
  /** The session's name for it, which is also the attribute's. */
  setting: string;
  kind: Kind;
  initial: unknown;
}

interface Options {
  /** Not public: it has no attribute. */
  internal?: boolean;
  /** It may be long, so it is not written back to its attribute. */
  long?: boolean;
}

/** Declares a property in `static properties`. It starts at `initial`, and returns there if its attribute is removed. */
export function setting(name: string, kind: Kind, initial?: string | number, options: Options = {}): Setting {
  const declared = { setting: name, kind, initial: kind === "flag" ? false : initial };
  return {
    ...declared,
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

/** Text that is no number stays text, so that the error can quote it. */
export function fromText({ kind, initial }: Pick<Setting, "kind" | "initial">, text: string | null): unknown {
  if (text === null) return initial;
  if (kind === "flag") return text === "true";
  return kind === "number" && /^\s*\d{1,16}\s*$/.test(text) ? Number(text) : text;
}

/** Arrays become JSON: `String([[1, 2], [2, 3]])` would lose the pairs. */
export function toText(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  if (typeof value !== "object") return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return "{";
  }
}
