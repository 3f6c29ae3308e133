import { editAll } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { recipe } from "./recipe.js";

test("webpack: a production build works with no configuration", async ({ page, follow, served }) => {
  follow(recipe("webpack"));
  await page.goto(`${await served()}dist/`);
  await expect(page).toHaveTitle("Extras needed: 1");
  await editAll(page);
});

test("webpack: a bundle for a server imports the elements and solves", ({ project, follow }) => {
  follow(recipe("webpack"));
  project.write({
    "server.js": `import "triptych-puzzles/elements";
      import { fewestNeeded } from "triptych-puzzles";
      console.log(String(fewestNeeded("1-2 3-4 5-6")));`,
  });
  const options = ["--mode", "production", "--target", "node", "--output-path", "server"];
  project.run("npx", "webpack", "./server.js", ...options);
  project.write({ "server/package.json": '{ "type": "commonjs" }' });
  // The build machine's packages are not there where a bundle is deployed.
  project.run("rm", "-r", "node_modules");
  expect(project.run(process.execPath, "server/main.js").trim()).toBe("2");
});
