// A JavaScript program's values, as text to print and as data for the judge. Both have a bounded size.

/** The largest right answer has 4,096 labels. */
export const MOST_VALUES = 20_000;
export const LONGEST_TEXT = 1000;
export const DEEPEST = 4;

const isList = (value: object): value is Iterable<unknown> => Symbol.iterator in value;

/** Sets, typed arrays and other iterables become arrays. What cannot be sent becomes text. */
export function toData(output: unknown): unknown {
  let room = MOST_VALUES;
  const convert = (value: unknown, depth: number): unknown => {
    if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
    if (typeof value === "function" || typeof value === "symbol") return String(value).slice(0, LONGEST_TEXT);
    if (typeof value !== "object" || value === null) return value;
    if (depth === DEEPEST) return "…";
    const items: unknown[] = [];
    for (const item of isList(value) ? value : Object.entries(value)) {
      if (--room < 0) break;
      items.push(convert(item, isList(value) ? depth + 1 : depth));
    }
    return isList(value) ? items : Object.fromEntries((items as [string, unknown][]).filter(([key]) => key));
  };
  return convert(output, 0);
}

/** Roughly as a browser's console shows it. */
export function show(printed: unknown): string {
  let room = MOST_VALUES;
  const format = (value: unknown, depth: number): string => {
    if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value.slice(0, LONGEST_TEXT));
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth === DEEPEST) return "…";
    const inner = (item: unknown) => format(item, depth + 1);
    const list = <Item>(items: Iterable<Item>, each: (item: Item) => string) => {
      const parts = [];
      for (const item of items) {
        if (--room < 0) break;
        parts.push(each(item));
      }
      return parts.join(", ");
    };
    if (value instanceof Map) return `Map {${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
    if (value instanceof Set) return `Set {${list(value, inner)}}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value as unknown[], inner)}]`;
    return `{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
  };
  return format(printed, 0);
}
