// Figures that a page controls, and that tell it what is pointed at and picked.
import { axeFindings, expect, test } from "./fixtures.js";

const PAIRS = 'pairs="Ann-Bob Bob-Cy Cy-Dee"';
const LONG = '<div style="height: 3000px"></div>';

const items = async (puzzle, name) => (await puzzle.events(name)).map(({ item }) => item);
const scrolled = (page) => expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

test("the mouse points and picks, and a page can answer with a highlight", async ({ embed, page }) => {
  const puzzle = await (await embed(`<two-trips ${PAIRS} frozen show="graph"></two-trips>`)).ready();
  await puzzle.element.evaluate((figure) =>
    figure.addEventListener("triptych-pick", ({ detail }) => Object.assign(figure, { highlight: [detail.item] })),
  );
  expect([await puzzle.pixels("series-1"), await puzzle.pixels("accent-wash")]).toEqual([0, 0]);
  await puzzle.click(/^Bob/);
  await expect(puzzle.canvas).toHaveAttribute("aria-label", /Highlighted: Bob\.$/);
  expect(await puzzle.pixels("accent-wash")).toBeGreaterThan(200);
  await puzzle.click(/pair Cy and Dee/);
  await expect(puzzle.target(/^Highlighted/)).toHaveAttribute("aria-label", /pair Cy and Dee/);
  await page.mouse.move(0, 0);
  const picked = [{ person: "Bob" }, { pair: ["Cy", "Dee"] }];
  await expect.poll(() => items(puzzle, "triptych-point")).toEqual([...picked, null]);
  expect(await items(puzzle, "triptych-pick")).toEqual(picked);
});

test("a figure that is not frozen reports a pick and makes the move", async ({ embed, page }) => {
  const puzzle = await (
    await embed(`<two-trips ${PAIRS} mode="play" trip-names='["Paris", "Rome"]'></two-trips>`)
  ).ready();
  await expect(puzzle.part("panel")).toContainText("Tap a person for Paris, again for Rome");
  await puzzle.click(/^Ann/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(puzzle.part("lists")).toContainText("Paris (2) Ann, Bob");
  expect(await items(puzzle, "triptych-pick")).toEqual([{ person: "Ann" }, { person: "Bob" }]);
  await page.keyboard.press("Tab");
  await expect.poll(async () => (await items(puzzle, "triptych-point")).at(-1)).toBe(null);
});

test("a frozen figure leaves the keys and the wheel to the page", async ({ embed, page }) => {
  const puzzle = await (
    await embed(`<tromino-board n="6" mode="watch" step="2" frozen></tromino-board>${LONG}`)
  ).ready();
  await expect(puzzle.part("sentence")).toBeVisible();
  await expect(puzzle.element.getByRole("button")).toHaveCount(0);
  await expect(puzzle.element).not.toHaveAttribute("data-prevent-swipe");
  const before = await puzzle.element.evaluate((figure) => [figure.state, figure.toSVG()]);
  await page.evaluate(() => {
    window.reached = [];
    for (const type of ["keydown", "wheel"])
      addEventListener(type, (event) => !event.defaultPrevented && window.reached.push(event.key ?? type));
  });
  await puzzle.picture.dispatchEvent("wheel", { deltaY: -50, ctrlKey: true, clientX: 300, clientY: 200 });
  await puzzle.picture.click();
  const keys = ["ArrowRight", "ArrowLeft", "]", "k", "+", "ArrowDown", " ", "End"];
  for (const key of keys) await page.keyboard.press(key);
  await scrolled(page);
  expect(await page.evaluate(() => window.reached)).toEqual(["wheel", ...keys]);
  expect(await puzzle.element.evaluate((figure) => [figure.state, figure.toSVG()])).toEqual(before);

  await puzzle.set({ frozen: false });
  await puzzle.button("Step forward").click();
  expect(await puzzle.get("step")).toBe(3);
});

test("the keyboard enters a frozen figure, picks and leaves", async ({ embed, page }) => {
  const body = `<main><h1>Lesson</h1><tromino-board n="2" mode="play" frozen></tromino-board>${LONG}</main>`;
  const puzzle = await (await embed(body)).ready();
  const state = await puzzle.get("state");
  await expect(puzzle.picture).toHaveAccessibleDescription(/^Press Enter/);
  expect(await axeFindings(page)).toEqual([]);
  for (const key of ["Tab", "Enter", "ArrowDown", "Enter", "Escape"]) await page.keyboard.press(key);
  await expect.poll(() => items(puzzle, "triptych-point")).toEqual([{ square: [0, 0] }, { square: [1, 0] }, null]);
  expect(await items(puzzle, "triptych-pick")).toEqual([{ square: [1, 0] }]);
  expect([await puzzle.get("state"), await page.evaluate(() => scrollY)]).toEqual([state, 0]);
  await page.keyboard.press("ArrowDown");
  await scrolled(page);

  // A screen reader clicks the option itself.
  await puzzle.target(/^Row 2, column 3/).dispatchEvent("click");
  await expect.poll(async () => (await items(puzzle, "triptych-pick"))[1]).toEqual({ square: [2, 3] });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a finger picks, and a swipe from a person scrolls the page", async ({ embed, page }) => {
    const puzzle = await (await embed(`<two-trips ${PAIRS} frozen></two-trips>${LONG}`)).ready();
    await puzzle.tap(/^Dee/);
    await expect.poll(() => items(puzzle, "triptych-pick")).toEqual([{ person: "Dee" }]);
    const [x, y] = await puzzle.placeOf(/^Cy/);
    const device = await page.context().newCDPSession(page);
    for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries())
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - 30 * at }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await scrolled(page);
    expect(await items(puzzle, "triptych-pick")).toHaveLength(1);
  });
});

