import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { root } from "../../scripts/shell.js";

test("the GitHub Pages workflow passes actionlint", () => {
  const linted = spawnSync("actionlint", [".github/workflows/pages.yml"], { cwd: root, encoding: "utf8" });
  expect(linted).toMatchObject({ status: 0, stdout: "" });
});
