// Each lesson, from its first exercise to its last.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { clickAll } from "../hosts/clicks.js";
import { Challenge, modelOf } from "./challenge.js";
import { axeFindings, expect, openTool, Puzzle, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const onDisk = (file) => pathToFileURL(join(root, "dist/site", file)).href;

/** A figure, with the text that belongs to it. */
async function demo(page, id) {
  const element = page.locator(`.demo > #${id}`);
  await element.scrollIntoViewIfNeeded();
  const around = element.locator("..");
  const figure = await new Puzzle(element).ready();
  return Object.assign(figure, {
    says: (words) => expect(around.locator(".reply p:visible")).toHaveText([words], { useInnerText: true }),
    control: (name, role = "button") => around.locator("> div").getByRole(role, { name, exact: true }),
    marked: async () => JSON.parse(await figure.get("highlight")),
    /** Presses each button of the text, and sees what the step then says. */
    async follow(steps) {
      for (const [name, words] of steps) {
        await figure.control(name).click();
        await expect(element.getByRole("status").last()).toContainText(words);
      }
    },
  });
}

/** Answers a question with clicks on the picture, and then perhaps a button. */
async function answer(figure, clicks, button) {
  if (await figure.button("Next question").isVisible()) await figure.button("Next question").click();
  await clickAll(figure, clicks);
  if (button) await figure.button(button).click();
  await expect(figure.part("question")).toHaveAttribute("data-correct");
  return figure.part("question").getAttribute("data-correct");
}

async function writeCode(page, puzzle) {
  const element = page.locator("code-challenge");
  await element.scrollIntoViewIfNeeded();
  const challenge = new Challenge(element);
  const reply = element.locator("..").locator(".reply p:visible");
  await challenge.button("Run").click();
  await expect(reply).toHaveText([/example|marked tile/]);
  await challenge.write(modelOf(puzzle));
  await challenge.button("Run").click();
  await expect(reply).toHaveText([/Your code passed/], { timeout: 30_000 });
  expect(await page.evaluate(() => window.heard.filter(([type]) => type === "triptych-error"))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  // Above the screen, each sticky figure has come to rest over the end of its own text.
  await page.evaluate(() => scrollTo(0, 0));
  expect(await axeFindings(page)).toEqual([]);
}

test("the playground leads to the lessons, which load the editor only when it is near", async ({
  page,
  playground,
}) => {
  await playground("domino-chain");
  await openTool(page, "Lessons");
  for (const tag of ["domino-chain", "two-trips", "tromino-board"])
    await new Puzzle(page.locator(`.lessons ${tag}`)).ready();
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole("link", { name: /Euler/ }).click();
  await demo(page, "bridges");
  await expect(page.locator('script[src$="challenge.js"]')).toHaveCount(0);
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page).toHaveTitle(/bipartite/);
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page).toHaveTitle(/induction/);
});

test("dominoes and Euler paths, from disk", async ({ page }) => {
  await page.goto(onDisk("lesson-dominoes.html"));
  const row = await demo(page, "row");
  await clickAll(row, ["2-5, in the hand", "The place for the first"]);
  for (const bone of ["1-5", "1-2", "2-3", "3-4", "4-5"])
    await clickAll(row, [`${bone}, in the hand`, "After the last"]);
  await row.says(/2 at one end and 5 at the other/);

  const graph = await demo(page, "graph");
  await graph.control("two edges").hover();
  await expect(graph.canvas).toHaveAttribute("aria-label", /Highlighted: .*3.4.*4.5/);
  await clickAll(graph, ["Vertex 4"]);
  await expect(graph.control("vertex 4")).toHaveClass("lit");
  await graph.says(/Vertex 4 has two edges/);
  await clickAll(graph, ["Vertex 2"]);
  await graph.says(/Yes, vertex 2/);

  const odd = await demo(page, "odd");
  await odd.says(/Only 2 and 5/);
  for (const [bone, words, marked] of [
    ["2-4", /Only 4 and 5/, [4, 5]],
    ["1-3", /Vertices 1, 3, 4, and 5/, [1, 3, 4, 5]],
    ["1-4", /Only 3 and 5/, [3, 5]],
    ["3-5", /Euler circuit/, []],
    ["6-6", /not connected/, []],
  ]) {
    await odd.control(bone, "checkbox").click();
    await odd.says(words);
    expect(await odd.marked()).toEqual(marked.map((value) => ({ value })));
  }

  const bridges = await demo(page, "bridges");
  await bridges.button("It cannot be done").click();
  await bridges.says(/four odd vertices/);

  await (await demo(page, "method")).follow([
    ["Start", "Start the walk at 1"],
    ["Walk", "No unused edge leaves 3"],
    ["Go back", "Start a detour"],
    ["walk on", "Walk from 5 to 2"],
    ["Next step", "Insert it into"],
    ["Insert", "is complete"],
  ]);

  const predict = await demo(page, "predict");
  expect(await answer(predict, ["Vertex 1", "Vertex 3", "Vertex 4", "Vertex 5"], /^Check/)).toBe("true");
  expect(await answer(predict, [], "2")).toBe("false");
  await predict.says(/Look again/);

  const pairing = await demo(page, "pairing");
  await pairing.control("With extras").click();
  expect(await pairing.get("result")).toMatchObject({ fewest: 2 });
  await writeCode(page, "dominoes");
});

