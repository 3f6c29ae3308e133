// What stands above the puzzle.
import { expect, test } from "./fixtures.js";

test("the question takes one line on a desktop, and a phone reaches the puzzle soon", async ({ playground, page }) => {
  const puzzle = await playground("tromino-board");
  expect((await page.locator("#trominoes .statement").boundingBox()).height).toBeLessThan(35);
  await page.setViewportSize({ width: 360, height: 740 });
  const before = await puzzle.get("state");
  await page.getByRole("combobox", { name: "Try an example" }).selectOption({ index: 4 });
  expect(await puzzle.get("state")).not.toBe(before);
  expect((await puzzle.element.boundingBox()).y).toBeLessThan(250);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
