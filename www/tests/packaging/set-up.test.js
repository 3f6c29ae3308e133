// What a checkout needs on Windows and under other versions of Node, as far as it can be tried anywhere.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { condaPaths } from "../../scripts/setup.js";
import { onPath, root, spawnProgram } from "../../scripts/shell.js";
import { Project } from "./project.js";

test("git keeps LF in a checkout with core.autocrlf", { skip: !onPath("git") }, (context) => {
  const project = new Project();
  context.after(() => project.remove());
  cpSync(join(root, ".gitattributes"), project.path(".gitattributes"));
  project.write({ "index.html": "one\ntwo\n" });
  for (const command of [["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]]) {
    project.run("git", "-c", "core.autocrlf=true", ...command);
  }
  assert.equal(readFileSync(project.path("out/index.html"), "utf8"), "one\ntwo\n");
});

test("conda's programs are looked for under Library on Windows", () => {
  assert.ok(condaPaths("env", "win32").includes(join("env", "Library", "bin")));
  assert.deepEqual(condaPaths("env", "linux"), [join("env", "bin")]);
});

test("a path with a space stays whole on its way through a shell", (context) => {
  const project = new Project();
  context.after(() => project.remove());
  project.write({ "My Documents/package.json": '{ "name": "spaced", "version": "1.0.0" }' });
  spawnProgram("npm", ["pack", project.path("My Documents")], { cwd: project.folder }, true);
  assert.ok(existsSync(project.path("spaced-1.0.0.tgz")));
});

test("the package asks for a Node that can build it", () => {
  const engines = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")).engines;
  assert.deepEqual(engines("."), engines("node_modules/vite"));
});
