// Homework that is opened a second time.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const offer = (page) => page.getByRole("button", { name: /^Carry on/ });
const kept = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("triptych.homework")));

async function setHomework(playground) {
  const puzzle = await playground("two-trips", { pairs: "Ann-Bob Bob-Cy Cy-Dee", withoutSolution: true });
  return { puzzle, set: await puzzle.get("state") };
}

async function move(puzzle, name) {
  await puzzle.click(name);
  return puzzle.get("state");
}

for (const path of ["site/", "site/embed.html"]) {
  test(`${path} offers earlier moves, and never keeps those of a link`, async ({ playground, page, dist }) => {
    const { puzzle, set } = await setHomework(playground);
    const open = async (state, anew) => {
      if (anew) await page.goto("about:blank");
      await page.goto(`${dist}${path}#${state}`);
      await expect.poll(() => puzzle.get("state")).toBe(state);
    };
    await open(set, true);
    await expect(offer(page)).toHaveCount(0);
    const one = await move(puzzle, /^Ann/);
    await page.reload();
    await puzzle.ready();
    const two = await move(puzzle, /^Bob/);

    await open(one);
    await move(puzzle, /^Dee/);
    await expect(offer(page)).toHaveCount(0);
    expect(await kept(page)).toMatchObject([{ state: two }]);

    await open(set);
    await move(puzzle, /^Cy/);
    await open(set, true);
    await press(page, "Carry on from your 2 moves");
    await expect.poll(() => puzzle.get("state")).toBe(two);
    await expect(offer(page)).toHaveCount(0);

    await open(set);
    await move(puzzle, /^Cy/);
    await press(page, "Start afresh");
    await expect.poll(() => puzzle.get("state")).toBe(set);
    const fresh = await move(puzzle, /^Dee/);
    expect(await kept(page)).toMatchObject([{ state: fresh }]);

    await move(puzzle, /^Ann/);
    await open(set);
    await move(puzzle, /^Cy/);
    await page.reload();
    await puzzle.ready();
    const ignoring = await move(puzzle, /^Bob/);
    expect(await kept(page)).toMatchObject([{ state: ignoring }]);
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
    const others = Array.from({ length: 30 }, (_, at) => ({ state: `other ${at}`, at: Date.now() }));
    localStorage.setItem("triptych.homework", JSON.stringify([null, { state: "old", at: 0 }, ...others]));
  });
  const played = await move(puzzle, /^Ann/);
  const states = (await kept(page)).map(({ state }) => state);
  expect([states.length, ...states.slice(0, 2)]).toEqual([20, played, "other 0"]);
  await page.goto(file);
  await expect(offer(page)).toHaveText("Carry on from your 1 move");
  expect(await axeFindings(page)).toEqual([]);
});

test("homework plays where storage throws", async ({ playground, page, dist }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  const { puzzle, set } = await setHomework(playground);
  await page.goto(`${dist}site/embed.html#${set}`);
  await puzzle.ready();
  const played = await move(puzzle, /^Ann/);
  expect(played).not.toBe(set);
  await expect(page.getByLabel("To hand in")).toHaveValue(`${dist}site/#${played}`);
});
