// The list that stands in the picture's place when names do not fit.
import { axeFindings, expect, test } from "./fixtures.js";

const FIRST = ["Amelia", "Benjamin", "Charlotte", "Dominic", "Eleanor", "Frederick"];
const NAMES = ["Richardson", "Okafor", "Lindqvist", "Fernandez"].flatMap((last) =>
  FIRST.map((own) => `${own} ${last}`),
);
/** A path through everyone, with a triangle at its start. */
const PAIRS = [...NAMES.slice(1).map((name, at) => [NAMES[at], name]), [NAMES[0], NAMES[2]]];

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("on a phone, a class is read, played and predicted in the list", async ({ page, playground }) => {
  const puzzle = await playground("two-trips");
  await expect(puzzle.button("List")).toBeHidden();
  await puzzle.set({ pairs: PAIRS, mode: "play" });
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillText = (words) => Object.assign(window, { lastDrawn: words });
  });
  await page.setViewportSize({ width: 360, height: 641 });
  await expect.poll(() => page.evaluate("window.lastDrawn")).toMatch(/^No room for \d+ names. List shows everyone.$/);
  await expect(puzzle.element.getByText("Keys: 1, 2")).toBeHidden();
  await puzzle.button("List").tap();
  const list = puzzle.element.getByRole("list", { name: "Everyone" });
  const row = (name) => list.getByRole("button", { name: new RegExp(`^${name}`) });
  await expect(list.locator("b")).toHaveText(NAMES.toSorted());

  await row(NAMES[0]).tap();
  await row(NAMES[1]).tap();
  await expect(row(NAMES[0]).locator("[data-clash]")).toHaveText(NAMES[1]);
  await row(NAMES[1]).tap();
  await expect(row(NAMES[0])).toHaveAccessibleName(
    /First trip Worked with: Second trip ?Benjamin Richardson Not placed ?Charlotte Richardson/,
  );
  expect(await axeFindings(page)).toEqual([]);

  await puzzle.button("It cannot be done").tap();
  await row(NAMES[23]).tap();
  await puzzle.button("Undo").tap();
  await row(NAMES[11]).scrollIntoViewIfNeeded();
  await puzzle.button("Hint").tap();
  await expect(list.locator('[aria-current="true"] b')).toHaveText(/^(Amelia|Benjamin|Charlotte) Richardson/);
  await expect(list.locator('[aria-current="true"] b')).toBeInViewport();
  for (const name of NAMES.slice(0, 3)) await row(name).tap();
  await expect(row(NAMES[2])).toContainText("Number 3 in the cycle");
  expect(await puzzle.events("triptych-solved")).toHaveLength(1);

  await puzzle.set({ pairs: PAIRS.slice(0, 12).concat([PAIRS.at(-1)]), mode: "watch", ask: true });
  const question = puzzle.part("question");
  while (!(await question.textContent()).includes("Select the two")) {
    const isWho = (await question.textContent()).includes("Select that person");
    await (isWho ? row(NAMES[1]) : question.getByRole("button").first()).press("Enter");
  }
  await expect(list).toBeFocused();
  for (const name of NAMES.slice(1, 3)) await row(name).tap();
  await expect(list.locator('[aria-pressed="true"] b')).toHaveText(NAMES.slice(1, 3));
  await puzzle.button(/^Check/).tap();
  await expect(question).toHaveAttribute("data-correct", "true");

  await puzzle.button("List").tap();
  await expect(puzzle.canvas).toBeVisible();
});
