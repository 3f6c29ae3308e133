// The address, Back and Forward, and what a reload keeps.
import { generateHand, generateRoster } from "../../../dist/node.js";
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";
import { block, fillUp, largeCopies } from "./storage.js";

const fragment = (page) => page.evaluate(() => location.hash.slice(1));
const entries = (page) => page.evaluate(() => history.length);
const tab = (page, name) => page.getByRole("tab", { name });
const { state } = generateHand({ seed: 3 });

test("the fragment follows the puzzle, and Back undoes a run of keys or steps at once", async ({
  page,
  playground,
}) => {
  const puzzle = await playground("domino-chain");
  const [first, before] = [await puzzle.get("state"), await entries(page)];
  expect(await fragment(page)).toBe(first);
  const hand = puzzle.element.getByLabel("Hand", { exact: true });
  await hand.fill("(1,2)");
  await hand.pressSequentially(" [2|3] 3-4");
  await puzzle.button("Watch").click();
  // More steps than a browser lets history be written.
  await puzzle.element.evaluate(async (element) => {
    for (let turn = 0; turn < 300; turn++) await Object.assign(element, { step: turn % 4 }).updateComplete;
  });
  const watched = await puzzle.get("state");
  await expect.poll(() => fragment(page)).toBe(watched);
  expect(await entries(page)).toBe(before + 2);

  await page.goBack();
  await expect(hand).toHaveValue("(1,2) [2|3] 3-4");
  await page.goBack();
  await expect.poll(() => puzzle.get("state")).toBe(first);
  await page.evaluate(() => history.go(2));
  await expect.poll(() => puzzle.get("step")).toBe(3);
  expect(await puzzle.get("state")).toBe(watched);
});

test("a reload keeps moves, the other tabs, the text as typed and a mistake", async ({ page, dist }) => {
  await page.goto(`${dist}site/#${state}`);
  const chain = await new Puzzle(page.locator("domino-chain")).ready();
  for (const name of ["Hint", "Why?", "Show the move", "Make the move"]) await chain.button(name).click();
  const played = await chain.get("state");
  await tab(page, "Two trips").click();
  const trips = await new Puzzle(page.locator("two-trips")).ready();
  const text = trips.element.locator("textarea").first();
  await text.fill("{(Ann,  Bo), (Bo,Cy)}");
  const good = await trips.get("state");
  await text.fill("{(Ann,  Bo), (Bo,Cy), (Cy");

  await page.reload();
  await expect(text).toHaveValue("{(Ann,  Bo), (Bo,Cy), (Cy");
  await expect(trips.part("error")).toBeVisible();
  expect([await trips.get("state"), await fragment(page)]).toEqual([good, good]);
  await tab(page, "Domino chain").click();
  await expect.poll(() => fragment(page)).toBe(played);
  await page.goBack();
  await expect(tab(page, "Two trips")).toHaveAttribute("aria-selected", "true");
});

test("input that is too long for a link says so, and outlives a reload", async ({ page, playground }) => {
  const pairs = Array.from({ length: 25_000 }, (_, at) => `left ${at},right ${at}`).join("\n");
  const puzzle = await playground("two-trips", { pairs });
  await expect(page.locator("#notice")).toContainText("too long for a link");
  expect(await fragment(page)).toBe("");
  await page.getByRole("button", { name: "Save as a file" }).click();
  await expect(page.getByRole("dialog")).toContainText("Send the file instead");
  await page.reload();
  await expect(page.locator("#notice")).toContainText("too long for a link");
  expect((await puzzle.get("pairs")) === pairs).toBe(true);
});

test("a damaged or newer link is explained, and stays until the user moves on", async ({ page, dist }) => {
  const cut = state.slice(0, -3);
  await page.goto(`${dist}site/#${cut}`);
  await expect(page.locator("#notice")).toContainText("damaged");
  await page.reload();
  await expect(page.locator("#notice")).toContainText("damaged");
  await new Puzzle(page.locator("domino-chain")).ready();
  expect(await fragment(page)).toBe(cut);
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Seven doubles" }).click();
  await expect(page.locator("#notice")).toBeEmpty();
  await page.goBack();
  await expect(page.locator("#notice")).toContainText("damaged");
  await page.goto(`${dist}site/#2.dominoes.later`);
  await expect(page.locator("#notice")).toContainText("newer version");
  await page.getByRole("button", { name: "Dismiss" }).click();
  expect(await fragment(page)).toMatch(/^1\.dominoes\./);
});

