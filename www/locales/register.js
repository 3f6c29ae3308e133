// The code of each dist/locales/<code>.js. The build copies the function's text, so it must use nothing outside itself.
// It finds and watches `lang` on behalf of the elements, so that a page in English does not download that part.

/**
 * @param {string} code
 * @param {import("../api/language.js").Catalogue} entries
 */
export function register(code, entries) {
  const key = Symbol.for("triptych.languages");
  const shared = /** @type {Record<symbol, import("../elements/shared/languages.js").Registry>} */ (globalThis);
  shared[key] ??= { elements: new Set() };
  const registry = shared[key];
  registry.locales ??= new Map();
  const { elements, locales } = registry;
  locales.set(code.toLowerCase(), [code, entries]);
  // A bundle that is rendered on a server may import this.
  if (typeof document === "undefined") return;

  const refresh = () => {
    for (const element of elements) element.requestUpdate();
  };
  const observer = new MutationObserver(refresh);

  /** @type {(element: Element | undefined) => string} */
  const nearestLang = (element) => {
    if (!element) return "";
    const root = element.getRootNode();
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
    const outer = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? /** @type {ShadowRoot} */ (root).host : undefined;
    return element.closest("[lang]")?.getAttribute("lang") ?? nearestLang(outer);
  };

  /** @type {(tag: string) => ReturnType<typeof locales.get>} */
  const lookUp = (tag) => locales.get(tag) ?? (tag ? lookUp(tag.replace(/[-_]?[^-_]*$/, "")) : undefined);

  registry.find ??= (element) => lookUp(nearestLang(element).trim().toLowerCase());
  refresh();
}
