import { axeFindings, expect, test } from "./fixtures.js";

const RING = "Ann-Bob Bob-Cy Cy-Dee Dee-Eve Eve-Ann Eve-Fay";

test("each method is stepped from nobody placed to its outcome", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { pairs: RING, mode: "watch" });
  const runs = [
    ["Greedy", "To place (companions)", "the greedy method is stuck"],
    ["Backtracking", "Placed, latest first", "an odd cycle does"],
    ["Propagation", "Newly placed", "There is no split"],
    ["Breadth-first search", "Queue", "There is no split"],
    ["Depth-first search", "Stack", "There is no split"],
  ];
  for (const [method, data, outcome] of runs) {
    await page.getByLabel("Method", { exact: true }).selectOption(method);
    await expect(puzzle.canvas).toHaveAttribute("aria-label", /Not placed: 6/);
    await puzzle.button("Step forward").click();
    await expect(puzzle.part("data")).toContainText(data);
    await expect(puzzle.part("code").locator("[aria-current]")).toHaveCount(1);
    await puzzle.button("Last step").click();
    await expect(puzzle.part("sentence")).toContainText(outcome);
    expect(await puzzle.pixels("alert")).toBeGreaterThan(100);
  }
});

test("the examples tell the methods apart", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  await page.getByRole("button", { name: "Greedy gets stuck" }).click();
  await puzzle.button("Last step").click();
  await expect(puzzle.part("sentence")).toContainText("But a split exists");
  expect(await puzzle.element.evaluate((element) => element.toSVG())).toContain("Who may travel together");

  await page.getByRole("button", { name: "Backtracking is slow" }).click();
  await page.getByText("Compare the methods").click();
  await expect(page.getByRole("row", { name: /^Backtracking 3,868/ })).toHaveAttribute("aria-current");
  await expect(page.getByRole("row", { name: /^Propagation 46 22 0/ })).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
});

test("by mouse: a clash shows at once, and an odd cycle proves the claim", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { pairs: RING, mode: "play" });
  for (const person of [/^Ann:/, /^Bob:/]) await puzzle.click(person);
  await expect(puzzle.part("verdict")).toHaveAttribute("data-verdict", "wrong");
  expect(await puzzle.pixels("alert")).toBeGreaterThan(100);

  await puzzle.button("It cannot be done").click();
  await puzzle.click(/^Fay:/);
  await puzzle.button("Hint").click();
  await expect(puzzle.part("hint")).toContainText("No odd cycle passes through Fay");
  expect(await axeFindings(page)).toEqual([]);
  await puzzle.button("Clear the cycle").click();
  for (const person of [/^Cy:/, /^Bob:/, /^Ann:/, /^Eve:/, /^Dee:/]) await puzzle.click(person);
  await expect(puzzle.part("verdict")).toHaveAttribute("data-verdict", "correct");
  expect(await puzzle.events("triptych-solved")).toMatchObject([{ verdict: "correct", hints: 1 }]);
});

test("by keyboard alone, with a hint of each grade", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { mode: "play" });
  await puzzle.picture.focus();
  for (const key of ["Home", "2", "ArrowRight", "Enter", "ArrowRight", "2"]) await page.keyboard.press(key);
  await puzzle.button("Hint").focus();
  const grades = ["Look at 4.", "4 has worked with 3, who is on the second trip.", "Put 4 on the first trip."];
  for (const grade of [1, 2, 3]) {
    await page.keyboard.press("Enter");
    await expect(puzzle.part("hint")).toHaveText(grades.slice(0, grade).join(" "));
  }
  await page.keyboard.press("Enter");
  await expect(puzzle.part("verdict")).toHaveAttribute("data-verdict", "correct");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("by touch, with nothing to scroll sideways", async ({ playground, page }) => {
    const puzzle = await playground("two-trips");
    for (const person of [/^1:/, /^4:/]) await puzzle.tap(person);
    await expect(puzzle.part("reading")).toContainText("4 pairs");
    await expect(puzzle.button("Undo edit")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await puzzle.button("Play").tap();
    await puzzle.button("It cannot be done").tap();
    await puzzle.button("Back to placing").tap();
    for (const person of [/^1:/, /^3:/, /^2:/, /^2:/, /^4:/, /^4:/]) await puzzle.tap(person);
    await expect(puzzle.part("verdict")).toHaveAttribute("data-verdict", "correct");
  });
});

test("without the solution, a roster with a split and one without look alike", async ({ embed }) => {
  const seen = [];
  for (const pairs of ["a-b b-c c-d d-a", "a-b b-c c-a c-d"]) {
    const puzzle = await (await embed(`<two-trips pairs="${pairs}" without-solution balance></two-trips>`)).ready();
    expect(await puzzle.get("result")).toBeNull();
    seen.push((await puzzle.part("frame").ariaSnapshot()).replace(/Worked with[^.]*/g, ""));
  }
  expect(seen[0]).toContain("d: Not placed");
  expect(seen[0]).toBe(seen[1]);
});
