// Marking: its question, long lists, and what a reload keeps.
import { readFileSync } from "node:fs";
import { writeState } from "../api/write-state.js";
import { axeFindings, expect, test } from "./fixtures.js";
import { block, fillUp, largeCopies } from "./storage.js";

const press = (page, name) => page.getByRole("button", { name }).click();
const link = (fields) => `https://example.org/#${writeState("trips", { people: "Ann,Bob", pairs: "01", ...fields })}`;
const [done, begun] = [link({ moves: "a0;b1" }), link({ moves: "a0" })];
const list = (length, work) => Array.from({ length }, (_, at) => `Student ${at}\t${work}`).join("\n");
/** More than session storage holds, in a few lines. */
const LONG = list(30, link({ people: `Ann,${"B".repeat(140_000)}` }));

async function openMarking(page, dist) {
  await page.goto(`${dist}site/`);
  await press(page, "Marking");
  const field = page.getByLabel("Names and links");
  // To type megabytes into a text area takes Chromium minutes.
  return (text) =>
    field.evaluate((area, value) => Object.assign(area, { value }).dispatchEvent(new Event("input")), text);
}

test("an unclear list is not marked until the teacher answers, and the answer is for that list", async ({
  page,
  dist,
}) => {
  const paste = await openMarking(page, dist);
  const rows = page.locator("tbody tr");
  await paste(`${done}\nAda\n${begun}\nBen`);
  await expect(rows).toHaveText([/Ada.*Correct/s, /Ben.*Incomplete/s]);

  await paste(`Class 7B\n${done}\nAda\n${begun}\nBen`);
  await expect(page.getByText("not clear which name")).toBeVisible();
  await expect(page.getByRole("button", { name: "Save as CSV" }).or(rows)).toHaveCount(0);
  expect(await axeFindings(page)).toEqual([]);
  await press(page, "Under each link: Ada; Ben");
  await paste(`Class 7B\n${done}\nAda L\n${begun}\nBen`);
  await page.reload();
  await expect(rows).toHaveText([/Class 7B.*no link/s, /Ada L.*Correct/s, /Ben.*Incomplete/s]);
  await page.locator(".layout select").selectOption({ label: "Above each link: Class 7B; Ada L" });
  await expect(rows).toHaveText([/Class 7B.*Correct/s, /Ada L.*Incomplete/s, /Ben.*no link/s]);

  await paste(`Cy\n${begun}\nDi\n${done}\nEd`);
  await expect(page.getByText("not clear which name")).toBeVisible();
});

test("a list that session storage cannot hold outlives a reload, and is deleted with its text", async ({
  page,
  dist,
}) => {
  const paste = await openMarking(page, dist);
  await paste(list(3, done));
  await paste(LONG);
  await expect.poll(() => largeCopies(page)).toHaveLength(1);
  await page.reload();
  await expect(page.locator(".summary")).toContainText("30 links marked");
  await paste("");
  await expect.poll(() => largeCopies(page)).toEqual([]);
});

for (const trouble of ["IndexedDB is blocked", "session storage is full"]) {
  test(`where ${trouble} it says so, offers a file, and brings no old list back`, async ({ page, dist }) => {
    const isBlocked = trouble.endsWith("blocked");
    if (isBlocked) await block(page, "indexedDB");
    const paste = await openMarking(page, dist);
    await paste(list(3, done));
    if (!isBlocked) await fillUp(page, "sessionStorage");
    const text = list(isBlocked ? 4 : 40, isBlocked ? link({ people: `Ann,${"B".repeat(80_000)}` }) : begun);
    await paste(text);
    await expect(page.locator("#marking")).toContainText("a reload would lose it");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the list as a file")]);
    expect(readFileSync(await download.path(), "utf8") === text).toBe(true);
    await page.reload();
    await expect(page.getByLabel("Names and links")).toHaveValue("");
  });
}

test("the short links are on screen before a long one is opened, and a crash costs only its line", async ({
  page,
  dist,
}) => {
  const paste = await openMarking(page, dist);
  await page.evaluate(() => {
    const { atob } = window;
    window.atob = (text) => {
      if (text.length < 100_000) return atob(text);
      window.tableThen ??= document.querySelector("tbody")?.textContent ?? "";
      throw new RangeError("Out of memory");
    };
  });
  await paste(`Al\t${link({ people: `Ann,${"B".repeat(100_000)}` })}\nAda\t${done}`);
  await expect(page.locator("tbody tr")).toHaveText([/Al.*not marked/s, /Ada.*Correct/s]);
  expect(await page.evaluate(() => window.tableThen)).toMatch(/Al.*Marking….*Ada.*Correct/s);
});

test("hints and false claims in the link that was set are not the student's", async ({ page, dist }) => {
  const paste = await openMarking(page, dist);
  await paste(`Ada\t${link({ moves: "a0;b1", hints: 5, "false-claims": 1 })}`);
  await expect(page.locator("tbody tr")).toHaveText(/Claimed once.*\s5solution/s);
  await page.getByLabel("that you set").fill(link({ moves: "a0", hints: 3, "false-claims": 1 }));
  await expect(page.locator("tbody tr")).toHaveText(/together\.\s+2solution/);
});
