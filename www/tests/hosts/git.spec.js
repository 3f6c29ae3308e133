import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/shell.js";
import { ANSWERS, Project } from "../packaging/project.js";

test("the last commit installs from git in an empty folder, and solves all three puzzles there", () => {
  // It compiles the Rust from nothing.
  test.setTimeout(1_800_000);
  const project = new Project();
  try {
    const commit = project.run("git", "-C", root, "rev-parse", "HEAD").trim();
    // From npm 12, a package from git has to be allowed.
    project.install("--allow-git=root", `git+${pathToFileURL(root)}#${commit}`);
    expect(project.solveAll()).toEqual(ANSWERS);
  } finally {
    project.remove();
  }
});
