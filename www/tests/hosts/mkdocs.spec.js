import { editAll } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { recipe } from "./recipe.js";

test("MkDocs Material: puzzles come with instant navigation, and keep typed shortcuts", async ({
  page,
  project,
  follow,
  served,
}) => {
  const address = `${await served()}site/`;
  const { files, commands } = recipe("MkDocs Material");
  project.write({ "docs/index.md": "# Home\n\n[To the lesson](lesson.md)\n" });
  follow({ commands, files: { ...files, "mkdocs.yml": files["mkdocs.yml"].replace(/https:\S+/, address) } });
  await Promise.all([page.waitForResponse("**/sitemap.xml"), page.goto(address)]);
  const loaded = await page.evaluate(() => performance.timeOrigin);

  await page.getByRole("link", { name: "To the lesson" }).click();
  await editAll(page);
  await page.goBack();
  await page.getByRole("link", { name: "To the lesson" }).click();
  const [, trips] = await editAll(page);
  await trips.field.fill("");
  await trips.field.pressSequentially("s f\nn p/");
  await expect(trips.field).toBeFocused();
  expect(await trips.get("pairs")).toBe("s f\nn p/");
  expect([page.url(), await page.evaluate(() => performance.timeOrigin)]).toEqual([`${address}lesson/`, loaded]);

  await page.getByRole("heading", { name: "Lesson" }).click();
  await page.keyboard.press("p");
  await expect(page).toHaveURL(address);
});
