import { edit, shown } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { markup, PUZZLES } from "./lesson.js";
import { recipe } from "./recipe.js";

const slide = (page) => page.evaluate(() => Reveal.getIndices().h);

test.use({ hasTouch: true });

test.beforeEach(async ({ page, follow, served }) => {
  const { files, commands } = recipe("reveal.js");
  // The deck lays out only the nearest three slides, so the last puzzle starts with no size.
  const slides = ["<h1>Title</h1>", ...PUZZLES.map((puzzle) => markup(puzzle)), "<h1>End</h1>"];
  const sections = slides.map((html) => `<section>${html}</section>`).join("");
  follow({ commands, files: { "slides.html": files["slides.html"].replace(/<section>.*<\/section>/, sections) } });
  await page.goto(`${await served()}slides.html`);
  await expect(page.locator(".reveal.ready")).toBeVisible();
});

test("reveal.js: clicks land on scaled slides, and only the remote's keys turn them", async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 1000 });
  await page.waitForFunction(() => Reveal.getScale() > 1.3);
  await page.keyboard.press("PageDown");
  for (const [before, wanted] of PUZZLES.entries()) {
    expect(await slide(page)).toBe(before + 1);
    const puzzle = await edit(page, wanted);
    const { width } = await puzzle.canvas.boundingBox();
    expect(await puzzle.canvas.evaluate((canvas) => canvas.width)).toBeCloseTo(width, -1);
    for (const key of ["ArrowRight", " ", "End"]) await puzzle.picture.press(key);
    for (const key of ["n", " ", "ArrowRight", "b"]) await puzzle.field.press(key);
    expect([await slide(page), await page.evaluate(() => Reveal.isPaused())]).toEqual([before + 1, false]);
    await puzzle.picture.press("PageDown");
    // The focus must not stay on a slide that has gone.
    await expect(puzzle.picture).not.toBeFocused();
  }
  expect(await slide(page)).toBe(4);
});

test("reveal.js: a swipe turns the slide, unless it is on a puzzle", async ({ page, context }) => {
  const touch = await context.newCDPSession(page);
  async function swipeLeft(locator) {
    await locator.hover({ trial: true });
    const { x, y, width } = await locator.boundingBox();
    for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
      const touchPoints = [{ x: x + width / 2 - 40 * at, y: y + 10 }];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipeLeft(page.getByRole("heading", { name: "Title" }));
  await expect.poll(() => slide(page)).toBe(1);
  await swipeLeft((await shown(page, PUZZLES[0].tag)).picture);
  expect(await slide(page)).toBe(1);
});
