// Homework that is opened a second time, and handing it in.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { checkState } from "../../../dist/node.js";
import { writeState } from "../api/write-state.js";
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";
import { block, fillUp } from "./storage.js";

const DAY = 24 * 60 * 60 * 1000;
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const offer = (page) => page.getByRole("button", { name: /^Continue/ });
const kept = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("triptych.homework")) ?? []);

/** Four people in a row. */
const homework = (moves, people = "Ann,Bob,Cy,Dee") =>
  writeState("trips", { people, pairs: "011223", mode: "play", ...(moves && { moves }), "without-solution": true });
const DONE = "a0;b1;a2;b3";

for (const path of ["site/", "site/embed.html"]) {
  test.describe(path, () => {
    async function open(page, dist, state) {
      await page.goto("about:blank");
      await page.goto(`${dist}${path}#${state}`);
      const puzzle = await new Puzzle(page.locator("two-trips")).ready();
      await expect.poll(() => puzzle.get("state")).toBe(state);
      return puzzle;
    }

    async function click(puzzle, ...names) {
      for (const name of names) await puzzle.click(new RegExp(`^${name}`));
      return puzzle.get("state");
    }

    /** Where the work is copied from, and the text around it. */
    async function handIn(page) {
      if (path !== "site/") return { box: page.locator(".hand-in"), field: page.getByLabel("To hand in") };
      await press(page, "Hand in");
      return { box: page.getByRole("dialog"), field: page.getByRole("textbox", { name: "Your work" }) };
    }

    test("a move in a second tab does not replace what was finished in the first", async ({ page, dist, context }) => {
      const stale = await open(page, dist, homework());
      const first = await context.newPage();
      const done = await click(await open(first, dist, homework()), "Ann", "Bob", "Bob", "Cy", "Dee", "Dee");
      expect(checkState(done).verdict).toBe("correct");
      await first.close();
      await expect(offer(page)).toBeVisible();
      const stray = await click(stale, "Dee");

      const puzzle = await open(page, dist, homework());
      await press(page, "Continue from your 6 moves");
      await expect.poll(() => puzzle.get("state")).toBe(done);
      await expect(offer(page)).toHaveCount(0);
      await open(page, dist, homework());
      await press(page, "Open another attempt with 1 move");
      await expect.poll(() => puzzle.get("state")).toBe(stray);
    });

    test("moves are kept after a link that has moves of its own, and looking keeps nothing", async ({ page, dist }) => {
      const puzzle = await open(page, dist, homework("a0"));
      await puzzle.set({ layout: "columns" });
      expect(await kept(page)).toEqual([]);
      await open(page, dist, homework("a0"));
      await click(puzzle, "Cy");
      await page.reload();
      await puzzle.ready();
      await expect(offer(page)).toHaveCount(0);
      const three = await click(puzzle, "Bob");
      expect(await kept(page)).toMatchObject([{ state: three }]);
      await open(page, dist, homework("a0"));
      await press(page, "Continue from your 3 moves");
      await expect.poll(() => puzzle.get("state")).toBe(three);
    });

    test("finished work outlives a restart and many fresh tries", { tag: "@slow" }, async ({ page, dist }) => {
      const puzzle = await open(page, dist, homework("a0;b1;a2;a3"));
      const done = await click(puzzle, "Dee");
      await puzzle.button(/^(Restart|Start again)/).click();
      for (const names of [["Ann"], ["Bob"], ["Cy"], ["Dee"], ["Ann", "Bob"]]) {
        await open(page, dist, homework());
        await press(page, "Start again");
        await click(puzzle, ...names);
        await expect(offer(page)).toHaveCount(0);
      }
      expect(await kept(page)).toHaveLength(4);
      await open(page, dist, homework());
      await offer(page).click();
      await expect.poll(() => puzzle.get("state")).toBe(done);
    });

    test("to decline the offer late leaves the new moves in view", async ({ page, dist }) => {
      await click(await open(page, dist, homework("a0")), "Cy");
      const puzzle = await open(page, dist, homework());
      const fresh = await click(puzzle, "Dee");
      await press(page, "Keep what is on the screen");
      await expect(offer(page)).toHaveCount(0);
      expect(await puzzle.get("state")).toBe(fresh);
    });

    test("version 0.1.0's work is offered, and cannot be missed when handing in", async ({ page, dist }) => {
      await open(page, dist, homework());
      const stored = [
        { state: homework(DONE), at: Date.now() - 29 * DAY, beside: homework("a3") },
        { state: homework("a0", "Di,Ed,Flo,Gus"), at: Date.now() - 31 * DAY },
      ];
      await page.evaluate(
        (list) => localStorage.setItem("triptych.homework", JSON.stringify(list)),
        stored.slice(0, 1),
      );
      await open(page, dist, homework());
      await expect(page.getByRole("button", { name: "Open another attempt with 1 move" })).toBeVisible();
      const { box, field } = await handIn(page);
      await expect(box).toContainText("This work has 0 moves. Verdict: Incomplete.");
      expect(await field.evaluateAll((all) => all.map(({ value }) => value).join(""))).toBe("");
      expect(await axeFindings(page)).toEqual([]);
      await press(page, "Continue from your 4 moves");
      await expect(box).toContainText("This work has 4 moves. Verdict: Correct.");
      await expect(field).toHaveValue(`${dist}site/#${homework(DONE)}`);

      await page.evaluate((list) => localStorage.setItem("triptych.homework", JSON.stringify(list)), stored.slice(1));
      await page.reload();
      await expect.poll(() => kept(page)).toEqual([]);
    });

    for (const trouble of ["blocked", "full"]) {
      test(`a move says so at once where storage is ${trouble}, and the link is at hand`, async ({ page, dist }) => {
        if (trouble === "blocked") await block(page, "localStorage");
        const puzzle = await open(page, dist, homework());
        if (trouble === "full") await fillUp(page, "localStorage");
        await expect(page.getByText("will not save your moves")).toBeHidden();
        const played = await click(puzzle, "Ann");
        await expect(page.getByText("will not save your moves")).toBeVisible();
        await expect((await handIn(page)).field).toHaveValue(`${dist}site/#${played}`);
      });
    }
  });
}

test("a saved file says what it is, and keeps a bounded list", async ({ playground, page }, info) => {
  await playground("two-trips", { pairs: "Ann-Bob Bob-Cy" });
  await press(page, "Share");
  await page.getByLabel("Opens in").selectOption("homework");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as one HTML file")]);
  writeFileSync(info.outputPath("homework.html"), readFileSync(await download.path()));
  const file = pathToFileURL(info.outputPath("homework.html")).href;
  await page.goto(file);
  const puzzle = await new Puzzle(page.locator("two-trips")).ready();
  expect((await page.getByRole("heading", { name: "Homework: Two trips" }).boundingBox()).height).toBeGreaterThan(15);
  await expect(page.getByText("send the copied text to your teacher")).toBeVisible();

  await page.evaluate(() => {
    const others = Array.from({ length: 130 }, (_, at) => ({ state: `other ${at}`, at: Date.now() }));
    localStorage.setItem("triptych.homework", JSON.stringify([null, { state: "old", at: 0 }, ...others]));
  });
  await puzzle.click(/^Ann/);
  const played = await puzzle.get("state");
  const states = (await kept(page)).map(({ state }) => state);
  expect([states.length, ...states.slice(0, 2)]).toEqual([100, played, "other 0"]);
  await page.goto(file);
  await expect(offer(page)).toHaveText("Continue from your 1 move");
  expect(await axeFindings(page)).toEqual([]);
});
