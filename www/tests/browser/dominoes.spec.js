import { expect, test } from "./fixtures.js";

const open = (playground, properties) => playground("domino-chain", properties);

test("it opens solved, with the extra marked in the chain", async ({ playground }) => {
  const puzzle = await open(playground);
  await expect(puzzle.part("answer")).toContainText(/1 extra domino: 1-[23]/);
  await expect(puzzle.part("answer")).toContainText("These 5 dominoes make a row in 2 ways");
  await expect(puzzle.canvas).toHaveAttribute("aria-label", /^A row of 5 dominoes: .*\(extra\)/);
  expect(await puzzle.get("result")).toMatchObject({ possible: true, fewest: 1 });
  expect(await puzzle.pixels("extra")).toBeGreaterThan(1000);
  expect(await puzzle.pixels("bone")).toBeGreaterThan(4 * 1000);
});

test("clicks on the set build the hand", async ({ playground }) => {
  const puzzle = await open(playground);
  await puzzle.button("Clear").click();
  for (const name of ["1-2, not", "2-5, not", "0-0, not", "0-0, in"]) await puzzle.click(name);
  await expect(puzzle.element.getByLabel("Hand", { exact: true })).toHaveValue("1-2 2-5");
  await expect(puzzle.part("answer")).toContainText("No extra dominoes are needed");
  expect(await puzzle.pixels("extra")).toBe(0);
  expect((await puzzle.events("triptych-change")).at(-1).state).toBe(await puzzle.get("state"));
});

test("a typo keeps the text and the last picture, and says where it is", async ({ playground }) => {
  const puzzle = await open(playground);
  const [hand, before] = [puzzle.element.getByLabel("Hand", { exact: true }), await puzzle.pixels("bone")];
  await hand.fill("3-6\n2-");
  await expect(puzzle.part("error")).toContainText("Line 2");
  await puzzle.click("0-0, not");
  await expect(hand).toHaveValue("3-6\n2-");
  await expect(puzzle.canvas).toHaveCSS("opacity", "0.3");
  expect([await puzzle.pixels("bone"), await puzzle.get("result")]).toEqual([before, null]);
  expect(await puzzle.events("triptych-error")).toMatchObject([{ code: "syntax", line: 2 }]);
  await hand.press("6");
  await expect(puzzle.part("answer")).toContainText("No extra dominoes are needed");
  expect(await puzzle.get("error")).toBeNull();
});

test("the set, the shape and the supply each change the answer", async ({ playground }) => {
  const puzzle = await open(playground);
  await puzzle.page.getByRole("button", { name: "Counting is not enough" }).click();
  await expect(puzzle.part("answer")).toContainText("2 extra dominoes");
  expect(await puzzle.pixels("alert"), "the bones that would have done").toBeGreaterThan(500);
  for (const [label, choice, answer] of [
    ["Set", "Double-3", "No row can be made"],
    ["Extras from", "Unlimited", "1 extra domino"],
    ["Shape", "Ring", "2 extra dominoes"],
  ]) {
    await puzzle.element.getByLabel(label, { exact: true }).selectOption({ label: choice });
    await expect(puzzle.part("answer")).toContainText(answer);
  }
  await expect(puzzle.element).toHaveAttribute("shape", "ring");
  await expect(puzzle.canvas).toHaveAttribute("aria-label", /^A ring of 8 dominoes/);
});

test("a domino outside the set is fixed by a larger set, whose pages turn", async ({ playground }) => {
  const puzzle = await open(playground, { bones: "20-21" });
  await expect(puzzle.part("error")).toContainText("not in the double-6 set");
  await puzzle.element.getByLabel("Set", { exact: true }).selectOption("21");
  await expect(puzzle.target("4-9, not")).toHaveCount(0);
  await puzzle.click("Next page");
  await puzzle.click("4-9, not");
  expect(await puzzle.get("bones")).toBe("20-21 4-9");
});

test("the whole set is counted, and its chain can be copied", async ({ playground, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const puzzle = await open(playground);
  await puzzle.page.getByRole("button", { name: "The whole set" }).click();
  await expect(puzzle.part("answer")).toContainText("7,959,229,931,520 ways");
  await puzzle.button("Copy the chain").click();
  const copied = await puzzle.page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split(" ")).toEqual((await puzzle.get("result")).chain.map((bone) => bone.join("-")));
});

