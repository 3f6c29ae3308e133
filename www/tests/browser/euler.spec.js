// The bridges of Königsberg, and playing on the graph.
import { makeState } from "../../../dist/node.js";
import { axeFindings, expect, openTool, test } from "./fixtures.js";

const valueNames = { 0: "North", 1: "East", 2: "South", 3: "Island" };
const BRIDGES = "0-3 0-3 2-3 2-3 1-3 0-1 1-2";
/** Without the bridge from the island to the east, one walk crosses them all. */
const SIX = { bones: "0-3 0-3 2-3 2-3 0-1 1-2", supply: "none", show: "graph", mode: "play", valueNames };
const WALK = ["North", "Island", "North", "East", "South", "Island", "South"].map((name) => `^Vertex ${name}`);

async function expectWalked(puzzle) {
  await expect(puzzle.element).toContainText("Correct: this is an Euler path.");
  expect(await puzzle.events("triptych-solved")).toMatchObject([{ verdict: "correct" }]);
  await expect(puzzle.canvas).toHaveAttribute("aria-label", /^A walk along 6 edges: North–Island, Island–North/);
}

test("the example is about places, survives a reload, and leads back to dominoes", async ({ playground, page }) => {
  const puzzle = await playground("domino-chain");
  await page.getByRole("button", { name: "Königsberg's bridges" }).click();
  await expect(puzzle.part("answer")).toContainText("There is no Euler path");
  expect(await puzzle.get("result")).toMatchObject({ possible: false, reason: { kind: "not-eulerian" } });
  await page.reload();
  await expect(puzzle.part("answer")).toContainText("South bank and Island have odd degree");
  expect(await puzzle.pixels("bone")).toBe(0);
  expect(await axeFindings(page)).toEqual([]);

  await page.getByRole("button", { name: "As dominoes" }).click();
  await expect(puzzle.part("answer")).toContainText("No row can be made");
  await expect(puzzle.target(/^Vertex 3 \(Island\): degree 5/)).toHaveCount(1);
  await puzzle.click("0-2, not");
  await expect(puzzle.part("answer")).toContainText("No extra dominoes are needed");
  await page.getByRole("button", { name: "No names" }).click();
  await expect(puzzle.target(/^Vertex 3: degree 5/)).toHaveCount(1);
});

test("the supply control turns borrowing off", async ({ playground }) => {
  const puzzle = await playground("domino-chain");
  await puzzle.element.getByLabel("Extras from", { exact: true }).selectOption({ label: "Nowhere" });
  await expect(puzzle.part("answer")).toContainText("2 connected components");
  await puzzle.button("Play").click();
  await expect(puzzle.target("1-1, in the hand")).toHaveCount(1);
  await expect(puzzle.target("to borrow")).toHaveCount(0);
  await puzzle.button("It cannot be done").click();
  await expect(puzzle.element).toContainText("Correct: no row can be made.");
});

test("the graph is walked by mouse, along its edges", async ({ playground, page }) => {
  const puzzle = await playground("domino-chain", SIX);
  await puzzle.click(/^Vertex North/);
  for (const ends of ["North–Island", "North–Island", "North–East", "East–South", "South–Island", "South–Island"]) {
    const unused = puzzle.target(new RegExp(`^Edge ${ends}$`));
    const count = await unused.count();
    const { x, y, width, height } = await unused.last().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(unused).toHaveCount(count - 1);
  }
  await expectWalked(puzzle);
});

test("the graph is walked by keyboard alone", async ({ playground, page }) => {
  const puzzle = await playground("domino-chain", SIX);
  await puzzle.picture.focus();
  for (const name of WALK) {
    await puzzle.arrowTo(new RegExp(name));
    await page.keyboard.press("Enter");
  }
  await expectWalked(puzzle);
  expect(await axeFindings(page)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("the graph is walked by taps", async ({ playground }) => {
    const puzzle = await playground("domino-chain", SIX);
    for (const name of WALK) await puzzle.tap(new RegExp(name));
    await expectWalked(puzzle);
  });
});

test("a hint finds the step that cut the walk off, and undo takes it back", async ({ playground }) => {
  const puzzle = await playground("domino-chain", { ...SIX, bones: "0-1 1-2 1-3 1-3" });
  for (const name of [/^Vertex North/, /^Vertex East/, /^Vertex South/]) await puzzle.click(name);
  await puzzle.button("Hint").click();
  await expect(puzzle.element).toContainText(/East to South.*no unused edges lead from its ends to East and Island/);
  await puzzle.button("Undo").click();
  await expect(puzzle.target(/^Vertex East.*the walk is here/)).toHaveCount(1);
});

test("a vertex and an edge are reported when picked, also beside the dominoes", async ({ embed, page }) => {
  const puzzle = await (await embed('<domino-chain bones="2-1 2-3" frozen></domino-chain>')).ready();
  await page.evaluate(() => {
    window.picked = [];
    addEventListener("triptych-pick", ({ detail }) => window.picked.push(detail.item));
  });
  const [one, two] = [await puzzle.placeOf(/^Vertex 1/), await puzzle.placeOf(/^Vertex 2/)];
  await page.mouse.click(...one);
  await page.mouse.click((one[0] + two[0]) / 2, (one[1] + two[1]) / 2);
  await expect.poll(() => page.evaluate(() => window.picked)).toEqual([{ value: 1 }, { bone: [2, 1] }]);
});

test("Marking takes the claim that the bridges cannot be walked", async ({ playground, page }) => {
  await playground("domino-chain");
  await openTool(page, "Marking");
  const link = (moves) =>
    `https://example.org/#${makeState({ puzzle: "dominoes", ...SIX, bones: BRIDGES, withoutSolution: true, moves })}`;
  await page.getByLabel("Names and links").fill(`Ada\t${link(["impossible"])}\nBen\t${link(["right 0-3"])}`);
  await expect(page.locator("tbody tr")).toHaveText([/Ada.*Correct/s, /Ben.*Incomplete/s]);
  await expect(page.locator("#marking")).toContainText("with no extras");
});
