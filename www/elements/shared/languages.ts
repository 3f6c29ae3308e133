// Which language an element is in. Each script on a page has its own copy of this, and they share one registry.
import type { ReactiveElement } from "lit";
import type { Catalogue, Language } from "../../api/language.js";
import { ENGLISH, inLanguage, translation } from "../../api/messages.js";

type Locale = [code: string, entries: Catalogue];

/** Scripts of different releases may share a page, so this keeps its shape. www/locales/register.js fills it. */
export interface Registry {
  /** Those that are in a page. They render again when a locale arrives or a `lang` changes. */
  elements: Set<Pick<ReactiveElement, "requestUpdate">>;
  locales?: Map<string, Locale>;
  /** The locale for the nearest `lang`. */
  find?(element: Element): Locale | undefined;
}

const KEY = Symbol.for("triptych.languages");
const shared = globalThis as Record<symbol, Registry>;
shared[KEY] ??= { elements: new Set() };
export const registry: Registry = shared[KEY];

const made: Record<string, Language> = {};

export function languageOf(element: Element): Language {
  const locale = registry.find?.(element);
  if (!locale) return ENGLISH;
  made[locale[0]] ??= translation(...locale, navigator.languages);
  return made[locale[0]] as Language;
}

export const inLanguageOf = <Result>(element: Element, run: () => Result): Result =>
  inLanguage(languageOf(element), run);