const LAYS = [
  ["3-6, in the hand", "first domino"],
  ["4-6, in the hand", "After the last"],
  ["1-3, to borrow", "Before the first"],
  ["2-4, in the hand", "After the last"],
  ["1-1, in the hand", "Before the first"],
];

async function expectSolved(puzzle, hints = 0) {
  await expect(puzzle.part("verdict")).toContainText("Correct");
  expect(await puzzle.events("triptych-solved")).toEqual([
    { state: await puzzle.get("state"), verdict: "correct", hints },
  ]);
}

test("it is solved by dragging with a mouse", async ({ playground, page }) => {
  const puzzle = await open(playground);
  await puzzle.button("Play").click();
  for (const [bone, end] of LAYS) {
    await page.mouse.move(...(await puzzle.placeOf(bone)));
    await page.mouse.down();
    await page.mouse.move(...(await puzzle.placeOf(end)), { steps: 3 });
    await page.mouse.up();
  }
  await expectSolved(puzzle);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a broken rule is told on the screen", async ({ playground }) => {
    const puzzle = await open(playground, { mode: "play" });
    for (const name of [...LAYS[0], "1-1, in the hand", "After the last"]) await puzzle.tap(name);
    await expect(puzzle.part("panel").getByText("Touching ends must be equal")).toBeInViewport({ ratio: 1 });
  });

  test("it is solved by taps", async ({ playground }) => {
    const puzzle = await open(playground, { mode: "play" });
    for (const name of LAYS.flat()) await puzzle.tap(name);
    await expectSolved(puzzle);
  });
});

test("it is solved by keyboard alone", async ({ playground, page }) => {
  const puzzle = await open(playground);
  await puzzle.button("Play").press("Enter");
  await page.keyboard.press("Tab");
  await expect(puzzle.picture).toBeFocused();
  for (const name of LAYS.flat()) {
    await puzzle.arrowTo(new RegExp(name));
    await page.keyboard.press("Enter");
  }
  await expectSolved(puzzle);
  await expect(puzzle.element.getByRole("status").last()).toContainText("Placed 1-1 at the end that shows 1. Correct");
  await page.keyboard.press("Control+z");
  await expect(puzzle.part("verdict")).toContainText("1 domino to place");
  await page.keyboard.press("Tab");
  await expect(puzzle.picture).not.toBeFocused();
});

test("turning, a broken rule, undo, redo and restart", async ({ playground }) => {
  const puzzle = await open(playground, { mode: "play" });
  await puzzle.click("3-6, in the hand");
  await puzzle.button("Turn").click();
  for (const name of ["first domino", "1-1, in the hand", "After the last"]) await puzzle.click(name);
  await expect(puzzle.part("panel")).toContainText("Touching ends must be equal. This end shows 3");
  for (const [name, picture] of [
    ["Undo", /^In the hand/],
    ["Redo", /^A row of 1 domino: 6-3/],
    ["Restart", /^In the hand/],
  ]) {
    await puzzle.button(name).click();
    await expect(puzzle.canvas).toHaveAttribute("aria-label", picture);
  }
});

test("hints lead back from a spoiled chain and on to the end", async ({ playground }) => {
  const puzzle = await open(playground, { mode: "play", bones: "1-2 2-3" });
  for (const name of ["1-2, in the hand", "first domino", "2-5, to borrow", "After the last"]) await puzzle.click(name);
  await puzzle.button("Hint").click();
  await expect(puzzle.part("hint")).toContainText("The mistake was move 2: Borrowed 2-5");
  for (const name of ["Go back there", "Hint", "Why?", "Show the move", "Make the move"])
    await puzzle.button(name).click();
  await expectSolved(puzzle, 4);
});

test("a true claim that it cannot be done is shown its reason", async ({ playground }) => {
  const puzzle = await open(playground, { mode: "play", bones: "0-1 0-2 0-3 1-2 1-3 2-3", maxPips: 3 });
  await puzzle.button("It cannot be done").click();
  await expectSolved(puzzle);
  await expect(puzzle.part("verdict")).toContainText("a row has only two ends");
});
