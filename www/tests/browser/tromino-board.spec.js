import { expect, holdWork, test } from "./fixtures.js";

const square = (row, col) => new RegExp(`^Row ${row}, column ${col}:`);
const field = (board, name) => board.element.getByLabel(name, { exact: true });
const tilesDrawn = (board) =>
  board.element.evaluate(
    (element) => element.toSVG().match(/fill="#(7fb0de|f5d78e|e2917a|a5d2b0|bfa9dc|c9ccd2)"/g)?.length ?? 0,
  );

/** The tiling of the 4 x 4 board without (0, 3): each tile's elbow, and the way that its arms point. */
const TILES = [
  [0, 0, "se"],
  [1, 2, "ne"],
  [2, 1, "ne"],
  [3, 0, "ne"],
  [3, 3, "nw"],
];
const SMALL_GAME = { n: 2, hole: "0,3", mode: "play" };

/** A point near one corner of a square. */
async function cornerOf(board, row, col, way) {
  await board.picture.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board.target(square(row, col)).boundingBox();
  return [x + width * (way[1] === "e" ? 0.8 : 0.2), y + height * (way[0] === "s" ? 0.8 : 0.2)];
}

async function expectSolved(board, hints = 0) {
  await expect(board.part("verdict")).toHaveAttribute("data-verdict", "correct");
  expect(await board.events("triptych-solved")).toMatchObject([{ verdict: "correct", hints }]);
}

test("bare tags open on a solved board", async ({ embed }) => {
  const { page } = await embed(`<tromino-board></tromino-board><tromino-board n="2"></tromino-board>
    <tromino-board n="2" rows="5" cols="6"></tromino-board><tromino-board rows="3" cols="3"></tromino-board>`);
  const results = await page.evaluate(async () => {
    await Triptych.init();
    return Array.from(document.querySelectorAll("tromino-board"), (element) => element.result);
  });
  expect(results).toMatchObject([
    { possible: true, board: { rows: 8, cols: 8, hole: [3, 4] } },
    { possible: true, board: { rows: 4, cols: 4 } },
    { possible: true, board: { rows: 5, cols: 6 } },
    { possible: false, reason: { kind: "marked-squares" } },
  ]);
});

test("the hole moves by click, key and typing, and stays on the board as the size changes", async ({
  playground,
  page,
}) => {
  const board = await playground("tromino-board");
  await board.click(square(2, 1));
  await expect(board.element).toHaveAttribute("hole", "2,1");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(board.target(square(2, 2))).toHaveAccessibleName(/the hole/);

  await field(board, "Hole (row, column)").fill("7, 9");
  await expect(board.part("error")).toContainText("off the board");
  expect(await board.pixels("tile-1")).toBeGreaterThan(10_000);
  await field(board, "Hole (row, column)").fill("7, 6");
  await field(board, "n (side 2ⁿ)").fill("1");
  await page.keyboard.type("2");
  expect((await board.get("result")).board).toEqual({ rows: 4096, cols: 4096, hole: [7, 6] });

  await field(board, "Rows").fill("5");
  await page.keyboard.press("Enter");
  expect((await board.get("result")).board).toEqual({ rows: 5, cols: 4096, hole: [4, 6] });
  await field(board, "Columns").fill("9");
  await expect(board.part("answer")).toContainText("2 would be left over");
  expect(await board.pixels("alert-wash")).toBeGreaterThan(1000);
  await field(board, "No hole").check();
  await expect(board.part("answer")).toContainText("384 tilings");
  expect(await tilesDrawn(board)).toBe(15);
  await board.set({ hole: [4, 8] });
  expect((await board.get("result")).board.hole).toEqual([4, 8]);
});

