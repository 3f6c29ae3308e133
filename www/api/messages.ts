// Turns messages into text, with the Fluent files in www/locales. Not part of the public surface.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Argument, Message } from "../generated/types.js";
import common from "../locales/en/common.ftl?raw";

/** Encloses text that must stay on one line. It is a Unicode noncharacter, so no real text needs it. */
const NO_BREAK = "\uffff";

/** A number that can select a plural form. Fluent's own looks up its `Intl` format on every use, which is slow. */
class FormattedNumber extends FluentNumber {
  readonly #text: string;

  constructor(value: number, text: string) {
    super(value);
    this.#text = text;
  }

  override toString(): string {
    return this.#text;
  }
}

class Language {
  /** The Fluent files that are not parsed yet, by area. An id begins with its area, unless that is "common". */
  readonly unparsed = new Map<string, string>();
  readonly #locale: string;
  readonly #bundle: FluentBundle;
  #numbers: Intl.NumberFormat | undefined;
  readonly #lists: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

  constructor(locale: string) {
    this.#locale = locale;
    this.#bundle = new FluentBundle(locale, { useIsolating: false });
  }

  /** The wasm calls this, so it must not throw: an unknown id gives the id itself. */
  format(value: Argument, markNoBreaks = false): string {
    if (typeof value === "string") return markNoBreaks ? value.replaceAll(NO_BREAK, "\ufffd") : value;
    if (typeof value === "number") return this.#number(value);
    if (Array.isArray(value)) return this.#list("conjunction", value, markNoBreaks);
    if ("id" in value) return this.#message(value, markNoBreaks);
    if ("or" in value) return this.#list("disjunction", value.or, markNoBreaks);
    if ("digits" in value) return this.#number(BigInt(value.digits));
    const whole = this.format(value.noBreak);
    return markNoBreaks ? NO_BREAK + whole + NO_BREAK : whole;
  }

  #message({ id, args }: Message, markNoBreaks: boolean): string {
    if (!this.#bundle.hasMessage(id)) for (const area of ["common", id.split("-")[0] as string]) this.#parse(area);
    const variables: Record<string, FluentVariable> = {};
    for (const name in args) {
      const value = args[name] as Argument;
      variables[name] =
        typeof value === "number" ? new FormattedNumber(value, this.#number(value)) : this.format(value, markNoBreaks);
    }
    return this.#bundle.formatPattern(this.#bundle.getMessage(id)?.value ?? id, variables, []);
  }

  #parse(area: string): void {
    const source = this.unparsed.get(area);
    if (source) this.#bundle.addResource(new FluentResource(source));
    this.unparsed.delete(area);
  }

  #number(value: number | bigint): string {
    // Most numbers are small, and need no separators. `Intl` is slow to start and to call.
    if (Number.isInteger(value) && value > -1000 && value < 1000) return String(value);
    this.#numbers ??= new Intl.NumberFormat(this.#locale);
    return this.#numbers.format(value);
  }

  #list(type: Intl.ListFormatType, items: Argument[], markNoBreaks: boolean): string {
    this.#lists[type] ??= new Intl.ListFormat(this.#locale, { type });
    return this.#lists[type].format(items.map((item) => this.format(item, markNoBreaks)));
  }
}

const ENGLISH = new Language("en-GB");
/** The language of what is on the page. The functions always answer in English. */
const pageLanguage = ENGLISH;

/** Each module adds the file of its own area, so that a script holds only the text that it can show. */
export function addEnglish(area: string, source: string): void {
  ENGLISH.unparsed.set(area, source);
}

addEnglish("common", common);

/** The id must be a literal, so that www/tests/api/catalogue.test.js can check it and the arguments. */
export function msg(id: string, args: Message["args"] = {}): Message {
  return { id, args };
}

/** Several sentences as one message. */
export function sentences(head: Message, ...rest: Message[]): Message {
  return rest.reduce((first, second) => msg("two-sentences", { first, second }), head);
}

/** For the result of a public function. */
export function english(value: Argument): string {
  return ENGLISH.format(value);
}

/** For the page and its pictures. Call it while rendering, and keep the message rather than the text. */
export function text(value: Argument): string {
  return pageLanguage.format(value);
}

/** Short for `text(msg(id, args))`. */
export function t(id: string, args: Message["args"] = {}): string {
  return text({ id, args });
}

/** As `text`, in parts. The parts at odd indices must each stay on one line. */
export function textParts(value: Argument): string[] {
  return pageLanguage.format(value, true).split(NO_BREAK);
}
