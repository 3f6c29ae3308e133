import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { editAll } from "./clicks.js";
import { test } from "./fixtures.js";
import { recipe } from "./recipe.js";

test("Pandoc: the one file works from disk, with nothing beside it", async ({ page, project, follow }) => {
  follow(recipe("Pandoc"));
  rmSync(project.path("embed.js"));
  await page.goto(pathToFileURL(project.path("lesson.html")).href);
  await editAll(page);
});
