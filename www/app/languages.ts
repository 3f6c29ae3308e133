// The languages that a page offers, and loading one. The build lists their scripts in the page's head.
import { setPageLanguage } from "../api/messages.js";
import { languageOf, registry } from "../elements/shared/languages.js";
import { recall, remember } from "./storage.js";

const scripts = (): HTMLScriptElement[] => [
  ...(document.querySelector<HTMLTemplateElement>("#locales")?.content.querySelectorAll("script") ?? []),
];

/** English has none. In offline.html it has text in place of a `src`. */
export const scriptOf = (code: string): HTMLScriptElement | undefined => scripts().find(({ lang }) => lang === code);

export const languageCodes = (): string[] => ["en", ...scripts().map(({ lang }) => lang)];

/** The first of the tags that is offered, with "es-MX" finding "es". */
export function bestLanguage(tags: readonly unknown[]): string {
  const codes = languageCodes().sort((one, other) => other.length - one.length);
  const find = (tag: unknown) => codes.find((code) => `${tag}-`.toLowerCase().startsWith(`${code.toLowerCase()}-`));
  return tags.map(find).find(Boolean) ?? "en";
}

export const readersLanguage = (): string => bestLanguage([recall("localStorage", "language"), ...navigator.languages]);

export const rememberLanguage = (code: string): boolean => remember("localStorage", "language", code);

/** Returns whether the language can now be used. */
export async function loadLanguage(code: string): Promise<boolean> {
  const isLoaded = () => code === "en" || registry.locales?.has(code.toLowerCase()) === true;
  const listed = scriptOf(code);
  if (listed && !isLoaded()) {
    // A policy that requires trusted types forbids setting a script's `src`, but allows a copy from a template.
    const script = document.head.appendChild(document.importNode(listed, true));
    if (script.src) await new Promise((done) => Object.assign(script, { onload: done, onerror: done }));
  }
  return isLoaded();
}

/** Its script must have run. */
export function useLanguage(code: string): void {
  document.documentElement.lang = code;
  setPageLanguage(languageOf(document.documentElement));
}
