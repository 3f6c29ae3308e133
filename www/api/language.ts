// Formats messages in one language, from Fluent files that the build has compiled. `FluentBundle` made iterating over
// steps two to three times slower. A test checks that the two give the same text.
import type { Argument, Message } from "../generated/types.js";

/** A part is text, another entry, an argument, or an argument with the variants that it selects from. "*" is the default. */
type Part = string | { id: string } | [name: string, variants?: Record<string, Pattern>];
export type Pattern = string | Part[];
export type Catalogue = Record<string, Pattern>;

/** Encloses text that must stay on one line. It is a Unicode noncharacter, so no real text needs it. */
export const NO_BREAK = "\uffff";

/** Most numbers are below this, and need no separators. `Intl` is slow to call, and its first use delays the first answer. */
const SMALL = 1000;

/** What the wasm gives in place of an id. The same as `Message::id` in crates/core. */
export function hashOf(id: string): number {
  let hash = 0;
  for (const letter of id) hash = (hash * 31 + letter.charCodeAt(0)) % 2 ** 27;
  return hash;
}

export class Language {
  readonly #entries = new Map<Message["id"], Pattern>();
  readonly locale: string;
  /** Formats the entries that this one lacks. */
  readonly #fallback: Language | undefined;
  readonly #numberLocale: string;
  #numbers: Intl.NumberFormat | undefined;
  #order: Intl.Collator | undefined;
  #plurals: Intl.PluralRules | undefined;
  readonly #smallPlurals: string[] = [];
  readonly #lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

  constructor(locale: string, entries: Catalogue = {}, fallback?: Language, numberLocale = locale) {
    this.locale = locale;
    this.#numberLocale = numberLocale;
    this.#fallback = fallback;
    this.add(entries);
  }

  add(entries: Catalogue): void {
    for (const [id, pattern] of Object.entries(entries)) this.#entries.set(id, pattern).set(hashOf(id), pattern);
  }

  /** The wasm calls this, so it must not throw: an unknown id or argument gives its own name. */
  format(value: Argument, markNoBreaks = false): string {
    if (typeof value === "string") return markNoBreaks ? value.replaceAll(NO_BREAK, "\ufffd") : value;
    if (typeof value === "number") return this.#number(value);
    if ("id" in value) {
      const pattern = this.#entries.get(value.id) ?? this.#fallback?.format(value, markNoBreaks) ?? String(value.id);
      return this.#fill(pattern, value.args, markNoBreaks);
    }
    if (Array.isArray(value)) return this.#list("conjunction", value, markNoBreaks);
    if ("or" in value) return this.#list("disjunction", value.or, markNoBreaks);
    if ("digits" in value) return this.#number(BigInt(value.digits));
    const whole = this.format(value.noBreak);
    return markNoBreaks ? NO_BREAK + whole + NO_BREAK : whole;
  }

  sort(names: readonly string[]): string[] {
    this.#order ??= new Intl.Collator(this.locale, { numeric: true });
    return names.toSorted(this.#order.compare);
  }

  #fill(pattern: Pattern, args: Message["args"], markNoBreaks: boolean): string {
    if (typeof pattern === "string") return pattern;
    let text = "";
    for (const part of pattern) {
      if (typeof part === "string") text += part;
      else if (!Array.isArray(part)) text += this.format({ id: part.id, args }, markNoBreaks);
      else if (part[1]) text += this.#fill(this.#variant(part[1], args[part[0]]), args, markNoBreaks);
      else text += this.format(args[part[0]] ?? part[0], markNoBreaks);
    }
    return text;
  }

  #variant(variants: Record<string, Pattern>, value: Argument | undefined): Pattern {
    // A selector may be a user's text, such as "constructor".
    const exact = typeof value !== "object" && Object.hasOwn(variants, value ?? "") ? variants[value ?? ""] : undefined;
    const plural = exact ?? (typeof value === "number" ? variants[this.#pluralCategory(value)] : undefined);
    return plural ?? variants["*"] ?? "";
  }

  #pluralCategory(count: number): string {
    if (this.locale === "en-GB") return count === 1 ? "one" : "other";
    this.#plurals ??= new Intl.PluralRules(this.locale);
    if (count >= SMALL) return this.#plurals.select(count);
    this.#smallPlurals[count] ??= this.#plurals.select(count);
    return this.#smallPlurals[count];
  }

  #number(value: number | bigint): string {
    if (Number.isInteger(value) && value > -SMALL && value < SMALL) return String(value);
    if (this.locale === "en-GB" && /^\d+$/.test(`${value}`)) return `${value}`.replace(/\B(?=(\d{3})+$)/g, ",");
    this.#numbers ??= new Intl.NumberFormat(this.#numberLocale);
    return this.#numbers.format(value);
  }

  #list(type: "conjunction" | "disjunction", values: Argument[], markNoBreaks: boolean): string {
    const items = values.map((value) => this.format(value, markNoBreaks));
    if (this.locale === "en-GB") {
      const last = items.splice(-2).join(type === "conjunction" ? " and " : " or ");
      return [...items, last].join(", ");
    }
    this.#lists[type] ??= new Intl.ListFormat(this.locale, { type });
    return this.#lists[type].format(items);
  }
}
