// A value as the text that the session takes for a setting.
import { limits } from "./limits.js";
import type { Tiling } from "./trominoes.js";
import { classOf } from "./values.js";

export const isTiling = (value: unknown): value is Tiling => classOf((value as Tiling).cells) === "Uint32Array";

/** Arrays and plain objects become JSON: `String([[1, 2], [2, 3]])` would lose the pairs. */
export function toText(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  if (typeof value !== "object") return String(value);
  try {
    if (isTiling(value))
      return Array.from(value.cells, (id, at) => `${id}${(at + 1) % value.cols ? " " : "\n"}`).join("");
    if (Array.isArray(value) ? value.length <= limits.pairs : classOf(value) === "Object") return JSON.stringify(value);
  } catch {
    // It contains itself or a bigint. The caller's type check reports that.
  }
  return classOf(value);
}

export const isTwo = (value: unknown, isHalf: (half: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length === 2 && isHalf(value[0]) && isHalf(value[1]);

export const isPair = (value: unknown): boolean =>
  isTwo(value, (person) => typeof person === "string" || Number.isFinite(person));
