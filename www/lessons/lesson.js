// Connects a lesson's text to its figures. It has no sentences, and uses only the elements' public members.
//
// Each element of class "demo" has one figure. Inside it:
//   data-highlight='[{"value": 3}]'   marks these items while the reader is on the text, and the other way round
//   data-set='{"n": 2}'               a button that sets the figure's properties; it stays pressed while the first matches
//   data-call="goTo walk"             a button that calls a method
//   data-adds="bones" value="1-3"     a checkbox that adds its value to that attribute
//   data-text="result.fewest"         shows a fact
//   data-when="pick.value=3|4 !done"  is shown only while all of these are true of the facts
// The facts are the figure's properties, and `pick`, `solved`, `answered` and `judged` from its latest events.
// On the figure, data-mark="odd" marks the vertices of odd degree, and data-pick="hole" sets a property to each pick.

/** @typedef {HTMLElement & Record<string, any>} Figure */

/**
 * The vertices of odd degree.
 * @param {string} bones
 */
function oddValues(bones) {
  const ends = (bones.match(/\d+/g) ?? []).map(Number);
  return [...new Set(ends)].filter((value) => ends.filter((end) => end === value).length % 2).sort((a, b) => a - b);
}

/**
 * The same text for two items that are the same thing. An edge has no direction.
 * @param {Record<string, any> | null} item
 */
const keyOf = (item) => JSON.stringify((item?.bone ?? item?.pair)?.toSorted() ?? item);

/** @param {Element} demo */
function connect(demo) {
  const figure = /** @type {Figure} */ (demo.querySelector("domino-chain, two-trips, tromino-board, code-challenge"));
  /** @type {Record<string, any>} */
  const facts = {};
  /** @type {(name: string, use: (element: HTMLInputElement, value: string) => void) => void} */
  const each = (name, use) => {
    for (const element of demo.querySelectorAll(`[data-${name}]`)) {
      use(/** @type {HTMLInputElement} */ (element), element.getAttribute(`data-${name}`) ?? "");
    }
  };
  /** @param {string} path */
  const fact = (path) => {
    const [first = "", ...rest] = path.split(".");
    return rest.reduce((value, key) => value?.[key], facts[first] ?? figure[first]);
  };
  /** @param {string} condition */
  const isTrue = (condition) => {
    const [path = "", values] = condition.replace("!", "").split("=");
    return (
      (values ? values.split("|").includes(String(fact(path))) : Boolean(fact(path))) !== condition.startsWith("!")
    );
  };
  /** @type {HTMLElement | undefined} */
  let pointed;

  function mark() {
    const standing = JSON.parse(figure.getAttribute("highlight") ?? "[]");
    if (figure.dataset.mark) for (const value of facts.odd ?? []) standing.push({ value });
    else if (facts.pick && !figure.dataset.pick) standing.push(facts.pick);
    figure.highlight = pointed?.dataset.highlight ?? JSON.stringify(standing);
  }

  function update() {
    if (figure.bones) facts.odd = oddValues(figure.bones);
    if (figure.dataset.mark) mark();
    each("when", (element, conditions) => {
      element.hidden = !conditions.split(" ").every(isTrue);
    });
    each("text", (element, path) => {
      const list = new Intl.ListFormat(document.documentElement.lang);
      const text = list.format([fact(path) ?? []].flat().map(String));
      // A screen reader would read out even the same text again.
      if (element.textContent !== text) element.textContent = text;
    });
    each("set", (button, json) => {
      const [name = "", value] = Object.entries(JSON.parse(json))[0] ?? [];
      button.ariaPressed = String(figure[name] === value);
    });
  }

  each("highlight", (term, json) => {
    /** @param {boolean} isOn */
    const point = (isOn) => () => {
      pointed = isOn ? term : undefined;
      mark();
    };
    // Safari does not focus a button that is tapped.
    for (const type of ["mouseenter", "focus", "click"]) term.addEventListener(type, point(true));
    for (const type of ["mouseleave", "blur"]) term.addEventListener(type, point(false));
    figure.addEventListener("triptych-point", ({ detail }) => {
      term.classList.toggle("lit", JSON.parse(json).map(keyOf).includes(keyOf(detail.item)));
    });
  });
  each("set", (button, json) => button.addEventListener("click", () => Object.assign(figure, JSON.parse(json))));
  each("call", (button, call) => {
    const [method = "", argument] = call.split(" ");
    button.addEventListener("click", () => figure[method](argument));
  });
  each("adds", (box, name) => {
    box.addEventListener("change", () => {
      const values = [figure.getAttribute(name)];
      each("adds", ({ checked, value }) => checked && values.push(value));
      figure[name] = values.join(", ");
    });
  });

  figure.addEventListener("triptych-pick", ({ detail: { item } }) => {
    facts.pick = item;
    if (figure.dataset.pick && "square" in item) figure[figure.dataset.pick] = item.square.join();
    if (figure.frozen) mark();
    update();
  });
  for (const name of ["solved", "answered", "judged"]) {
    figure.addEventListener(`triptych-${name}`, (event) => {
      facts[name] = /** @type {CustomEvent} */ (event).detail;
      update();
    });
  }
  figure.addEventListener("triptych-change", ({ detail }) => {
    if (facts.solved?.state !== detail.state) facts.solved = undefined;
    update();
  });
}

for (const demo of document.querySelectorAll(".demo")) connect(demo);

// The editor is large, so it loads only when the reader comes near it.
const editorScript = new URL(
  "challenge.js",
  /** @type {HTMLScriptElement} */ (document.currentScript).src || location.href,
);
const nearEditor = new IntersectionObserver(
  (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    nearEditor.disconnect();
    document.head.append(Object.assign(document.createElement("script"), { src: editorScript }));
  },
  { rootMargin: "500px" },
);
for (const editor of document.querySelectorAll("code-challenge")) nearEditor.observe(editor);
