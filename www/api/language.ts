// Formats messages in one language. Fluent's parser reads the files, but this file fills in the patterns, because
// `FluentBundle` made iterating over steps two to three times slower. A test checks that the two give the same text.
import { FluentResource } from "@fluent/bundle";
import type { Argument, Message } from "../generated/types.js";

type Pattern = NonNullable<FluentResource["body"][number]["value"]>;
type Expression = Exclude<Exclude<Pattern, string>[number], string>;
type Selection = Extract<Expression, { type: "select" }>;

/** Encloses text that must stay on one line. It is a Unicode noncharacter, so no real text needs it. */
export const NO_BREAK = "\uffff";

/** Most numbers are below this, and need no separators. `Intl` is slow to start and to call. */
const SMALL = 1000;

export class Language {
  /** The Fluent files that are not parsed yet, by area. An id begins with its area, unless that is "common". */
  readonly unparsed = new Map<string, string>();
  readonly #locale: string;
  readonly #patterns = new Map<string, Pattern | null>();
  #numbers: Intl.NumberFormat | undefined;
  #order: Intl.Collator | undefined;
  #plurals: Intl.PluralRules | undefined;
  readonly #smallPlurals: string[] = [];
  readonly #lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};
  /** What comes before each item of a list, by the list's length. */
  readonly #separators: Record<"conjunction" | "disjunction", string[][]> = { conjunction: [], disjunction: [] };

  constructor(locale: string) {
    this.#locale = locale;
  }

  /** The wasm calls this, so it must not throw: an unknown id or argument gives its own name. */
  format(value: Argument, markNoBreaks = false): string {
    if (typeof value === "string") return markNoBreaks ? value.replaceAll(NO_BREAK, "\ufffd") : value;
    if (typeof value === "number") return this.#number(value);
    if ("id" in value) return this.#fill(this.#pattern(value.id), value.args, markNoBreaks);
    if (Array.isArray(value)) return this.#list("conjunction", value, markNoBreaks);
    if ("or" in value) return this.#list("disjunction", value.or, markNoBreaks);
    if ("digits" in value) return this.#number(BigInt(value.digits));
    const whole = this.format(value.noBreak);
    return markNoBreaks ? NO_BREAK + whole + NO_BREAK : whole;
  }

  sort(names: readonly string[]): string[] {
    this.#order ??= new Intl.Collator(this.#locale, { numeric: true });
    return names.toSorted(this.#order.compare);
  }

  #pattern(id: string): Pattern {
    const known = this.#patterns.get(id);
    if (known) return known;
    for (const area of ["common", id.split("-")[0] as string]) {
      for (const entry of new FluentResource(this.unparsed.get(area) ?? "").body)
        this.#patterns.set(entry.id, entry.value);
      this.unparsed.delete(area);
    }
    return this.#patterns.get(id) ?? id;
  }

  /** Terms, attributes and functions are not supported. */
  #fill(pattern: Pattern, args: Message["args"], markNoBreaks: boolean): string {
    if (typeof pattern === "string") return pattern;
    let text = "";
    for (const part of pattern) {
      if (typeof part === "string") text += part;
      else if (part.type === "var") text += this.format(args[part.name] ?? part.name, markNoBreaks);
      else if (part.type === "select") text += this.#fill(this.#variant(part, args), args, markNoBreaks);
      else if (part.type === "mesg") text += this.#fill(this.#pattern(part.name), args, markNoBreaks);
      else if (part.type === "str") text += part.value;
    }
    return text;
  }

  #variant({ selector, variants, star }: Selection, args: Message["args"]): Pattern {
    const value = selector.type === "var" ? args[selector.name] : undefined;
    const category = typeof value === "number" ? this.#pluralCategory(value) : undefined;
    const variant = variants.find(({ key }) => key.value === value || key.value === category) ?? variants[star];
    return variant?.value ?? "";
  }

  #pluralCategory(count: number): string {
    this.#plurals ??= new Intl.PluralRules(this.#locale);
    if (count >= SMALL) return this.#plurals.select(count);
    this.#smallPlurals[count] ??= this.#plurals.select(count);
    return this.#smallPlurals[count];
  }

  #number(value: number | bigint): string {
    if (Number.isInteger(value) && value > -SMALL && value < SMALL) return String(value);
    this.#numbers ??= new Intl.NumberFormat(this.#locale);
    return this.#numbers.format(value);
  }

  #list(type: "conjunction" | "disjunction", values: Argument[], markNoBreaks: boolean): string {
    const items = values.map((value) => this.format(value, markNoBreaks));
    this.#lists[type] ??= new Intl.ListFormat(this.#locale, { type });
    // Only English can reuse its separators: in Spanish, "y" becomes "e" before some words.
    if (!this.#locale.startsWith("en")) return this.#lists[type].format(items);
    const known = this.#separators[type];
    known[items.length] ??= this.#lists[type].format(items.map(() => NO_BREAK)).split(NO_BREAK);
    const separators = known[items.length] as string[];
    return items.reduce((text, item, at) => text + separators[at] + item, "");
  }
}
