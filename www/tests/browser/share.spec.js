// The Share dialog, and what it hands out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkState, generateHand, hint, makeState, readState, renderSVG } from "../../../dist/node.js";
import { root } from "../../scripts/shell.js";
import { writeState } from "../api/write-state.js";
import { axeFindings, expect, Puzzle, test, unfold } from "./fixtures.js";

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
  await unfold(page);
  await page.getByLabel("Controls", { exact: true }).selectOption("none");
  expect(await text(page, "Iframe")).toContain(`src="https://example.org/a&#38;b/embed.html?controls=none#${state}"`);
  await press(page, "Copy: Link");
  await expect(page.getByText(/^Copied$|^Press Ctrl\+C$/)).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
});

test("snippets and figures carry the puzzle, and names stay text", async ({ page, playground, embed }) => {
  const puzzle = await playground("two-trips", { pairs });
  await press(page, "Share");
  await unfold(page);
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
    await unfold(page);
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

for (const [puzzle, fields, moves, left] of [
  ["dominoes", { bones: "1-2 2-3" }, "impossible;right 1-2;impossible", "right 1-2"],
  ["trips", { people: "A,B,C", pairs: "0112", swaps: 1 }, "a0;claim;p1;withdraw;b1;claim", "a0;b1"],
  ["trominoes", { rows: 2, cols: 3, allowed: true }, "put 0,0 se;impossible", "put 0,0 se"],
]) {
  test(`a position in ${puzzle} is shared without the teacher's hints or false claims`, async ({ page, dist }) => {
    const state = writeState(puzzle, { ...fields, mode: "play", moves, hints: 3, "false-claims": 2 });
    await page.goto(`${dist}site/#${state}`);
    await press(page, "Share");
    for (const opening of ["play", "homework", "solve"]) {
      await page.getByLabel("Opens in").selectOption(opening);
      if (opening === "homework") await page.getByLabel(/Start from my/).check();
      const shared = Buffer.from((await text(page, "Link")).split(".").at(-2), "base64url").toString();
      expect(shared.split("\n")).toContain(`moves=${left}`);
      expect(shared).not.toMatch(opening === "solve" ? /hints|claims/ : /hints|claims|swaps|allowed/);
    }
  });
}

test("Share and a change of tab stop the player, so the PNG is of the step in the link", async ({
  page,
  playground,
}) => {
  const puzzle = await playground("tromino-board", { n: 4, mode: "watch" });
  await page.clock.install();
  const play = () => puzzle.part("player").locator(".primary").click();
  await play();
  await press(page, "Share");
  const [link, png] = [await text(page, "Link"), readFileSync(await saved(page, "Save PNG"))];
  await page.clock.runFor(10_000);
  expect(link.split("#")[1]).toBe(await puzzle.get("state"));
  expect(readFileSync(await saved(page, "Save PNG")).equals(png)).toBe(true);

  await press(page, "Close");
  await play();
  await page.getByRole("tab", { name: "Two trips" }).click();
  const step = await puzzle.get("step");
  await page.clock.runFor(10_000);
  expect(await puzzle.get("step")).toBe(step);
});

test("homework is offered only in forms in which it can be done and handed in", async ({ page, playground, embed }) => {
  await playground("tromino-board", { n: 2 });
  await press(page, "Share");
  await unfold(page);
  await page.getByLabel("Controls", { exact: true }).selectOption("none");
  await page.getByLabel("Opens in").selectOption("homework");
  await expect(page.getByLabel("Controls", { exact: true }).getByRole("option")).toHaveText(["All", "Few"]);
  await expect(page.getByRole("textbox", { name: "Element" })).toHaveCount(0);
  const iframe = await text(page, "Iframe");
  expect(iframe).toContain("controls=minimal");
  // Version 0.1.0 gave out the second of these.
  for (const snippet of [iframe, iframe.replace("minimal", "none")]) {
    await embed(snippet);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "It cannot be done" }).click();
    await frame.getByRole("button", { name: "Undo" }).click();
    await expect(frame.getByLabel("To hand in")).toHaveValue(/#1\.trominoes\./);
  }
});

test("a board that is too large to play is not offered for play", async ({ page, playground }) => {
  await playground("tromino-board", { n: 6, mode: "play" });
  await press(page, "Share");
  const ways = page.getByRole("dialog").getByRole("button", { name: /Copy|Save/ });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("64");
  await expect(ways).toHaveCount(0);
  await page.getByLabel("Opens in").selectOption("homework");
  await expect(ways).toHaveCount(0);
  await page.getByLabel("Opens in").selectOption("solve");
  await expect(ways.first()).toBeVisible();
});

test("the Element snippet has readable attributes wherever they give the same state", { tag: "@slow" }, async ({
  page,
  dist,
  embed,
}) => {
  const awkward = `"Both" kinds of 'quote' &amp; <b>\r\n\n{{ this }}`;
  for (const [fields, start] of [
    [{ puzzle: "dominoes", bones: "3-6 2-4 4-6 1-1" }, '<domino-chain bones="3-6 2-4 4-6 1-1"></domino-chain>'],
    [{ puzzle: "dominoes", bones: "", maxPips: 9, task: awkward }, '<domino-chain bones="" task='],
    [{ puzzle: "trominoes", rows: 5, cols: 6, numbers: true }, '<tromino-board rows="5" cols="6" numbers>'],
    [{ puzzle: "trominoes", mode: "watch", step: 2, highlight: [{ tile: 1 }] }, `step="2" highlight='[{"tile":1}]'>`],
    [{ puzzle: "trips", pairs, balance: true, positions: { [NAMES[0]]: [0, 1] } }, "<two-trips pairs="],
    [{ puzzle: "trips", pairs: "a-b", swaps: "1" }, "<two-trips state="],
    [{ puzzle: "dominoes", bones: "1-2 2-3", mode: "play", moves: ["right 1-2"] }, "<domino-chain state="],
  ]) {
    const state = makeState(fields);
    await page.goto(`${dist}site/#${state}`);
    await new Puzzle(page.locator("main .puzzle:visible")).ready();
    await press(page, "Share");
    await unfold(page);
    const snippet = await text(page, "Element");
    expect(snippet).toContain(start);
    expect(snippet).not.toMatch(/\n\s*\n|\{\{/);
    expect(await (await (await embed(snippet)).ready()).get("state")).toBe(state);
  }
});

test("groups are shared without their rules, unless those are asked for", async ({ page, playground }) => {
  const rules = { pairs: "Ann-Bob, Cy-Dee, Eve-Fay", together: [["Ann", "Cy"]], pinned: [["Eve", 1]], trips: 2 };
  const puzzle = await playground("two-trips", rules);
  await expect(puzzle.part("answer")).toContainText("no clashes");
  const own = readState(await puzzle.get("state"));
  await press(page, "Share");
  const shared = readState(await text(page, "Link"));
  expect(shared).toEqual({ ...own, pairs: "Ann\nBob\nCy\nDee\nEve\nFay\n", together: undefined, pinned: undefined });
  const preview = async () => decodeURIComponent(await page.locator(".preview img").getAttribute("src"));
  expect(await preview()).toContain(renderSVG(makeState(shared)));
  await page.getByLabel("Include who must be apart").check();
  expect(readState(await text(page, "Link"))).toEqual(own);
  expect(await preview()).not.toContain(renderSVG(makeState(shared)));
});

test("the order of the shared names does not tell the rules", async ({ page, playground }) => {
  const pairs = "Name,Avoid\nAnn,Fay\nBob,\nCy,Eve\nDee,\nEve,\nFay,";
  const puzzle = await playground("two-trips", { pairs, trips: 3 });
  await expect(puzzle.part("answer")).toContainText("no clashes");
  const groups = () => puzzle.part("groups").locator("ul").allInnerTexts();
  const own = await groups();
  await press(page, "Share");
  const link = await text(page, "Link");
  expect(readState(link).pairs).toBe("Ann\nBob\nCy\nDee\nEve\nFay\n");
  const warning = page.getByText("This link shows who must be kept from whom.");
  await expect(warning).toHaveCount(0);
  await page.getByLabel("Opens in").selectOption({ label: "Watch" });
  await expect(warning).toBeVisible();
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(groups).toEqual(own);
});

test("homework from a frozen figure can be done", async ({ page, playground }) => {
  await playground("two-trips", { frozen: true });
  await press(page, "Share");
  expect(readState(await text(page, "Link")).frozen).toBe(true);
  await page.getByLabel("Set as homework").check();
  expect(readState(await text(page, "Link")).frozen).toBeFalsy();
});

test("a teacher's predictions are not shared, and can be tried again", async ({ page, playground }) => {
  const puzzle = await playground("two-trips", { pairs: "Ann-Bob", mode: "watch", ask: true });
  for (const name of ["Next question", "Second trip"]) await puzzle.button(name).click();
  await press(page, "Share");
  expect(readState(await text(page, "Link")).moves).toEqual([]);
  await page.keyboard.press("Escape");
  for (const name of ["Go to the end", "Try again"]) await puzzle.button(name).click();
  await expect(puzzle.part("question")).toContainText("Question 1.");
});
