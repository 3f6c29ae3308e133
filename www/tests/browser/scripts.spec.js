// The script for each puzzle: alone, beside the others, and where Share uses it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { generateBoard, generateHand } from "../../../dist/node.js";
import { root } from "../../scripts/shell.js";
import { writeState } from "../api/write-state.js";
import { clickAll, edit, editAll, shown } from "../hosts/clicks.js";
import { lesson, markup, PUZZLES } from "../hosts/lesson.js";
import { expect, test, unfold } from "./fixtures.js";

const TAGS = PUZZLES.map(({ tag }) => tag);
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types lit-html";
const script = (name, more = "") => `<script src="${name}.js" ${more}></script>`;
const definedTags = (page) => page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS);

/** Opens this HTML as a page in dist/, under a strict policy. */
async function open(page, dist, html, policy = POLICY) {
  const headers = { "content-security-policy": policy };
  await page.route(`${dist}page.html`, (route) =>
    route.fulfill({ body: `<!doctype html>${html}`, contentType: "text/html", headers }),
  );
  await page.goto(`${dist}page.html`);
}

for (const spec of PUZZLES) {
  const { tag } = spec;
  test(`${tag}.js works from disk, with one tag and no global`, async ({ page }, info) => {
    const file = info.outputPath("lesson.html");
    const source = pathToFileURL(join(root, "dist", tag));
    writeFileSync(
      file,
      `<!doctype html><script>const before = Object.keys(window)</script>${script(source)}${markup(spec)}`,
    );
    await page.goto(pathToFileURL(file).href);
    const puzzle = await edit(page, spec);
    expect(await puzzle.get("result")).toHaveProperty("possible");
    expect(await definedTags(page)).toEqual([tag]);
    const added = await page.evaluate(() => Object.keys(window).filter((name) => !before.includes(name)));
    expect(added.filter((name) => !/^(lit|reactiveElement)/.test(name))).toEqual([]);
  });

  test(`${tag}.js has every mode and figure under the strict policy, and refuses another puzzle`, async ({
    page,
    dist,
  }) => {
    await open(page, dist, script(tag) + markup(spec));
    const puzzle = await shown(page, tag);
    await puzzle.set({ mode: "watch", step: 2 });
    await expect(puzzle.part("sentence")).toHaveText(/\w+ \w+/);
    await puzzle.set({ mode: "play" });
    const unplayed = await puzzle.get("state");
    await clickAll(puzzle, spec.move);
    await expect.poll(() => puzzle.get("state")).not.toBe(unplayed);
    const figures = await puzzle.element.evaluate(async (it) => [it.toSVG(), it.toTikZ(), (await it.toPNG()).type]);
    expect(figures).toEqual([expect.stringContaining("<svg"), expect.stringContaining("tikzpicture"), "image/png"]);
    await puzzle.set({ state: (tag === "domino-chain" ? generateBoard : generateHand)({ seed: 1 }).state });
    await expect(puzzle.part("error")).toContainText(/state is for a different puzzle/);
  });
}

test("tromino-board.js copies the tiles' numbers", async ({ page, context, dist }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, dist, `${script("tromino-board")}<tromino-board n="1" hole="0,0"></tromino-board>`);
  await (await shown(page, "tromino-board")).button(/^Copy/).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/1\s+1\s+1/);
});

test("two-trips.js does not offer to open a file", async ({ page, dist }) => {
  await open(page, dist, script("two-trips") + markup(PUZZLES[1]));
  const puzzle = await shown(page, "two-trips");
  await expect(puzzle.field).toHaveAttribute("placeholder", /paste/);
  await expect(puzzle.field).not.toHaveAttribute("placeholder", /file/);
  await expect(puzzle.button(/file/)).toHaveCount(0);
});

// Each script has its own copy of Lit, and so its own policy of that name.
const SHARED_POLICY = `${POLICY} 'allow-duplicates'`;

test("the three share a page, even if one is there twice", async ({ page, dist }) => {
  const html = script("two-trips", "defer") + script("tromino-board") + lesson() + script("domino-chain", "async");
  await open(page, dist, html + script("two-trips"), SHARED_POLICY);
  await editAll(page);
});