test("numbers, palettes and allowed holes are drawn, and the numbers can be copied", async ({ playground, page }) => {
  const board = await playground("tromino-board", { n: 2, hole: "0,3" });
  const ink = await board.pixels("ink");
  await field(board, "Tile numbers").check();
  expect(await board.pixels("ink")).toBeGreaterThan(ink);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await board.button("Copy the numbers").click();
  await expect(field(board, "Text to copy")).toHaveValue("2 2 3 0\n2 1 3 3\n4 1 1 5\n4 4 5 5");

  await board.element.getByText("Colours and more").click();
  await field(board, "Colour by").selectOption("depth");
  expect((await board.pixels("tile-2")) / (await board.pixels("tile-1"))).toBeCloseTo(4, 1);
  await board.set({ n: 3 });
  await field(board, "Colour by").selectOption("orientation");
  expect(await board.pixels("tile-4")).toBeGreaterThan(1000);
  await expect(field(board, "Key").getByRole("listitem")).toHaveCount(4);

  await board.set({ rows: 5, cols: 5, hole: "0,0" });
  await field(board, "Shade where the hole can go").check();
  await expect(board.target(/the hole can go here/)).toHaveCount(4);
  expect(await tilesDrawn(board)).toBe(0);
  await board.set({ rows: 300, cols: 300, hole: "none" });
  await expect(board.button("Copy the numbers")).toBeDisabled();
});

test("a long count starts on request, and can be cancelled", async ({ playground, page }) => {
  const board = await playground("tromino-board", { rows: 13, cols: 99 });
  const work = await holdWork(page);
  await board.button("Count the tilings").click();
  const progress = () => board.element.locator("progress").evaluate((bar) => bar.value);
  await expect.poll(() => work.step().then(progress), { intervals: [50] }).toBeGreaterThan(0);
  await board.button("Cancel").click();
  await expect(board.element.locator("progress")).toHaveCount(0);
  await work.release();
  await expect(board.button("Count the tilings")).toBeVisible();
  await board.set({ rows: 12, cols: 24 });
  await board.button("Count the tilings").click();
  await expect(board.part("answer")).toContainText(/It has [\d,]{30,} tilings/);
});

test("the largest board pans and zooms", async ({ playground, page }) => {
  const board = await playground("tromino-board", { n: 26, hole: "12345678,45678901" });
  const figure = () => board.element.evaluate((element) => element.toSVG());
  const whole = await figure();
  expect(whole).toContain("Each L is");

  await board.button("Go to the hole").click();
  const hole = () => board.target(/the hole/).boundingBox();
  const before = await hole();
  expect(await board.pixels("ink")).toBeGreaterThan(600);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(400, 350, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await hole()).x - before.x)).toBe(100);
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(async () => Math.round((await hole()).x - before.x)).toBe(20);
  await page.keyboard.press("-");
  await expect.poll(async () => (await hole()).width).toBeCloseTo(before.width / 2, 1);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await hole()).width).toBeGreaterThan(before.width * 0.6);
  await board.button("Fit").click();
  expect(await figure()).toBe(whole);
});

test("the player drives each method", async ({ playground }) => {
  const board = await playground("tromino-board", { n: 3, mode: "watch" });
  const run = async () => {
    const tiles = [await tilesDrawn(board)];
    while (await board.button("Step forward").isEnabled()) {
      await board.button("Step forward").click();
      tiles.push(await tilesDrawn(board));
    }
    return tiles;
  };
  await board.button("Next phase").click();
  await board.button("Next phase").click();
  await board.button("Step forward").click();
  await expect(board.part("data")).toContainText("2 × 2 at (0, 0) 4 × 4 at (0, 0) 8 × 8 at (0, 0)");
  expect(await tilesDrawn(board)).toBe(3);

  await field(board, "Method").selectOption("levels");
  expect(await run()).toEqual([0, 1, 5, 21, 21]);
  await field(board, "Method").selectOption("induction");
  expect(await run()).toEqual([0, 1, 0, 1, 1, 21]);
  await board.set({ rows: 6, cols: 5, step: 0 });
  expect(await run()).toEqual([0, 6, 10, 10]);

  await board.set({ rows: undefined, cols: undefined, n: 12, method: "calls", step: 5_592_405 });
  await expect(board.part("sentence")).toContainText("In the 2 × 2 board at (4094, 4094)");
  expect(await board.pixels("accent")).toBeGreaterThan(200);
});

