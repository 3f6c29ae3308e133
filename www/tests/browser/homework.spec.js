// New puzzles, worksheets and marking.
import { readFileSync } from "node:fs";
import { generateBoard, generateHand, hint } from "../../../dist/node.js";
import { axeFindings, expect, openTool, Puzzle, test } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true }).locator("visible=true").last();

async function finished(state) {
  const { next } = await hint(state, { grade: 3 });
  return next ? finished(next) : state;
}

test("a new puzzle fits the options, or they are refused", async ({ page, playground }) => {
  const chain = await playground("domino-chain");
  await press(page, "New puzzle");
  await field(page, "Extras needed").fill("7");
  await press(page, "Make it");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("more than 6 extra dominoes");
  await field(page, "Extras needed").fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect([await chain.get("mode"), (await chain.get("result")).fewest]).toEqual(["play", 3]);

  await page.getByRole("tab", { name: "Two trips" }).click();
  await press(page, "New puzzle");
  await field(page, "Shortest odd cycle").fill("7");
  await press(page, "Make it");
  expect((await new Puzzle(page.locator("two-trips")).get("result")).oddCycle).toHaveLength(7);

  await page.getByRole("tab", { name: "Tromino board" }).click();
  await press(page, "New puzzle");
  await field(page, "Answer").selectOption("no");
  await press(page, "Make it");
  expect((await new Puzzle(page.locator("tromino-board")).get("result")).possible).toBe(false);
});

test("a worksheet prints different variants, a page each, and its key apart", async ({ page, playground }) => {
  const printed = async () => {
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) => Math.round(width));
  };
  await playground("tromino-board");
  await openTool(page, "Worksheet");
  await field(page, "Rows").fill("2");
  await field(page, "Columns").fill("2");
  await field(page, "Answer").selectOption("yes");
  await field(page, "Variants").fill("6");
  await expect(page.locator("#worksheet").getByRole("alert")).toContainText("Only 4 variants");
  const boards = await page.locator(".sheet .given").allTextContents();
  expect(new Set(boards).size).toBe(4);
  await field(page, "Paper").selectOption("a4");
  expect(await printed()).toEqual([595, 595, 595, 595]);
  await field(page, "Paper").selectOption("letter");
  await field(page, "Puzzles per page").selectOption("2");
  expect(await printed()).toEqual([612, 612]);
  await expect(page.locator(".pages .reason")).toHaveCount(0);

  await press(page, "Answer key");
  await page.reload();
  await expect(page.locator(".key .given")).toHaveText(boards);
  await expect(page.locator(".key .reason")).toHaveText(boards.map(() => /\w+ \w+/));
  await page.goBack();
  await expect(page.locator("tromino-board")).toBeVisible();
});

test("marking recomputes each verdict, shows up another puzzle, and keeps names text", async ({ page, playground }) => {
  const { state } = generateHand({ seed: 2, bones: 3, fewest: 0 });
  const [done, other] = [await finished(state), await finished(generateBoard({ seed: 1, rows: 2, cols: 3 }).state)];
  await playground("domino-chain");
  await openTool(page, "Marking");
  await field(page, "Names and links").fill(
    [
      "Name,Link",
      `"Doe, ""J""",https://example.org/#${done}`,
      `<b>Bo</b>\t${state}`,
      "Cy, forgot",
      `=1+1, https://example.org/#${other}`,
      `Di, https://example.org/#${done.slice(0, -2)}`,
    ].join("\n"),
  );
  await expect(page.getByRole("rowheader")).toHaveText(['Doe, "J"', "<b>Bo</b>", "Cy", "=1+1", "Di"]);
  await expect(page.locator("tbody tr")).toHaveText([
    /Puzzle 1.*Correct.*\s3solution/s,
    /Puzzle 1.*Incomplete/s,
    /Line 4.*no link/s,
    /Puzzle 2: not the one that most.*Correct, but another puzzle/s,
    /Line 6.*damaged/s,
  ]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
  const csv = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(csv[1]).toMatch(/^2,"Doe, ""J""",1,Domino chain: [\d -]+,Correct,3,no,/);
  expect(csv[4]).toMatch(/^5,'=1\+1,2,/);

  await field(page, "The link or links that you set (optional)").fill(other);
  await page.reload();
  await expect(page.locator("tr.other").getByRole("rowheader")).toHaveText(['Doe, "J"', "<b>Bo</b>"]);
});

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 360, 740],
]) {
  test(`dialogs and views pass axe and fit, ${colorScheme} at ${width} px`, async ({ page, playground }) => {
    const inspect = async () => {
      expect(await axeFindings(page)).toEqual([]);
      const boxes = page.locator("html, dialog");
      expect(await boxes.evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).length)).toBe(0);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await playground("domino-chain");
    if (width === 1280) expect((await page.locator("header").boundingBox()).height).toBeLessThan(50);
    for (const dialog of ["Share", "New puzzle"]) {
      await openTool(page, dialog);
      await inspect();
      await page.keyboard.press("Escape");
      const isInMenu = width === 360 && dialog === "New puzzle";
      await expect(isInMenu ? page.locator("#menu summary") : page.getByRole("button", { name: dialog })).toBeFocused();
    }
    await openTool(page, "Worksheet");
    await expect(page.locator(".sheet")).toHaveCount(4);
    await inspect();
    await openTool(page, "Marking");
    const links = [1, 1, 2].map((seed) => `Ann, ${generateHand({ seed }).state}`);
    await field(page, "Names and links").fill([...links, "Bo"].join("\n"));
    await inspect();
  });
}