test("the page works where storage and history throw", async ({ page, playground }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    Object.assign(History.prototype, { pushState: refuse, replaceState: refuse });
  });
  await block(page, "sessionStorage", "localStorage", "indexedDB");
  const puzzle = await playground("domino-chain", { bones: "1-2 2-3" });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Public address").fill("example.org");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
    `https://example.org/#${await puzzle.get("state")}`,
  );
  await page.keyboard.press("Escape");
  await puzzle.set({ supply: "unlimited", bones: "1-2 ".repeat(9000) });
  await expect(page.locator("#notice")).toContainText("a reload would lose it");
});

test("a link opens with the punctuation of the sentence around it", async ({ page, dist }) => {
  for (const link of [`#${state}.`, `#${state})`, `#${state}”,`, `embed.html#${state}).`]) {
    await page.goto("about:blank");
    await page.goto(`${dist}site/${link}`);
    await expect.poll(() => fragment(page)).toBe(state);
  }
});

test("a full session storage is reported at the first change, with a way to a link", async ({ page, playground }) => {
  const puzzle = await playground("domino-chain");
  await fillUp(page, "sessionStorage");
  await puzzle.set({ bones: "1-2 2-3 3-4 4-5 5-6 6-6 6-0 0-0" });
  await expect(page.locator("#notice")).toContainText("will not store your work");
  await page.getByRole("button", { name: "Get a link or a file" }).click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(new RegExp(`#${await puzzle.get("state")}$`));
});

const SALARIES = `Name,Project,Salary\n${Array.from({ length: 8 }, (_, at) => `P${at},T${at >> 1},${"9".repeat(60_000)}\n`).join("")}`;

test("Clear deletes every stored copy of a large file, and leaves another tab's", async ({ page, playground }) => {
  const puzzle = await playground("two-trips", { pairs: SALARIES });
  const other = `${Date.now()} 0.5`;
  for (const name of ["Domino chain", "Two trips"]) await tab(page, name).click();
  await expect.poll(() => largeCopies(page, { [other]: {} })).toHaveLength(3);
  await page.reload();
  await expect.poll(async () => (await puzzle.get("pairs")) === SALARIES).toBe(true);
  await puzzle.button("Clear").click();
  await expect.poll(() => largeCopies(page)).toEqual([other]);
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, history.state]))).not.toContain("Salary");
});

test("every visit deletes the copies that have expired, but not the work that it opens", async ({ page, dist }) => {
  const [day, typed] = [24 * 60 * 60 * 1000, [SALARIES, null, null, null, null]];
  const [old, own, recent] = [90, 3, 1].map((days) => `${Date.now() - days * day} 0.5`);
  const work = { state: generateRoster({ seed: 1 }).state, typed };
  await page.goto(`${dist}site/embed-page.css`);
  await largeCopies(page, { [old]: work, [own]: work, [recent]: work });
  // As version 0.1.0 left it.
  await page.evaluate((key) => {
    const kept = { place: { kind: "trips" }, works: { trips: { key } }, fragment: "" };
    sessionStorage.setItem("triptych.work /site/", JSON.stringify(kept));
  }, own);
  await page.goto(`${dist}site/`);
  await expect.poll(() => largeCopies(page)).toEqual([recent, expect.any(String)]);
  await page.reload();
  await expect.poll(async () => (await new Puzzle(page.locator("two-trips")).get("pairs")) === SALARIES).toBe(true);
});

test("where IndexedDB is blocked, a large file says so, and a reload opens what the link holds", async ({
  page,
  playground,
}) => {
  await block(page, "indexedDB");
  const puzzle = await playground("two-trips", { pairs: `Ann,Bob${" ".repeat(500_000)}\nBob,Cy` });
  const good = await puzzle.get("state");
  await expect(page.locator("#notice")).toContainText("will not store your work");
  await expect.poll(() => fragment(page)).toBe(good);
  await page.reload();
  await expect.poll(() => puzzle.get("state")).toBe(good);
});
