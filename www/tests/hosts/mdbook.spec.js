import { editAll } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { recipe } from "./recipe.js";

test("mdBook: arrows in a puzzle do not change chapter, and its text keeps its size", async ({
  page,
  project,
  follow,
  served,
}) => {
  project.write({ "src/SUMMARY.md": "- [Lesson](lesson.md)\n- [After](after.md)\n", "src/after.md": "# After\n" });
  follow(recipe("mdBook"));
  const address = `${await served()}book/lesson.html`;
  await page.goto(address);
  await expect(page.locator("html")).toHaveCSS("font-size", "10px");

  for (const puzzle of await editAll(page)) {
    await expect(puzzle.part("frame")).toHaveCSS("font-size", "15px");
    await puzzle.picture.press("ArrowRight");
    await puzzle.field.press("ArrowRight");
    await puzzle.field.press("s");
    await expect(puzzle.field).toBeFocused();
  }
  expect(page.url()).toBe(address);

  await page.getByRole("heading", { name: "Lesson" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/after\.html$/);
});
