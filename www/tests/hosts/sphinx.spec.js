import { editAll } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { recipe } from "./recipe.js";

test("Sphinx: the script runs in the head, before there is a body", async ({ page, follow, served }) => {
  follow(recipe("Sphinx"));
  await page.goto(`${await served()}_build/`);
  await expect(page.locator('head script[src*="embed.js"]:not([defer], [async])')).toHaveCount(1);
  const [, trips] = await editAll(page);
  await trips.field.press("/");
  await expect(trips.field).toBeFocused();
});
