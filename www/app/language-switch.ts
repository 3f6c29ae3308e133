// The playground's choice of language.
import { languageCode } from "../api/messages.js";
import { languageCodes, loadLanguage, readersLanguage, rememberLanguage, useLanguage } from "./languages.js";

/** Its name in itself, so that a reader can find it whatever the page is in. */
function nameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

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
