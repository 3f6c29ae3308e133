import { editAll } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { recipe } from "./recipe.js";

test("Vite: the dev server and the build work with no configuration", async ({
  page,
  follow,
  served,
  background,
  project,
}) => {
  follow(recipe("Vite"));
  const [dev] = await background(["npx", "vite", "--host", "127.0.0.1"], { ready: /http:\/\/127\.0\.0\.1:\d+\// });
  for (const address of [dev, await served(project.path("dist"))]) {
    await page.goto(address);
    await expect(page).toHaveTitle("Extras needed: 1");
    await editAll(page);
  }
});
