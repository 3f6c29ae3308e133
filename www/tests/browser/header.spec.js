// What stands above the puzzle.
import { axeFindings, expect, test } from "./fixtures.js";

test("the question takes one line on a desktop, and a phone reaches the puzzle soon", async ({ playground, page }) => {
  const puzzle = await playground("tromino-board");
  expect((await page.locator("#trominoes .statement").boundingBox()).height).toBeLessThan(35);
  await page.setViewportSize({ width: 360, height: 740 });
  const before = await puzzle.get("state");
  await page.getByRole("combobox", { name: "Try an example" }).selectOption({ index: 4 });
  expect(await puzzle.get("state")).not.toBe(before);
  expect((await puzzle.element.boundingBox()).y).toBeLessThan(50);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the menu works by keyboard, and holds every tool on a phone", async ({ playground, page }) => {
  await playground("two-trips");
  const [menu, summary] = [page.locator("#menu"), page.locator("#menu summary")];
  const items = menu.locator("button:visible, a:visible");
  await summary.press("Enter");
  await expect(items).toHaveText(["Worksheet", "Marking", "Lessons"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(items).toHaveCount(0);
  await expect(summary).toBeFocused();

  await page.setViewportSize({ width: 360, height: 640 });
  await summary.click();
  await expect(items).toHaveText(["Code", "New puzzle", "Worksheet", "Marking", "Lessons"]);
  expect(await axeFindings(page)).toEqual([]);
  await items.getByText("New puzzle").click();
  await page.getByRole("button", { name: "Close" }).click();
  await expect(summary).toBeFocused();
  await summary.click();
  await page.getByRole("tab", { name: "Two trips" }).click();
  await expect(items).toHaveCount(0);
});

test("the catalogue replaces all the English of index.html, with the same words", async ({ page, dist }) => {
  const source = await (await page.request.get(`${dist}site/`)).text();
  const wordsIn = (markup) =>
    page.evaluate((markup) => {
      const root = markup ? new DOMParser().parseFromString(markup, "text/html") : document;
      const all = [...root.querySelectorAll("title, meta[name=description], body *")];
      return all
        .filter((it) => !it.closest("noscript, .above, .puzzle, #language option"))
        .flatMap((it) => [
          it.getAttribute("content"),
          it.getAttribute("aria-label"),
          ...[...it.childNodes].map((node) => node.nodeType === 3 && node.data.trim()),
        ])
        .filter(Boolean);
    }, markup);
  const english = await wordsIn(source);
  const body = source
    .replace(/>(?!Triptych<)\s*\w[^<]*</g, ">?<")
    .replace(/(aria-label|name="description" content)="[^"]*"/g, '$1="?"');
  expect(new Set(await wordsIn(body))).toEqual(new Set(["?", "Triptych"]));
  await page.route(`${dist}site/`, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${dist}site/`);
  await expect.poll(() => wordsIn()).toEqual(english);
});
