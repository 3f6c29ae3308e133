// On a phone, either way up, what a learner needs is on one screen and stays in its place.
import { makeState } from "../../../dist/node.js";
import { expect, test } from "./fixtures.js";

const SMALLEST = [
  [360, 640],
  [640, 360],
];
const SCREENS = [[390, 664], [664, 390], ...SMALLEST];
const PUZZLES = {
  "domino-chain": { puzzle: "dominoes", bones: "3-6 2-4 4-6 1-1 0-5 5-5 4-5" },
  "two-trips": { puzzle: "trips", pairs: "Ann-Bob Bob-Cleo Cleo-Dev Dev-Eva Eva-Ann Eva-Finn" },
  "tromino-board": { puzzle: "trominoes", n: 3 },
};
const HOMEWORK = [
  { mode: "play", withoutSolution: true },
  { mode: "watch", ask: true, withoutSolution: true },
];
const MODES = [
  { mode: "watch", ask: false },
  { mode: "watch", ask: true },
  { mode: "play", ask: false },
];

/** Runs in the page. It goes through the phases, the questions or a whole hint, and lists what is wrong on the way. */
async function faultsOf(element, { mode, ask }) {
  const root = element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const faults = new Set();
  // A whole proof may run on, so four lines of it are enough.
  const long = ".message, .hint, [data-correct] p";
  /** Neither off the screen, nor clipped, nor under something else. */
  const isInView = (part) => {
    const { left, right, top, height } = part.getBoundingClientRect();
    const bottom = top + (part.matches(long) ? Math.min(height, 72) : height);
    const hit = (y) => part.contains(part.getRootNode().elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && hit(top + 2) && hit(bottom - 2);
  };
  const [texts, buttons, next] =
    mode === "play"
      ? [".verdict", ".play button", ".play .primary"]
      : ask
        ? [".ask p", ".ask button", ".ask .primary, .ask button"]
        : [".message", ".player button", ".player button:nth-child(6)"];
  const places = () =>
    JSON.stringify(all(ask ? ".stage, .ask" : `.stage, ${buttons}`).map((part) => part.getBoundingClientRect()));
  const atFirst = places();
  for (let turn = 0; turn < 4; turn++) {
    if (all(texts).length === 0 || all(buttons).length === 0) {
      if (turn === 0) faults.add("no text or no buttons");
      break;
    }
    for (const part of all(`.stage, ${texts}, ${buttons}, .play .hint`)) {
      const name = part.className === "stage" ? "the picture" : part.ariaLabel || part.textContent.trim();
      if (!isInView(part)) faults.add(`out of view: ${name}`);
      const isCut = part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      if (isCut && !part.matches(long)) faults.add(`cut: ${name}`);
      if (part.matches("button") && (part.offsetWidth < 36 || part.offsetHeight < 40)) faults.add(`small: ${name}`);
    }
    if (places() !== atFirst) faults.add("the picture or a button has moved");
    const button = root.querySelector(`:is(${next}):not([aria-disabled])`);
    if (!button) break;
    button.click();
    await element.updateComplete;
    // A hint is searched for in slices.
    while (element.view.game?.hinting) await new Promise(requestAnimationFrame);
  }
  const { offsetWidth, offsetHeight } = root.querySelector(".stage");
  if (offsetWidth < 310 || offsetHeight < (ask ? 240 : 270)) faults.add(`picture of ${offsetWidth} x ${offsetHeight}`);
  for (const part of document.querySelectorAll(
    "header :is([role=tab], select, summary, #share-button), .hand-in button",
  )) {
    if (part.checkVisibility() && (!isInView(part) || part.scrollWidth > part.clientWidth + 1))
      faults.add(`out of view: ${part.textContent}`);
  }
  for (const box of [document.documentElement, ...all(".frame")]) {
    if (box.scrollWidth > box.clientWidth) faults.add("it scrolls sideways");
  }
  return [...faults];
}

/** `open` shows a state and returns its element. */
async function expectOneScreen(page, screens, settings, open) {
  const faults = [];
  for (const [tag, fields] of Object.entries(PUZZLES)) {
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      for (const setting of settings) {
        const element = await open(tag, makeState({ ...fields, ...setting }));
        const found = await element.evaluate(faultsOf, setting);
        faults.push(...found.map((fault) => `${width} x ${height}, ${tag}, ${Object.values(setting)}: ${fault}`));
      }
    }
  }
  expect(faults).toEqual([]);
}

/** Follows a link to a state without loading the page again. Saved homework would be offered in its place. */
async function follow(page, tag, state) {
  await page.evaluate(async (state) => {
    localStorage.clear();
    const changed = new Promise((done) => addEventListener("triptych-change", done, { once: true }));
    // All at once, or the page could first write its last state over this one.
    history.replaceState(null, "", `#${state}`);
    for (const type of ["popstate", "hashchange"]) dispatchEvent(new Event(type));
    await changed;
  }, state);
  return page.locator(`main ${tag}`);
}

for (const [language, undo] of [
  ["en", "Undo"],
  ["es", "Deshacer"],
]) {
  test.describe(`in the language ${language}`, () => {
    test.use({ hasTouch: true, locale: language });
    test.afterEach(({ page }) => expect(page.getByRole("button", { name: undo, exact: true })).toBeVisible());

    test("the playground, and homework in it", async ({ page, dist }) => {
      await page.goto(`${dist}site/`);
      await page.locator(".headline").first().waitFor();
      await expectOneScreen(page, SCREENS, [...HOMEWORK, ...MODES], (tag, state) => follow(page, tag, state));
    });

    test("embed.html, and homework in it", async ({ page, dist }) => {
      // This state loads the script that has every puzzle.
      await page.goto(`${dist}site/embed.html#${makeState(PUZZLES["two-trips"])}`);
      await page.locator(".headline").waitFor();
      await expectOneScreen(page, SMALLEST, [...HOMEWORK, ...MODES], (tag, state) => follow(page, tag, state));
    });

    for (const controls of ["full", "minimal"]) {
      test(`an element with ${controls} controls in a page`, async ({ page, embed }) => {
        const script = language === "en" ? "" : `<script src="locales/${language}.js"></script>`;
        await embed(`${script}<main lang="${language}" style="margin: 50px 0 900px"></main>`);
        await expectOneScreen(page, SMALLEST, MODES, async (tag, state) => {
          const markup = `<${tag} controls="${controls}" state="${state}"></${tag}>`;
          await page.locator("main").evaluate(async (main, markup) => {
            main.innerHTML = markup;
            await new Promise((done) => main.addEventListener("triptych-change", done, { once: true }));
            main.scrollIntoView();
          }, markup);
          return page.locator(tag);
        });
      });
    }
  });
}

test.describe("after a touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("no button keeps the look that a mouse over it would give", async ({ playground, page }) => {
    const puzzle = await playground("tromino-board", { mode: "watch" });
    for (const button of [puzzle.button("Step forward"), page.getByRole("tab", { name: "Tromino board" })]) {
      const border = await button.evaluate((it) => getComputedStyle(it).borderTopColor);
      await button.tap();
      await expect(button).toHaveCSS("border-top-color", border);
    }
  });
});
