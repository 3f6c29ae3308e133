// The whole playground in a longer language: nothing is cut off, and nothing is left in English.
import { generateHand, makeState } from "../../../dist/node.js";
import { expect, Puzzle, test } from "./fixtures.js";
import { faultsOn, PSEUDO, pseudo, usePseudoLanguage } from "./pseudo-language.js";

test.use({ locale: "es", actionTimeout: 10_000 });

const PUZZLES = {
  dominoes: { tag: "domino-chain", mistake: { bones: "1-2 3" } },
  trips: { tag: "two-trips", mistake: { pairs: "{(1,2),(2" } },
  trominoes: { tag: "tromino-board", mistake: { hole: "99,99" } },
};

async function open(page, dist, address = "") {
  await usePseudoLanguage(page);
  await page.goto(`${dist}site/${address}`);
  await expect(page).toHaveTitle(PSEUDO["app-title"]);
  await page.waitForFunction(() => window.lastDrawnOn);
}

/** Wherever the layout has put it. */
const press = (page, selector) => page.locator(selector).first().dispatchEvent("click");

/** Looks once as the page stands, and again with everything unfolded. */
function inspector(page) {
  const found = new Map();
  const look = async (place, typed) => {
    for (const fault of await faultsOn(page, typed)) found.set(fault, found.get(fault) ?? place);
  };
  const inspect = async (place, typed) => {
    await look(place, typed);
    const folds = await page.evaluate(() => {
      const all = [...document.querySelectorAll(":is(main, dialog) details, .puzzle, code-challenge")].flatMap((it) => [
        ...(it.shadowRoot?.querySelectorAll("details") ?? [it]),
      ]);
      window.unfolded = all.filter((fold) => !fold.open && fold.checkVisibility());
      return window.unfolded.map((fold) => Object.assign(fold, { open: true })).length;
    });
    if (folds === 0) return;
    await look(place, typed);
    await page.evaluate(() => window.unfolded.map((fold) => Object.assign(fold, { open: false })).length);
  };
  return { inspect, faults: () => [...found].map(([fault, place]) => `${place}: ${fault}`) };
}

async function walkPuzzle(page, kind, inspect) {
  await press(page, `#${kind}-tab`);
  const puzzle = new Puzzle(page.locator(`#${kind} .puzzle`));
  await inspect(`${kind}, solve`);
  const examples = page.locator(`#${kind} .examples > button`);
  const example = (at) => examples.nth(at).dispatchEvent("click");
  for (let at = (await examples.count()) - 1; at >= 0; at--) {
    await example(at);
    await inspect(`${kind}, example ${at}`);
    await puzzle.set({ mode: "solve" });
  }
  await example(1);
  const methods = {
    dominoes: [undefined],
    trips: ["greedy", "backtracking", "bfs"],
    trominoes: ["induction", "calls"],
  };
  for (const method of methods[kind]) {
    await puzzle.set({ mode: "watch", method, step: 3 });
    await inspect(`${kind}, watch ${method}`);
  }
  await puzzle.set({ step: (await puzzle.get("stepCount")) - 1 });
  await inspect(`${kind}, the last step`);
  await example(0);
  await puzzle.set({ ask: true, step: 0 });
  await inspect(`${kind}, before predictions`);
  await puzzle.picture.press("End");
  await expect(puzzle.part("question")).toHaveAttribute("data-open");
  await inspect(`${kind}, predictions`);
  await puzzle.set({ ask: false, mode: "play" });
  for (let grade = 0; grade <= 4; grade++) {
    await inspect(`${kind}, play with ${grade} hints`);
    await puzzle.element.locator("button.primary:not([aria-disabled])").first().dispatchEvent("click");
  }
  await puzzle.set({ mode: "solve" });
  for (const button of ["share", "new"]) {
    await press(page, `#${button}-button`);
    await page.getByRole("dialog").waitFor();
    await inspect(`${kind}, ${button}`);
    await page.keyboard.press("Escape");
  }
  await puzzle.set(PUZZLES[kind].mistake);
  await expect(puzzle.part("error").first()).toBeAttached();
  await inspect(`${kind}, a mistake`);
  await example(0);
}

