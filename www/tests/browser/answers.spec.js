// Pasting one's own answer, and the attribute `answer`.
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";

const GRID = "Enter n: 2 2 3 3\n2 1 X 3\n4 1 1 5\n4 4 5 5";
const CASES = [
  ["domino-chain", { bones: "1-2 2-3" }, "1-2 3-2", "Turn it round", "1-2 2-3"],
  ["two-trips", { pairs: "1-2, 2-3" }, "1\n2 3", "2 and 3 have worked together", "1 3\n2"],
  ["tromino-board", {}, GRID.replace("5 5", "4 5"), "has 4 squares", GRID],
];

const box = (puzzle) => puzzle.element.getByRole("textbox", { name: /^Your answer/ });
async function paste(puzzle, text) {
  if (!(await box(puzzle).isVisible())) await puzzle.element.getByText("Check your own answer").click();
  await box(puzzle).fill(text);
}

for (const [tag, properties, wrong, reason, right] of CASES) {
  test(`<${tag}> marks a pasted answer, and goes back to the solver's`, async ({ page, playground }) => {
    const puzzle = await playground(tag, properties);
    await paste(puzzle, wrong);
    await expect(puzzle.part("answer")).toContainText("This answer is wrong");
    for (const told of [puzzle.part("answer"), puzzle.element.getByRole("status").last()])
      await expect(told).toContainText(reason);
    await expect(puzzle.canvas).toHaveAttribute("aria-label", new RegExp(reason));
    expect(await puzzle.pixels("alert")).toBeGreaterThan(50);
    expect(await axeFindings(page)).toEqual([]);

    await puzzle.button("Show the solver's answer").click();
    await expect(puzzle.part("answer")).not.toContainText("This answer");
    expect(await puzzle.pixels("alert")).toBe(0);
    await puzzle.button("Show my answer").click();
    await expect(puzzle.part("answer")).toContainText(reason);

    await paste(puzzle, right);
    await expect(puzzle.part("answer")).toContainText("This answer is correct");
  });

  test(`<${tag}> keeps an unreadable answer through a reload, with its error beside it`, async ({
    page,
    playground,
  }) => {
    const puzzle = await playground(tag, properties);
    await paste(puzzle, "Segmentation fault");
    await page.reload();
    await puzzle.ready();
    await expect(box(puzzle)).toHaveValue("Segmentation fault");
    await expect(puzzle.element.locator('[aria-invalid="true"]')).toHaveCount(1);
    await puzzle.button("Watch").click();
    await expect(puzzle.element.locator(".own [part=error]")).toBeVisible();
    await puzzle.button("Show the solver's answer").click();
    expect(await puzzle.get("error")).toBe(null);
  });
}

test("a pasted grid brings its board, which then stays", async ({ playground }) => {
  const puzzle = await playground("tromino-board");
  await paste(puzzle, GRID);
  await puzzle.button("Show the solver's answer").click();
  expect((await puzzle.get("result")).board).toEqual({ rows: 4, cols: 4, hole: [1, 2] });
  await puzzle.button("Show my answer").click();
  await puzzle.set({ hole: "0,0" });
  await expect(puzzle.part("answer")).toContainText("covers the hole at (0, 0)");
});

test("the attribute keeps a board that is given, and a tiling or an array is taken", async ({ page, embed }) => {
  const given = await embed(`<tromino-board n="2" hole="2,1" answer="${GRID}"></tromino-board>
    <tromino-board answer="${GRID}"></tromino-board>`);
  await expect(given.part("answer")).toContainText("The grid has its hole at (1, 2)");
  await given.element.evaluate((element) => Object.assign(element, { answer: Triptych.tileBoard(2, [2, 1]) }));
  await expect(given.part("answer")).toContainText("This answer is correct");
  await given.set({ answer: [["<b>", "<b>", "a", "a"], ...Array(3).fill([1, 2, 3, 4])] });
  await expect(given.part("answer")).toContainText("“<b>”");
  expect(await given.element.evaluate((element) => element.toSVG())).not.toContain("<b>");

  const bare = new Puzzle(page.locator("tromino-board").last());
  await bare.element.scrollIntoViewIfNeeded();
  await bare.button("Show the solver's answer").click();
  expect((await bare.get("result")).board).toEqual({ rows: 4, cols: 4, hole: [1, 2] });
});

test("a link to Solve has the answer, and one to Play has none", async ({ page, playground }) => {
  const puzzle = await playground("domino-chain", { bones: "1-2 2-3", answer: "1-2 2-3" });
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByLabel("Public address").fill("https://example.org/");
  const fields = async () => {
    const link = await page.getByRole("dialog").getByRole("textbox", { name: "Link" }).inputValue();
    return Buffer.from(link.split(".").at(-2), "base64url").toString();
  };
  expect(await fields()).toContain("answer=1-2 2-3");
  await page.getByRole("dialog").getByRole("combobox").first().selectOption("play");
  expect(await fields()).not.toContain("answer");
  await page.keyboard.press("Escape");
  await puzzle.set({ withoutSolution: true });
  await expect(puzzle.element.getByText("Check your own answer")).toHaveCount(0);
});
