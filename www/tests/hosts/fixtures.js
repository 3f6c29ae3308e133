// What the tests of real hosts share, on top of the browser tests' fixtures.
import { spawn } from "node:child_process";
import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { serve } from "../../scripts/serve.js";
import { test as base } from "../browser/fixtures.js";
import { Project } from "../packaging/project.js";

export { expect } from "../browser/fixtures.js";

export const test = base.extend({
  /** The tarball, and the dist/ that it unpacks to. */
  packed: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const project = new Project();
      const tarball = project.pack();
      project.run("tar", "-xzf", tarball);
      await use({ tarball, dist: project.path("package/dist") });
      project.remove();
    },
    { scope: "worker", timeout: 600_000 },
  ],

  /** A folder that holds what every recipe starts from: embed.js and the tarball. */
  project: async ({ packed }, use) => {
    const project = new Project();
    for (const file of [packed.tarball, `${packed.dist}/embed.js`]) copyFileSync(file, project.path(basename(file)));
    await use(project);
    project.remove();
  },

  /** Writes a recipe's files and runs its commands. */
  follow: async ({ project }, use) => {
    await use(({ files, commands }) => {
      project.write(files);
      project.run("sh", "-ec", commands);
    });
  },

  /** Serves a folder until the test ends, and returns its address. */
  served: async ({ project }, use) => {
    const servers = [];
    await use(async (folder = project.folder) => {
      servers.push(await serve(folder));
      return servers.at(-1).address;
    });
    for (const { close } of servers) close();
  },

  /** Runs a program until the test ends. With `ready`, it waits for that in the output and returns the match. */
  background: async ({ project }, use) => {
    const children = [];
    await use(([program, ...args], { ready, env } = {}) => {
      const child = spawn(program, args, { cwd: project.folder, env: { ...process.env, ...env }, detached: true });
      children.push(child);
      let said = "";
      return new Promise((resolve, reject) => {
        const hear = (bytes) => {
          said += stripVTControlCharacters(String(bytes));
          if (ready?.test(said)) resolve(ready.exec(said));
        };
        for (const stream of [child.stdout, child.stderr]) stream.on("data", hear);
        child.on("error", reject).on("exit", () => reject(new Error(`${program} has ended:\n${said}`)));
        if (!ready) child.on("spawn", resolve);
      });
    });
    // Each leads a group of its own, so this also ends whatever it has started.
    for (const { pid, exitCode, signalCode } of children.reverse()) {
      if (pid && exitCode === null && signalCode === null) process.kill(-pid);
    }
  },
});
