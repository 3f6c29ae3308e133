// The Share dialog, and what it hands out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkState, generateHand, hint, renderSVG } from "../../../dist/node.js";
import { root } from "../../scripts/shell.js";
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";

const NAMES = ["</script>", "<b>", 'a"b', "R&D", "100%", "a_b", "\\input"];
const pairs = JSON.stringify(NAMES.slice(1).map((name, at) => [NAMES[at], name]));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const text = (page, label) => page.getByRole("dialog").getByRole("textbox", { name: label }).inputValue();

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("on localhost it asks for the public address, and remembers it", async ({ page, playground }) => {
  const state = await (await playground("domino-chain")).get("state");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("will not reach other people");
  for (const address of ["192.168.1.4", "javascript://example.org", "http://[::1]:80", "my site.org", "teacher-pc"]) {
    await page.getByLabel("Public address").fill(address);
    await expect(page.getByRole("dialog")).toContainText("not a public web address");
  }
  await page.getByLabel("Public address").fill(" example.org/a&b#old ");
  await page.reload();
  await press(page, "Share");
  expect(await text(page, "Link")).toBe(`https://example.org/a&b/#${state}`);
  await page.getByLabel("Controls", { exact: true }).selectOption("none");
  expect(await text(page, "Iframe")).toContain(`src="https://example.org/a&#38;b/embed.html?controls=none#${state}"`);
  await press(page, "Copy: Link");
  await expect(page.getByText(/^Copied$|^Press Ctrl\+C$/)).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
});

test("snippets and figures carry the puzzle, and names stay text", async ({ page, playground, embed }) => {
  const puzzle = await playground("two-trips", { pairs });
  await press(page, "Share");
  await page.getByLabel("Black and white").check();
  const svg = readFileSync(await saved(page, "Save SVG"), "utf8");
  const labels = await page.evaluate(
    (source) =>
      [...new DOMParser().parseFromString(source, "image/svg+xml").querySelectorAll("text")].map(
        (label) => label.textContent,
      ),
    svg,
  );
  expect(labels).toEqual(expect.arrayContaining(NAMES));
  expect(svg).toBe(await puzzle.element.evaluate((element) => element.toSVG({ monochrome: true })));
  expect(readFileSync(await saved(page, "Save PNG")).toString("latin1", 1, 4)).toBe("PNG");
  const tikz = readFileSync(await saved(page, "Save TikZ"), "utf8");
  expect(tikz).toBe(await text(page, "TikZ source"));
  expect(tikz).not.toContain("\\input");

  await page.getByLabel("Opens in").selectOption("watch");
  await page.getByLabel("Controls", { exact: true }).selectOption("minimal");
  const embedded = await embed((await text(page, "Element")) + (await text(page, "Iframe")));
  for (const copy of [embedded, new Puzzle(page.frameLocator("iframe").locator("two-trips"))]) {
    await copy.element.scrollIntoViewIfNeeded();
    await copy.ready();
    expect([await copy.get("mode"), await copy.get("controls")]).toEqual(["watch", "minimal"]);
    expect((await copy.get("result")).trips.flat().sort()).toEqual([...NAMES].sort());
  }
});

for (const source of ["the site", "offline.html"]) {
  test(`a file saved from ${source} opens from disk, and can be handed in`, async ({ page, dist }) => {
    await page.goto(source === "the site" ? `${dist}site/` : pathToFileURL(join(root, "dist/offline.html")).href);
    await page.getByRole("tab", { name: "Two trips" }).click();
    const puzzle = await new Puzzle(page.locator("two-trips")).ready();
    await puzzle.set({ pairs });
    await press(page, "Share");
    await page.getByLabel("Opens in").selectOption("homework");
    const [, state] = (await text(page, "Link")).split("#");
    if (source === "the site") await page.getByLabel("Public address").fill("example.org");
    await page.goto(pathToFileURL(await saved(page, "Save as one HTML file")).href);
    await puzzle.ready();
    expect([await puzzle.get("state"), await puzzle.get("result")]).toEqual([state, null]);
    await puzzle.click(/^<\/script>/);
    const played = await puzzle.get("state");
    expect(played).not.toBe(state);
    await expect(page.getByLabel("To hand in")).toHaveValue(
      source === "the site" ? `https://example.org/#${played}` : played,
    );
  });
}

test("homework leaves out the teacher's moves, and offers no way to the solution", async ({ page, dist }) => {
  const { state, bones } = generateHand({ seed: 5 });
  let solved = state;
  for (let next = state; next; next = (await hint(next, { grade: 3 })).next) solved = next;
  await page.goto(`${dist}site/#${solved}`);
  await press(page, "Share");
  await page.getByLabel("Opens in").selectOption("homework");
  const link = await text(page, "Link");
  expect(checkState(link.split("#")[1]).verdict).toBe("incomplete");
  expect(renderSVG(link.split("#")[1])).not.toBe(renderSVG(solved));
  await page.getByLabel(/Start from my \d+ moves/).check();
  expect(checkState((await text(page, "Link")).split("#")[1]).verdict).toBe("correct");

  await page.goto(link);
  const puzzle = await new Puzzle(page.locator("domino-chain")).ready();
  await expect(page.getByRole("button", { name: "Hand in" })).toBeVisible();
  await expect(
    page.getByRole("button", { name: /^(Share|Solve|Watch|Hint|Worksheet|New puzzle|Seven doubles)$/ }),
  ).toHaveCount(0);
  await press(page, "Hand in");
  expect(await text(page, "Your work")).toBe(link);
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["Close", "Copy"]);
  expect(await axeFindings(page)).toEqual([]);
  await press(page, "Close");
  await press(page, "Leave the homework");
  await expect(puzzle.button("Solve")).toBeVisible();
  expect(await puzzle.get("bones")).not.toBe(bones.map((bone) => bone.join("-")).join(" "));
  await page.goBack();
  await expect.poll(() => puzzle.get("withoutSolution")).toBe(true);
});