async function walkViews(page, inspect) {
  await press(page, "#trips-tab");
  const trips = new Puzzle(page.locator("#trips .puzzle"));
  const pupil = (at) => `Margaret Richardson ${at % 24}`;
  await trips.set({
    pairs: Array.from({ length: 24 }, (_, at) => `${pupil(at)}, ${pupil(at + 1)}`).join("\n"),
    mode: "play",
  });
  await inspect("a class");
  await trips.set({ mode: "solve", pairs: "Name,Avoid\nAnn,Bob\nBob,Cy\nCy,Ann\nDee,Ann", trips: 2 });
  await trips.element.locator("[data-name]").first().click();
  await inspect("groups");

  await press(page, "#code-button");
  const challenge = page.locator("code-challenge[puzzle=trips]");
  await expect(challenge.locator(".cm-content")).toContainText(PSEUDO["challenge-starter-comment"]);
  await challenge.evaluate((element) => element.run());
  await challenge.locator("canvas").scrollIntoViewIfNeeded();
  await inspect("code");

  for (const kind of Object.keys(PUZZLES)) {
    await press(page, `#${kind}-tab`);
    await press(page, "#worksheet-button");
    for (const part of ["puzzles", "key"]) {
      await page.getByRole("button", { name: PSEUDO[`app-sheet-${part}`], exact: true }).click();
      const paper = page.locator(`.paper[data-kind=${kind}]`);
      // The generator's people, and the printed code.
      const given = [
        ...(await paper.locator(".given").allTextContents()),
        await paper.locator(".made-with").first().textContent(),
      ];
      await inspect(`worksheet, ${kind}, ${part}`, given.join(" ").match(/[A-Z][A-Za-z]+/g) ?? []);
    }
  }

  await press(page, "#worksheet-button");
  await press(page, "#marking-button");
  const { state } = generateHand({ seed: 1 });
  await page
    .locator("#marking textarea")
    .first()
    .fill(`Ann, ${state}\nBob, ${state.slice(0, -4)}\nCy`);
  await page.locator("#marking tbody a").first().waitFor();
  await inspect("marking");

  const homework = makeState({ puzzle: "dominoes", bones: "1-2 2-3", mode: "play", withoutSolution: true });
  await page.evaluate((hash) => Object.assign(location, { hash }).hash, homework);
  await expect(page.locator("#share-button")).toHaveText(PSEUDO["app-hand-in"]);
  await inspect("homework");
  await press(page, "#share-button");
  await page.getByRole("dialog").waitFor();
  await inspect("hand in");

  await page.goto(new URL(`embed.html#${homework}`, page.url()).href);
  await page.locator(".hand-in").waitFor();
  await inspect("embed.html");
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test(`at ${viewport.width} px all text is from the catalogue, and none is clipped`, async ({ page, dist }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await open(page, dist);
    const { inspect, faults } = inspector(page);
    await page.locator("#menu > summary").click();
    await inspect("the menu");
    await page.keyboard.press("Escape");
    for (const kind of Object.keys(PUZZLES)) await walkPuzzle(page, kind, inspect);
    await walkViews(page, inspect);
    expect(faults()).toEqual([]);
  });
}

test("the check finds a literal and a clipped label, wherever they are put", async ({ page, dist }) => {
  const sentence = "Touching ends must match: this is an Euler path.";
  expect(pseudo(sentence).length / sentence.length).toBeCloseTo(1.4, 1);
  await open(page, dist);
  const before = await faultsOn(page);
  await page.locator("domino-chain").evaluate(async ({ shadowRoot, updateComplete }, label) => {
    await updateComplete;
    const add = (markup) => shadowRoot.querySelector(".frame").insertAdjacentHTML("beforeend", markup);
    add(`<div style="position: absolute; top: 0"><b>Literal</b> <i aria-label="Unspoken"></i>
      <u style="display: block; width: 20px; overflow: hidden">${label}</u> <button style="width: 20px">${label}</button>
      <select style="width: 40px"><option>${label}</option></select> <canvas width="60" height="20"></canvas></div>`);
    const context = shadowRoot.querySelector("canvas[width='60']").getContext("2d");
    context.fillText("Drawn", 0, 12);
    context.fillText(label, 20, 12);
  }, pseudo("Worksheet"));
  expect((await faultsOn(page)).filter((fault) => !before.includes(fault))).toEqual([
    'outside the catalogue: "Literal" in b',
    'outside the catalogue: "Unspoken" in i',
    ...["u", "button", "select"].map((box) => `clipped: "${pseudo("Worksheet")}" by ${box}`),
    'outside the catalogue: "Drawn" in canvas',
    `clipped: "${pseudo("Worksheet")}" by canvas`,
    `overprinted: "${pseudo("Worksheet")}" and "Drawn"`,
  ]);
});
