// Defines a tag. A tag can be defined only once, and a page may include several of our scripts.
import { checkState } from "../api/states.js";
import { CHECK_STATE, type Kind, TAGS } from "./shared/kinds.js";

export function define(kind: Kind, element: CustomElementConstructor): void {
  if (typeof document === "undefined" || customElements.get(TAGS[kind])) return;
  customElements.define(TAGS[kind], Object.assign(element, { [CHECK_STATE]: checkState }));
}

/**
 * For the script of one puzzle. It waits for the other scripts in the page's HTML, so that embed.js gets the tag
 * wherever it stands: its element opens files, and shares a wasm and a `PuzzleError` with the global `Triptych`.
 */
export function defineLast(kind: Kind, element: CustomElementConstructor): void {
  const isDeferred = document.readyState === "interactive" && document.currentScript?.hasAttribute("defer");
  if (document.readyState !== "loading" && !isDeferred) {
    define(kind, element);
    return;
  }
  // Capturing puts this before the page's own listeners. A deferred script that was added late gets only `load`.
  for (const type of ["DOMContentLoaded", "load"]) {
    addEventListener(type, ({ target }) => target === document && define(kind, element), { capture: true });
  }
}