const small = (more) => TAGS.map((tag) => script(tag, more)).join("");
for (const [order, html] of Object.entries({
  "before them": script("embed") + small() + lesson(),
  "after them": small() + lesson() + script("embed"),
  "deferred, after them": small() + script("embed", "defer") + lesson(),
  "after them, all deferred": small("defer") + script("embed", "defer") + lesson(),
})) {
  test(`embed.js gets the tags when it is ${order}`, async ({ page, dist }) => {
    await open(page, dist, html, SHARED_POLICY);
    await expect((await shown(page, "two-trips")).button("Open a file")).toBeVisible();
    const areOwnErrors = await page.evaluate(async (tags) => {
      await Triptych.init();
      const errors = tags.map((tag) => Object.assign(document.querySelector(tag), { state: "1.cut" }).error);
      return errors.map((error) => error instanceof Triptych.PuzzleError);
    }, TAGS);
    expect(areOwnErrors).toEqual([true, true, true]);
  });
}

test("scripts that are added after the page has loaded define the tags that are still free", async ({ page, dist }) => {
  await open(page, dist, lesson(), "script-src 'self' 'wasm-unsafe-eval'");
  await page.addScriptTag({ url: "two-trips.js" });
  expect(await definedTags(page)).toEqual(["two-trips"]);
  await page.addScriptTag({ url: "embed.js" });
  await editAll(page);
  expect(await page.evaluate(() => Triptych.fewestNeeded("1-2 3-4"))).toBe(1);
});

const ROSTER = { people: "A,B,C", pairs: "0112", mode: "solve" };
const [ROSTER_STATE, HOMEWORK] = [ROSTER, { ...ROSTER, mode: "play", "without-solution": true }].map((fields) =>
  writeState("trips", fields),
);

test("embed.html loads only the script that its address needs, and follows the fragment", async ({ page, dist }) => {
  await page.route("**/embed.html*", async (route) => {
    const response = await route.fetch();
    const policy = `${POLICY}; style-src 'self'; img-src data:`;
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  for (const [address, tag, file] of [
    [`#${generateHand({ seed: 1 }).state}`, "domino-chain", "domino-chain.js"],
    [`#${generateBoard({ seed: 1 }).state}`, "tromino-board", "tromino-board.js"],
    [`#${HOMEWORK}`, "two-trips", "two-trips.js"],
    [`#${ROSTER_STATE}`, "two-trips", "embed.js"],
    [`?controls=minimal#${ROSTER_STATE}`, "two-trips", "two-trips.js"],
  ]) {
    asked.length = 0;
    await page.goto(`${dist}site/embed.html${address}`);
    await expect.poll(() => asked.filter((name) => name.endsWith(".js"))).toEqual(["embed-page.js", file]);
    const puzzle = await shown(page, tag);
    expect(await puzzle.get("state")).toBe(address.split("#")[1]);
    await expect(puzzle.button("Open a file")).toHaveCount(file === "embed.js" ? 1 : 0);
    if (!address.includes(ROSTER_STATE)) await expect(page.getByLabel("To hand in")).toHaveValue(/#1\./);
  }
});

for (const [tag, controls, file] of [
  ["tromino-board", "full", "tromino-board.js"],
  ["two-trips", "minimal", "two-trips.js"],
  ["two-trips", "full", "embed.js"],
]) {
  test(`Share uses ${file} for <${tag}> with ${controls} controls`, async ({ page, playground }, info) => {
    const state = await (await playground(tag)).get("state");
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await unfold(page);
    await page.getByLabel("Controls", { exact: true }).selectOption(controls);
    await expect(page.getByRole("textbox", { name: "Element" })).toHaveValue(new RegExp(`^<script src=".*/${file}">`));
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save as one HTML file" }).click();
    const saved = info.outputPath("saved.html");
    await (await download).saveAs(saved);
    const extra = readFileSync(saved, "utf8").replace(readFileSync(join(root, "dist", file), "utf8"), "");
    expect(extra.length).toBeLessThan(100_000);
    await page.goto(pathToFileURL(saved).href);
    expect(await (await shown(page, tag)).get("state")).toBe(state);
  });
}

test("Share saves no file if a server answers with a page in place of the script", async ({ page, playground }) => {
  await playground("domino-chain");
  await page.route("**/domino-chain.js", (route) => route.fulfill({ body: "<!doctype html>Welcome" }));
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("button", { name: "Save as one HTML file" }).click();
  await expect(page.getByRole("dialog")).toContainText("could not be made");
});
