// Whatever a program returns or throws, made safe to keep and to show.
import { classOf } from "../values.js";

/** Items and characters in one output. The largest right answer, printed as a ruled table, has a tenth of this. */
export const MOST_OUTPUT = 1_000_000;

/**
 * A copy as plain JSON, because a program may change its result on its next run. Sets and typed arrays become arrays.
 * It throws if the value is too large, contains itself or has a getter that throws.
 */
export function snapshot(value: unknown): unknown {
  if (value === undefined || typeof value === "number") return value;
  let room = MOST_OUTPUT;
  const json = JSON.stringify(value, (_, item) => {
    room -= item?.length || 1;
    if (!(room > 0)) throw new RangeError();
    if (ArrayBuffer.isView(item) || classOf(item) === "Set") return [...item];
    return typeof item === "bigint" ? Number(item) : item;
  });
  return json && JSON.parse(json);
}

/** The start of a value, as a programmer would write it. */
export function preview(value: unknown): string {
  try {
    const isPlain = /^(Object|Array|String)$/.test(classOf(value));
    const text = isPlain ? JSON.stringify(snapshot(value)) : String(value);
    return text.length > 200 ? `${text.slice(0, 200)}…` : text;
  } catch {
    return classOf(value);
  }
}
