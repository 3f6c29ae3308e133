// The learner's code is never lost without a word.
import { Challenge, expect, openLesson, test } from "./challenge.js";
import { block, fillUp } from "./storage.js";

const ONE = '<code-challenge puzzle="trips" python="missing"></code-challenge>';

test("each language keeps its code through a reload, and starting again can be undone", async ({ lesson, page }) => {
  const challenge = await lesson(ONE);
  const starter = await challenge.code();
  await challenge.write("// one");
  await challenge.button("Python").click();
  await expect(challenge.editor).toContainText("def solve");
  await challenge.write("# two");
  await page.reload();
  await expect(challenge.editor).toHaveText("# two");
  await challenge.button("JavaScript").click();
  await expect(challenge.editor).toHaveText("// one");

  await challenge.button("Start again").click();
  expect(await challenge.code()).toBe(starter);
  await challenge.button("Undo").click();
  await expect(challenge.editor).toHaveText("// one");
  await challenge.button("Start again").click();
  await page.reload();
  await challenge.element.getByText("Earlier versions").click();
  await challenge.button("Restore version 1").click();
  await expect(challenge.editor).toHaveText("// one");
});

test("challenges share nothing, on one page or on two", async ({ page, dist }) => {
  const body = ONE + ONE + ONE.replace("puzzle", 'id="last" puzzle');
  const codes = () => page.locator("code-challenge").evaluateAll((all) => all.map(({ code }) => code.split("\n")[0]));
  await openLesson(page, `${dist}view?id=1`, body);
  for (const at of [0, 1, 2]) await new Challenge(page.locator("code-challenge").nth(at)).write(`// ${at}`);
  for (const other of ["view?id=2", "other?id=1"]) {
    await openLesson(page, dist + other, body);
    expect(new Set(await codes())).toEqual(new Set(["function solve(people, pairs) {"]));
  }
  await openLesson(page, `${dist}view?id=1&utm_source=mail`, ONE.replace("puzzle", 'id="last" puzzle') + ONE + ONE);
  expect(await codes()).toEqual(["// 2", "// 0", "// 1"]);
});

test("two tabs lose nothing of each other's work", async ({ lesson, page, context }) => {
  const first = await lesson();
  const tab = await context.newPage();
  await tab.goto(page.url());
  const second = new Challenge(tab.locator("code-challenge"));
  await first.write("// first");
  await expect(second.editor).toHaveText("// first");
  await second.write("// second");
  await expect(first.element.getByText("changed in another tab")).toBeVisible();
  await first.button("Go back to this tab's code").click();
  await expect(second.editor).toHaveText("// first");

  // A page gets no event for its own write, just as a frozen tab gets none for another's.
  await tab.close();
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.endsWith("javascript"));
    localStorage.setItem(key, JSON.stringify({ text: "// missed", own: true }));
  });
  await first.write("// later");
  await first.button("Use the other tab's code").click();
  await expect(first.editor).toHaveText("// missed");
  const earlier = await first.element.locator('.more pre[aria-label^="Version"]').allTextContents();
  expect(earlier).toEqual(["// later", "// second", "// first"]);
});

test("code from the page does not run, and does not replace saved code silently", async ({ lesson, page }) => {
  const challenge = await lesson('<code-challenge puzzle="trips" code="// given"></code-challenge>');
  await expect(challenge.editor).toHaveText("// given");
  await challenge.write("// mine");
  await page.reload();
  await expect(challenge.editor).toHaveText("// mine");
  await challenge.button("Use the page's code").click();
  await expect(challenge.editor).toHaveText("// given");
  await challenge.button("Go back to my code").click();

  await challenge.element.evaluate((element) => {
    for (let count = 0; count <= 20; count++) element.code = `// set\r\n// ${count}`;
  });
  expect(await challenge.code()).toBe("// set\n// 20");
  await challenge.button("Go back to my code").click();
  await expect(challenge.editor).toHaveText("// mine");
  expect([page.frames().length, await page.evaluate(() => window.heard)]).toEqual([1, []]);
});

test("blocked storage is said at the first edit, and the code stays while the page does", async ({ lesson, page }) => {
  await block(page, "localStorage");
  const challenge = await lesson(ONE);
  const warning = challenge.element.getByText("did not store your code");
  await expect(challenge.editor).toBeVisible();
  await expect(warning).toBeHidden();
  await challenge.write("// mine");
  await expect(warning).toBeVisible();
  for (const name of ["Python", "JavaScript", "Start again", "Undo"]) await challenge.button(name).click();
  await expect(challenge.editor).toHaveText("// mine");
});

test("full storage is said, and keeps the code that it has", async ({ lesson, page }) => {
  const challenge = await lesson();
  await challenge.write("// stored");
  await fillUp(page, "localStorage");
  await challenge.button("Start again").click();
  await expect(challenge.element.getByRole("alert")).toContainText("did not store your code");
  await page.reload();
  await expect(challenge.editor).toHaveText("// stored");
});
