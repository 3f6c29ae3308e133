// A seeded monkey at the playground. The fixture fails it on any uncaught error, and so on any wasm trap.
// For a longer run: MONKEY_SEEDS=100-199 npx playwright test --config www/tests/browser monkey
import { renderSVG } from "../../../dist/node.js";
import { PUZZLES } from "../hosts/lesson.js";
import { expect, test } from "./fixtures.js";

const [FIRST, LAST] = (process.env.MONKEY_SEEDS ?? "1-3").split("-").map(Number);
const ACTIONS = 100;

const KEYS = `ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowLeft Shift+ArrowDown Enter Enter Space Escape Delete
  Backspace Home End Tab Control+z Control+Shift+z r h n m s 1 2 0 + -`.split(/\s+/);
const NUMBERS = ["", "0", "1", "2", "3", "5", "12", "26", "33", "-1", "2.5", "4096", "4294967297", "1e30"];
const TEXTS = [
  ...NUMBERS,
  "0,0",
  "none",
  "1-2 2-3 3-1",
  "0-0 1-1 2-2 6-9",
  "1-1 1-1",
  "{(1,2),(2,3),(3,1),(3,4)}",
  "{(1,2),(",
  "a,b,c",
  "Project,Person\nMoon,Ann\nMoon,Bob\nMoon,Cy\nMars,Cy\nMars,Dee",
  "graph { a -- b -- c -- d -- e -- a; f }",
  "Zoë 😀,<b>名前</b>\nمريم,%2C\\n",
  "Ann, https://example.org/#1.dominoes.cut",
  Array.from({ length: 120 }, (_, at) => `${at % 53},${(at * at) % 59}`).join("\n"),
  "p edge 2001 1\ne 1 2",
];

/** In the page: what a user could reach just now. A dialog shuts out the rest. */
function reachable(selector) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const roots = [scope, ...Array.from(scope.querySelectorAll(".puzzle"), ({ shadowRoot }) => shadowRoot)];
  return roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((node) => node.checkVisibility({ visibilityProperty: true }) && !node.disabled && !node.readOnly);
}

class Monkey {
  #page;
  #state;

  constructor(page, seed) {
    this.#page = page;
    this.#state = seed;
  }

  /** Mulberry32. */
  #random() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  #pick(items) {
    return items[Math.floor(this.#random() * items.length)];
  }

  /** Scrolls to one of what matches, and gives a point in it. With `focus`, it takes the keyboard too. */
  #find(selector, focus = false) {
    return this.#page.evaluate(
      ([selector, focus, [which, across, down]]) => {
        const nodes = window.reachable(selector);
        const node = nodes[Math.floor(which * nodes.length)];
        if (!node) return undefined;
        node.scrollIntoView({ block: "nearest" });
        if (focus) node.focus();
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + width * across, y + height * down];
      },
      [selector, focus, [this.#random(), 0.1 + 0.8 * this.#random(), 0.1 + 0.8 * this.#random()]],
    );
  }

  async #click(selector) {
    const point = await this.#find(selector);
    if (point) await this.#page.mouse.click(...point, { clickCount: this.#pick([1, 1, 1, 2]) });
  }

  async #drag() {
    const { mouse } = this.#page;
    const [from, to] = [await this.#find(".targets, [role=option]"), await this.#find(".targets, [role=option], h1")];
    if (!from || !to) return;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 2 });
    if (this.#random() < 0.2) await this.#page.keyboard.press(this.#pick(KEYS));
    await mouse.up();
  }

  async #zoom() {
    const point = await this.#find(".targets");
    if (!point) return;
    await this.#page.mouse.move(...point);
    await this.#page.keyboard.down("Control");
    await this.#page.mouse.wheel(0, this.#pick([-2000, -200, 200, 2000]));
    await this.#page.keyboard.up("Control");
  }

  async #type() {
    const { keyboard } = this.#page;
    if (!(await this.#find("textarea, input:not([type=checkbox], [type=radio], [type=range])", true))) return;
    await keyboard.press(this.#pick(["Control+a", "Control+a", "End", "Backspace"]));
    await keyboard.insertText(this.#pick(TEXTS));
  }

  async #press(selector, keys) {
    if (!(await this.#find(selector, true))) return;
    for (let presses = this.#pick([1, 2, 4]); presses > 0; presses--) await this.#page.keyboard.press(this.#pick(keys));
  }

  act() {
    const page = this.#page;
    const often = [
      () => this.#click("[role=option]"),
      () => this.#click("[part~=button], summary, [type=checkbox]"),
      () => this.#press(".targets", KEYS),
      () => this.#type(),
    ];
    return this.#pick([
      ...often,
      ...often,
      ...often,
      () => this.#click(".targets"),
      () => this.#click("button, summary, [type=checkbox], [type=radio]"),
      () => this.#click("dialog button, .examples button, .view button"),
      () => this.#click("[role=tab]"),
      () => this.#click("header button"),
      () => this.#click(".modes button"),
      () => this.#click(".modes button"),
      () => this.#press("select, [type=range]", ["ArrowDown", "ArrowDown", "ArrowUp", "End", "Home"]),
      () => this.#drag(),
      () => this.#zoom(),
      () => page.keyboard.press("Escape"),
      () => page.evaluate(() => navigation.canGoBack && history.back()),
      () => page.setViewportSize({ width: this.#pick([200, 360, 700, 1280]), height: this.#pick([240, 640, 900]) }),
    ])();
  }
}

for (let seed = FIRST; seed <= LAST; seed++) {
  test(`monkey ${seed}`, { tag: "@slow" }, async ({ page, playground }) => {
    const logged = [];
    page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
    const file = { name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(TEXTS[seed % TEXTS.length]) };
    // The button may be gone, or the test over, by the time that the file is given.
    page.on("filechooser", (chooser) => chooser.setFiles(file).catch(() => {}));
    await page.addInitScript(`window.reachable = ${reachable};
      addEventListener("click", ({ target }) => target.closest("a:not([download])") && event.preventDefault(), true);`);
    await page.emulateMedia({ reducedMotion: seed % 2 ? "reduce" : "no-preference" });
    await playground(PUZZLES[seed % PUZZLES.length].tag);

    const monkey = new Monkey(page, seed);
    for (let action = 0; action < ACTIONS; action++) await monkey.act();

    expect(logged).toEqual([]);
    const heard = await page.evaluate(() => window.heard);
    const states = new Set(heard.flatMap(([, { state }]) => state ?? []));
    expect(states.size, "the monkey got somewhere").toBeGreaterThan(1);
    for (const state of states) {
      try {
        renderSVG(state);
      } catch (error) {
        expect(error.code, `${error.message} ${state}`).toBe("too-large");
      }
    }
  });
}
