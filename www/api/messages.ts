// Turns messages into text, with the Fluent files in www/locales. Not part of the public surface.
import type { Argument, Message } from "../generated/types.js";
import common from "../locales/en/common.ftl";
import { type Catalogue, Language, NO_BREAK } from "./language.js";

export const ENGLISH: Language = new Language("en-GB");
/** The language of the element that is at work, or else of our own page. The functions always answer in English. */
let current = ENGLISH;

/** A language that falls back to English. Numbers follow the reader's region, as 14.177 is a decimal in Mexico. */
export function translation(code: string, entries: Catalogue, readers: readonly string[]): Language {
  return new Language(
    code,
    entries,
    ENGLISH,
    readers.find((tag) => tag.startsWith(`${code}-`)),
  );
}

export function setPageLanguage(language: Language): void {
  current = language;
}

/** The language holds until `run` returns, and so not after an `await` in it. */
export function inLanguage<Result>(language: Language, run: () => Result): Result {
  const outer = current;
  current = language;
  try {
    return run();
  } finally {
    current = outer;
  }
}

/** For a handler, which runs later, but must speak the language that it was rendered in. */
export function keepingLanguage(run: () => unknown): () => unknown {
  const language = current;
  return () => inLanguage(language, run);
}

/** For a `lang` attribute. */
export const languageCode = (): string => (current === ENGLISH ? "en" : current.locale);

/** Each module adds the file of its own area, so that a script holds only the text that it can show. */
export function addEnglish(catalogue: Catalogue): void {
  ENGLISH.add(catalogue);
}

addEnglish(common);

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
  return current.format(value);
}

/** Short for `text(msg(id, args))`. */
export function t(id: string, args: Message["args"] = {}): string {
  return text({ id, args });
}

/** As `text`, in parts. The parts at odd indices must each stay on one line. */
export function textParts(value: Argument): string[] {
  return current.format(value, true).split(NO_BREAK);
}

/** In the alphabetical order of the language, with 2 before 10. */
export function sortNames(names: readonly string[]): string[] {
  return current.sort(names);
}