test.describe("on a phone, in the dark", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("two trips and bipartite graphs", async ({ page, dist }) => {
    await page.goto(`${dist}site/lesson-trips.html`);
    const split = await demo(page, "split");
    await clickAll(split, "Ada Cleo Eva Ben Ben Dev Dev Finn Finn".split(" "));
    await split.says(/only one real choice/);

    const graph = await demo(page, "graph");
    await graph.control("Dev and Eva").tap();
    expect(await graph.marked()).toEqual([{ pair: ["Dev", "Eva"] }]);
    await graph.tap(/^Finn[:,]/);
    await graph.says(/Finn is on the other trip/);
    await graph.tap(/^Eva[:,]/);
    await graph.says(/Yes. Eva is two edges/);
    await graph.control("Two parts").tap();
    await expect(graph.control("Two parts")).toHaveAttribute("aria-pressed", "true");
    await expect(graph.element).toBeInViewport({ ratio: 0.9 });

    const cycles = await demo(page, "cycles");
    await cycles.control("Finn", "checkbox").tap();
    await cycles.says(/There is a split/);
    await cycles.control("Cleo", "checkbox").tap();
    await cycles.says(/no split.*length 3/);

    const prove = await demo(page, "prove");
    await prove.button("It cannot be done").tap();
    await clickAll(prove, ["Ada", "Ben", "Cleo", "Dev", "Eva"]);
    await prove.says(/complete proof/);

    await (await demo(page, "method")).follow([
      ["Start", "Start with Ada"],
      ["Take", "Cleo has worked with Ada"],
      ["Repeat", "Finn has worked with Cleo"],
      ["Stop", "A clash: Dev and Eva"],
    ]);
    await expect(page.locator(".queue > :visible")).toHaveText(["Eva", "Finn"]);

    const predict = await demo(page, "predict");
    expect(await answer(predict, [], "Second trip")).toBe("true");
    expect(await answer(predict, [], "First trip")).toBe("false");
    await predict.says(/Look again/);
    await writeCode(page, "trips");
  });
});

test("trominoes and induction, with the keyboard in the figures", async ({ page, dist }) => {
  await page.goto(`${dist}site/lesson-trominoes.html`);
  const keys = async (names) => {
    for (const key of names.split(" ")) await page.keyboard.press(key);
  };
  const cover = await demo(page, "cover");
  for (const [row, col, across, down] of [
    [0, 0, 0.8, 0.8],
    [1, 2, 0.8, 0.2],
    [2, 1, 0.8, 0.2],
    [3, 0, 0.8, 0.2],
    [3, 3, 0.2, 0.2],
  ]) {
    const { x, y, width, height } = await cover.target(new RegExp(`^Row ${row}, column ${col}`)).boundingBox();
    await page.mouse.click(x + width * across, y + height * down);
  }
  await cover.says(/one in each corner/);

  const holes = await demo(page, "holes");
  await holes.picture.focus();
  await keys("Enter Home ArrowRight Enter");
  await holes.says(/no tiling exists/);
  await keys("ArrowRight Enter");
  await holes.says(/8 tiles cover/);
  await keys("Tab Tab Enter");
  await holes.says(/21 tiles/);

  const centre = await demo(page, "centre");
  await centre.control("The other three").focus();
  expect(await centre.marked()).toHaveLength(3);
  await centre.picture.focus();
  await keys("Enter Home Enter");
  await centre.says(/cannot reach three/);
  await keys("ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Enter");
  await centre.says(/Yes/);

  await (await demo(page, "method")).follow([
    ["16 × 16", "four 8 × 8 boards"],
    ["2 × 2", "Each of the 64 boards"],
  ]);
  await (await demo(page, "proof")).follow([
    ["a 2 × 2 board", "Base case"],
    ["Cut it", "Inductive step"],
    ["place a tile", "Place one tile"],
    ["Each quadrant", "each quadrant"],
    ["cover all four", "with 21 tiles"],
  ]);

  const predict = await demo(page, "predict");
  await predict.picture.focus();
  await keys(
    "Home ArrowDown ArrowDown ArrowDown ArrowRight ArrowRight ArrowRight Enter ArrowRight Enter ArrowDown Enter",
  );
  expect(await answer(predict, [], /^Check/)).toBe("true");
  await writeCode(page, "trominoes");
});