test("solved by mouse, with a preview and a refusal", async ({ playground, page }) => {
  const board = await playground("tromino-board", SMALL_GAME);
  await page.mouse.move(...(await cornerOf(board, 0, 0, "se")));
  await expect.poll(() => board.pixels("accent")).toBeGreaterThan(100);
  await page.mouse.click(...(await cornerOf(board, 0, 3, "sw")));
  await expect(board.part("panel")).toContainText("The hole must stay empty");
  await page.mouse.click(...(await cornerOf(board, 2, 2, "se")));
  await board.click(square(2, 3));
  expect(await tilesDrawn(board)).toBe(0);
  for (const tile of TILES) await page.mouse.click(...(await cornerOf(board, ...tile)));
  await expectSolved(board);
  expect(await tilesDrawn(board)).toBe(5);
});

test("solved by keyboard alone", async ({ playground, page }) => {
  const board = await playground("tromino-board", SMALL_GAME);
  const ways = ["se", "sw", "nw", "ne"];
  await board.picture.focus();
  let held = 0;
  for (const [row, col, way] of TILES) {
    const moves = ["Home", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight")];
    for (; ways[held % 4] !== way; held++) moves.push("r");
    for (const key of [...moves, "Enter"]) await page.keyboard.press(key);
  }
  await expectSolved(board);
  await page.keyboard.press("Delete");
  expect(await tilesDrawn(board)).toBe(4);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("solved by touch", async ({ playground, page }) => {
    const board = await playground("tromino-board", SMALL_GAME);
    for (const tile of TILES) await page.touchscreen.tap(...(await cornerOf(board, ...tile)));
    await expectSolved(board);
  });

  test("small squares take a cursor and the buttons", async ({ playground, page }) => {
    const board = await playground("tromino-board", { n: 5, mode: "play" });
    await page.touchscreen.tap(...(await cornerOf(board, 2, 2, "se")));
    expect(await tilesDrawn(board)).toBe(0);
    await board.button("Place").tap();
    await board.button("Turn").tap();
    await expect(board.part("panel")).toContainText("Turned a tile onto");
    expect(await tilesDrawn(board)).toBe(1);
    await board.button("Remove").tap();
    expect(await tilesDrawn(board)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("hints name the move that spoiled it, and a true claim shows the reason", async ({ playground, page }) => {
  const board = await playground("tromino-board", SMALL_GAME);
  await page.mouse.click(...(await cornerOf(board, 1, 1, "nw")));
  await board.button("Hint").click();
  await expect(board.part("hint")).toContainText("(0, 0) is shut in");
  for (const name of ["Go back there", "Hint", "Why?", "Show the move", "Make the move"])
    await board.button(name).click();
  expect(await tilesDrawn(board)).toBe(1);
  await board.button("It cannot be done").click();
  await expect(board.part("verdict")).toHaveAttribute("data-verdict", "wrong");

  await board.set({ rows: 5, cols: 5, hole: "1,2" });
  expect(await board.pixels("accent")).toBeLessThan(2000);
  await board.button("It cannot be done").click();
  await expectSolved(board);
  await expect(board.part("verdict")).toContainText("9 marks");
  expect(await board.pixels("accent")).toBeGreaterThan(10_000);
});

test("a half-typed size leaves the hole alone", async ({ playground, page }) => {
  const board = await playground("tromino-board", { rows: 5, cols: 8, hole: "2,1" });
  const hole = field(board, "Hole (row, column)");
  await field(board, "Columns").fill("11");
  for (const key of ["Backspace", "Backspace", "8", "Tab"]) {
    await page.keyboard.press(key);
    await expect(hole).toHaveValue("2,1");
  }
  expect(await board.get("result")).toMatchObject({ possible: false, board: { rows: 5, cols: 8, hole: [2, 1] } });
});

test("a hole that is typed first waits for the board to grow", async ({ playground }) => {
  const board = await playground("tromino-board");
  await field(board, "Hole (row, column)").fill("9, 9");
  await field(board, "Rows").fill("10");
  await field(board, "Columns").fill("10");
  expect((await board.get("result")).board).toEqual({ rows: 10, cols: 10, hole: [9, 9] });
});
