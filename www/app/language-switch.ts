// The playground's choice of language.
import { languageCode } from "../api/messages.js";
import { languageCodes, loadLanguage, readersLanguage, rememberLanguage, scriptOf, useLanguage } from "./languages.js";

const nameOf = (code: string): string => (code === "en" ? "English" : (scriptOf(code)?.dataset.name ?? code));

/** `changed` is called after each change, or with the name of a language that did not load. */
export function startLanguageSwitch(list: HTMLSelectElement, changed: (failed?: string) => void): void {
  const choose = async (code: string) => {
    list.value = code;
    const isLoaded = await loadLanguage(code);
    // Another was chosen while this one loaded.
    if (list.value !== code) return;
    if (isLoaded) useLanguage(code);
    list.value = languageCode();
    changed(isLoaded ? undefined : nameOf(code));
  };
  list.append(...languageCodes().map((code) => Object.assign(new Option(nameOf(code), code), { lang: code })));
  list.addEventListener("change", () => {
    rememberLanguage(list.value);
    void choose(list.value);
  });
  if (readersLanguage() !== "en") void choose(readersLanguage());
}
