// The script of embed.html, and of a file that is saved from the site.
import { t } from "../../api/messages.js";
import { bestLanguage, loadLanguage, readersLanguage, useLanguage } from "../languages.js";
import { FULL_SCRIPT, scriptFor } from "../script.js";
import { startBarePage, stateToOpen } from "./page.js";

/** Loads the script that the address needs, and starts the page with it. */
function startFramePage(): void {
  const query = new URLSearchParams(location.search);
  // In a frame it is a part of someone's page, and they choose. Opened by itself, it is a link like any other.
  const code = query.has("lang") || parent !== window ? bestLanguage([query.get("lang")]) : readersLanguage();
  const translated = loadLanguage(code).then((isLoaded) => {
    if (isLoaded) useLanguage(code);
    document.title = t("embed-title");
  });
  const controls = query.get("controls") ?? undefined;
  const file = scriptFor(stateToOpen(), controls);
  // A tag cannot be defined again, so a state that needs another script needs a new page.
  addEventListener("hashchange", (event) => {
    if (file === FULL_SCRIPT || file === scriptFor(stateToOpen(), controls)) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  // A policy that requires trusted types forbids setting a script's `src`, but allows a copy from a template.
  const listed = document.querySelector("template")?.content.querySelector(`[src="${file}"]`) as HTMLScriptElement;
  const script = document.importNode(listed);
  script.addEventListener("load", async () => {
    await translated;
    startBarePage({ controls, theme: query.get("theme") ?? undefined, playground: new URL(".", location.href).href });
  });
  document.head.append(script);
}

// A saved file has its state on the body, and the script for it inline.
const { dataset } = document.body;
if (dataset.state) addEventListener("DOMContentLoaded", () => startBarePage(dataset));
else startFramePage();
