// A language made from English, 40% longer and with no plain letter, and a look at a page that is in it.
import { catalogueOf, localeScript } from "../../scripts/locales.js";

const ACCENTED = "áƀçðéƒĝĥíĵķĺṁñóṕɋŕšţúṽŵẋýž";
const GROWTH = 0.4;

/** The words themselves grow, which leaves a line fewer places to break than added words would. */
export function pseudo(text) {
  let owed = 0;
  return text.replace(/./g, (letter) => {
    owed += GROWTH;
    const accented = ACCENTED[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
    if (!accented) return letter;
    const more = Math.floor(owed);
    owed -= more;
    return (letter < "a" ? accented.toUpperCase() : accented) + accented.repeat(more);
  });
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function translate(pattern) {
  if (typeof pattern === "string") return pseudo(pattern);
  return pattern.map((part) => {
    if (typeof part === "string") return pseudo(part);
    return part[1] ? [part[0], mapValues(part[1], translate)] : part;
  });
}

export const PSEUDO = mapValues(catalogueOf("en"), translate);

/** Serves it in the place of Spanish, and keeps what each canvas last drew. */
export async function usePseudoLanguage(page) {
  const body = localeScript("es", PSEUDO);
  await page.route("**/locales/es.js", (route) =>
    route.fulfill({ body, contentType: "text/javascript; charset=utf-8" }),
  );
  await recordCanvasText(page);
}

export function recordCanvasText(page) {
  return page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect, fillText } = prototype;
    prototype.clearRect = function (...area) {
      this.canvas.drawn = [];
      clearRect.apply(this, area);
    };
    prototype.fillText = function (text, x, y, ...rest) {
      const box = this.measureText(text);
      const at = (across, down) => this.getTransform().transformPoint({ x: x + across, y: y + down });
      const corners = [
        at(-box.actualBoundingBoxLeft, -box.actualBoundingBoxAscent),
        at(box.actualBoundingBoxRight, box.actualBoundingBoxDescent),
      ];
      const { width, height } = this.canvas;
      const isCut = corners.some(({ x, y }) => x < -1 || y < -1 || x > width + 1 || y > height + 1);
      window.lastDrawnOn = this.canvas;
      this.canvas.drawn ??= [];
      this.canvas.drawn.push({ text, isCut, corners });
      fillText.call(this, text, x, y, ...rest);
    };
  });
}