test("without answer in show, the element neither shows nor announces it", async ({ embed }) => {
  const puzzle = await (await embed('<two-trips pairs="Ann-Bob Bob-Cy Cy-Ann"></two-trips>')).ready();
  const clue = /not enough|heavy line|Clash|First trip/;
  for (const controls of ["full", "minimal", "none"]) {
    await puzzle.set({ controls, show: "graph answer" });
    expect(await puzzle.element.ariaSnapshot()).toMatch(clue);
    await puzzle.set({ show: "graph legend" });
    expect(await puzzle.element.ariaSnapshot()).not.toMatch(clue);
  }
});

test("the settings reach SVG, TikZ, PNG and the state", async ({ embed }) => {
  const puzzle = await (await embed(`<two-trips ${PAIRS} controls="none"></two-trips>`)).ready();
  const exports = () =>
    puzzle.element.evaluate(async (figure) => {
      const png = new Uint8Array(await (await figure.toPNG()).arrayBuffer()).join();
      return [figure.toSVG(), figure.toTikZ(), png, Triptych.renderSVG(figure.state)];
    });
  let before = await exports();
  for (const properties of [
    { tripNames: ["Paris", "Rome"] },
    { positions: { Ann: [0, 0], Bob: [1, 0], Cy: [1, 1], Dee: [0, 1] } },
    { highlight: [{ pair: ["Bob", "Ann"] }] },
    { show: "graph" },
  ]) {
    await puzzle.set(properties);
    const after = await exports();
    expect(after.map((text, at) => text === before[at])).toEqual([false, false, false, false]);
    expect(await puzzle.element.evaluate((figure) => Triptych.readState(figure.state))).toMatchObject(properties);
    before = after;
  }
});

test("a highlight of someone absent is ignored, and a malformed one is explained", async ({ embed }) => {
  const puzzle = await (await embed(`<two-trips ${PAIRS} frozen highlight='[{"person":"Zed"}]'></two-trips>`)).ready();
  expect([await puzzle.get("error"), await puzzle.pixels("accent-wash")]).toEqual([null, 0]);
  await puzzle.set({ highlight: "Ann" });
  await expect(puzzle.part("error")).toContainText('highlight must be an array of items, such as [{"value": 6}]');
  expect(await puzzle.pixels("series-1")).toBeGreaterThan(500);
  await puzzle.set({ highlight: [{ person: "Ann" }] });
  await expect(puzzle.part("error")).toHaveCount(0);
});
