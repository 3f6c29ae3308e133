// Marking: its question, long lists, and what a reload keeps.
import { readFileSync } from "node:fs";
import { writeState } from "../api/write-state.js";
import { axeFindings, expect, openTool, test } from "./fixtures.js";
import { block, fillUp, largeCopies } from "./storage.js";

const press = (page, name) => page.getByRole("button", { name }).click();
const link = (fields) => `https://example.org/#${writeState("trips", { people: "Ann,Bob", pairs: "01", ...fields })}`;
const [done, begun] = [link({ moves: "a0;b1" }), link({ moves: "a0" })];
const list = (length, work) => Array.from({ length }, (_, at) => `Student ${at}\t${work}`).join("\n");
/** More than session storage holds, in a few lines. */
const LONG = list(30, link({ people: `Ann,${"B".repeat(140_000)}` }));

async function openMarking(page, dist) {
  await page.goto(`${dist}site/`);
  await openTool(page, "Marking");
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

  // Students who solve alike hand in the same links.
  await page.locator(".layout select").selectOption({ label: "Under each link: Ada L; Ben" });
  await paste(`Grace Hopper\n${done}\nEmmy Noether\n${begun}`);
  await expect(rows).toHaveText([/Grace Hopper.*Correct/s, /Emmy Noether.*Incomplete/s]);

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

const LARGE = list(4, link({ people: `Ann,${"B".repeat(80_000)}` }));
const STORAGE_FAILURES = [
  ["IndexedDB is blocked", ["indexedDB"], LARGE],
  ["session storage is blocked", ["sessionStorage"], list(4, begun)],
  ["session storage is blocked and the list is large", ["sessionStorage"], LARGE],
  ["all storage is blocked", ["sessionStorage", "localStorage", "indexedDB"], list(4, begun)],
  ["session storage is full", [], list(40, begun)],
  ["IndexedDB is full", [], LARGE],
];

for (const [failure, blocked, text] of STORAGE_FAILURES) {
  test(`where ${failure} it says so, offers a file, and brings no old list back`, { tag: "@slow" }, async ({
    page,
    dist,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await block(page, ...blocked);
    const paste = await openMarking(page, dist);
    await paste(list(3, done));
    if (failure === "session storage is full") await fillUp(page, "sessionStorage");
    if (failure === "IndexedDB is full") {
      await page.evaluate(() => {
        IDBObjectStore.prototype.put = function () {
          queueMicrotask(() => this.transaction.abort());
          return this.count();
        };
      });
    }
    await paste(text);
    const alert = page.getByRole("alert").filter({ hasText: "a reload would lose it" });
    await expect(alert.getByRole("button", { name: "Save the list as a file" })).toBeInViewport();
    const [download] = await Promise.all([page.waitForEvent("download"), press(alert, "Save the list as a file")]);
    expect(readFileSync(await download.path(), "utf8") === text).toBe(true);
    await page.reload();
    await expect(page.getByLabel("Names and links")).toHaveValue("");
    await expect(alert).toHaveCount(0);
  });
}

test("the detail of a correct answer does not repeat the verdict", async ({ page, dist }) => {
  const paste = await openMarking(page, dist);
  const states = [
    writeState("trips", { people: "Ann,Bob", pairs: "01", moves: "a0;b1" }),
    writeState("trips", { people: "Ann,Bob,Cy", pairs: "011220", moves: "claim;p0;p1;p2" }),
    writeState("dominoes", { bones: "1-2", moves: "right 1-2" }),
    writeState("dominoes", { bones: "0-1", "max-pips": 1, shape: "ring", moves: "impossible" }),
    writeState("trominoes", { rows: 2, cols: 2, hole: "0,0", moves: "put 1,1 nw" }),
    writeState("trominoes", { rows: 3, cols: 3, moves: "impossible" }),
  ];
  await paste(states.map((state) => `Ada\t${state}`).join("\n"));
  const details = [/^Everyone/, /odd cycle/, /^The whole hand/, /no chain/, /^The board/, /no tiling/];
  await expect(page.locator("td:nth-of-type(2) small")).toHaveText(details);
  await expect(page.locator("td small", { hasText: "Correct" })).toHaveCount(0);
});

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
  await expect(page.locator("tbody tr")).toHaveText(/said once.*\s5solution/s);
  await page.getByLabel("that you set").fill(link({ moves: "a0", hints: 3, "false-claims": 1 }));
  await expect(page.locator("tbody tr")).toHaveText(/together\.\s+2solution/);
});