/** Runs in the page. Plain words that are not `allowed` did not come from the catalogue. */
async function look({ allowed, accented }) {
  await new Promise(requestAnimationFrame);
  const faults = new Set();
  // The other tabs and views are looked at in their turn.
  const descend = (parent) =>
    [...parent.children, ...(parent.shadowRoot?.children ?? [])]
      .filter((child) => !child.matches("main > section[hidden]"))
      .flatMap((child) => [child, ...descend(child)]);
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const nameOf = (element) =>
    element.localName + (element.id ? `#${element.id}` : [...element.classList].map((name) => `.${name}`).join(""));
  const accent = new RegExp(`[${accented}]`, "i");
  const isOurs = (text) => accent.test(text);
  const wordsIn = (text) => text.match(/(?<![\p{L}\d])[A-Za-z]{2,}(?![\p{L}\d])/gu) ?? [];
  const known = new Set([...allowed, ...wordsIn(document.querySelector("two-trips")?.pairs ?? "")]);

  function checkWords(element, text) {
    const stray = wordsIn((text ?? "").replace(/https?:\S+/g, "")).filter((word) => !known.has(word));
    if (stray.length > 0) faults.add(`outside the catalogue: "${stray.slice(0, 8).join(" ")}" in ${nameOf(element)}`);
  }

  /** The box that cuts the text, or that it spills out of. What can be scrolled to is not cut. */
  function cutter(element, rect, [from, to, overflow]) {
    // A positioned box escapes the ancestors that do not contain it.
    const outer = (box) => (/absolute|fixed/.test(getComputedStyle(box).position) ? box.offsetParent : parentOf(box));
    for (let box = element; box && box !== document.body; box = outer(box)) {
      const style = getComputedStyle(box);
      if (/auto|scroll/.test(style[overflow])) return undefined;
      const holds = style[overflow] !== "visible" || box.matches("button, th, td");
      const limit = box.getBoundingClientRect();
      // A line's box reaches a little above and below its letters.
      const slack = from === "top" ? 3 : 1;
      if (holds && (rect[from] < limit[from] - slack || rect[to] > limit[to] + slack)) return box;
    }
    const isOffPage = from === "left" && (rect.left < -1 || rect.right > document.documentElement.clientWidth + 1);
    return isOffPage ? document.body : undefined;
  }

  function isForScreenReaders(element) {
    const { width, height } = element.getBoundingClientRect();
    return (
      (width <= 1 && height <= 1 && getComputedStyle(element).overflow !== "visible") ||
      (parentOf(element) && isForScreenReaders(parentOf(element)))
    );
  }

  const clipped = (text, box, element = box) =>
    isForScreenReaders(element) || faults.add(`clipped: "${text.trim().slice(0, 40)}" by ${nameOf(box)}`);
  const overlap = ([a, b], [c, d]) => ["x", "y"].every((axis) => a[axis] + 1 < d[axis] && c[axis] + 1 < b[axis]);
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");

  /** A list or a field draws its own text, so it is measured apart. */
  function checkField(field) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder) ?? "";
    const { font, paddingLeft, paddingRight, appearance, color, opacity } = getComputedStyle(field);
    if (!isOurs(text) || opacity === "0" || color === "rgba(0, 0, 0, 0)") return;
    ruler.font = font;
    const arrow = field.selectedOptions && appearance !== "none" ? 16 : 0;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    if (ruler.measureText(text).width > room + 1) clipped(text, field);
  }

  for (const element of descend(document)) {
    // Programs, and the names of languages in themselves, are not translated.
    if (element.closest("script, style, noscript, pre > *, code, .cm-line, .cm-gutters, #language option")) continue;
    for (const { name, value } of element.attributes) {
      if (/^(aria-(label|valuetext|description|roledescription)|title|alt|placeholder|label)$/.test(name))
        checkWords(element, value);
    }
    if (element.matches("meta[name=description]")) checkWords(element, element.content);
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (isShown) {
      for (const side of ["::before", "::after"])
        checkWords(element, /"(.*)"/.exec(getComputedStyle(element, side).content)?.[1]);
      for (const label of element.drawn ?? []) {
        checkWords(element, label.text);
        if (!isOurs(label.text)) continue;
        if (label.isCut) clipped(label.text, element);
        const other = element.drawn.find((other) => other.text !== label.text && overlap(label.corners, other.corners));
        if (other) faults.add(`overprinted: "${label.text}" and "${other.text}"`);
      }
      if (element.matches("select:not(#language), input")) checkField(element);
    }
    if (element.matches("textarea, pre")) continue;
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE) continue;
      checkWords(element, node.data);
      // What is hidden from screen readers only previews text that is given in full.
      if (!isShown || !isOurs(node.data) || element.ariaHidden) continue;
      const range = new Range();
      range.selectNode(node);
      const rect = range.getBoundingClientRect();
      const box =
        cutter(element, rect, ["left", "right", "overflowX"]) ?? cutter(element, rect, ["top", "bottom", "overflowY"]);
      if (box) clipped(node.data, box, element);
    }
  }
  return [...faults];
}

/** Names that are the same in every language. */
const NAMES = ["Triptych", "SVG", "PNG", "TikZ", "JavaScript", "Python"];

/** Clipped text, and strings that are not from the catalogue. `typed` are the user's own words. */
export const faultsOn = (page, typed = []) =>
  page.evaluate(look, { allowed: [...NAMES, ...typed], accented: ACCENTED });
