// The one player, on dominoes. Each other puzzle's methods are driven in its own file.
import { expect, test } from "./fixtures.js";

const watch = (playground) => playground("domino-chain", { mode: "watch", bones: "0-1 0-2 0-3 1-2 1-3 2-3" });

test("buttons step and jump, and the sentence, the code and the picture follow", async ({ playground }) => {
  const puzzle = await watch(playground);
  const line = puzzle.part("code").locator("[aria-current]");
  await puzzle.button("Step forward").click();
  await expect(puzzle.part("sentence")).toContainText("The domino 0-1 becomes an edge between 0 and 1.");
  await expect(line).toHaveText("draw each domino as an edge");
  await expect(puzzle.element).toHaveAttribute("step", "1");

  for (const phase of ["Components and degrees", "Count the chains", "When counting is not enough"]) {
    await puzzle.button("Next phase").click();
    await expect(puzzle.part("sentence")).toContainText(phase);
  }
  expect(await puzzle.pixels("alert")).toBeGreaterThan(500);
  await expect(puzzle.part("data")).toContainText("Odd degree");
  await puzzle.button("Previous phase").click();
  await expect(line).toHaveText(/count the chains/);

  await puzzle.button("Last step").click();
  await expect(puzzle.part("sentence")).toContainText(
    "The row is complete. It has 8 dominoes, including 2 extra dominoes.",
  );
  await expect(puzzle.canvas).toHaveAttribute("aria-label", /^A row of 8 dominoes/);
  await puzzle.button("Step back").click();
  await expect(line).toHaveText(/insert this walk/);
  await puzzle.button("First step").click();
  expect(await puzzle.get("step")).toBe(0);
});

test("keys, the slider and the attribute reach the same steps", async ({ playground, page }) => {
  const puzzle = await watch(playground);
  await puzzle.picture.focus();
  for (const key of ["End", "Home", "]", "]", "[", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  await expect(puzzle.element).toHaveAttribute("step", "8");
  const byKeys = await puzzle.element.evaluate((element) => element.toSVG());
  await expect(puzzle.element.getByRole("status").last()).toContainText("The vertices 0, 1, 2 and 3 have odd degree");

  await puzzle.element.getByRole("slider").fill("3");
  await expect(puzzle.part("sentence")).toContainText("step 3 of");
  await puzzle.element.evaluate((element) => element.setAttribute("step", "8"));
  expect(await puzzle.element.evaluate((element) => element.toSVG())).toBe(byKeys);
  await puzzle.element.evaluate((element) => element.setAttribute("step", "9999"));
  await expect(puzzle.element).toHaveAttribute("step", await puzzle.element.getByRole("slider").getAttribute("max"));
});

test("it plays at the chosen speed, pauses, and stops at the end", async ({ playground, page }) => {
  await page.clock.install();
  const puzzle = await watch(playground);
  await page.clock.pauseAt(Date.now() + 60_000);
  await puzzle.button("Play the steps").click();
  await page.clock.runFor(3300);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  expect(await puzzle.get("step")).toBe(3);
  await puzzle.element.getByLabel("Speed").selectOption("16");
  await puzzle.button("Play the steps").click();
  await page.clock.runFor(5000);
  await expect(puzzle.part("sentence")).toContainText("The row is complete");
  await expect(puzzle.button("Play the steps")).toBeVisible();
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a change is animated briefly, and then nothing is painted", async ({ playground, page }) => {
    const puzzle = await watch(playground);
    const movesOnAStep = () =>
      puzzle.element.evaluate(async (element) => {
        element.step++;
        await element.updateComplete;
        return element.shadowRoot.querySelector("canvas").hasAttribute("data-moving");
      });
    await expect.poll(movesOnAStep).toBe(true);
    await expect(puzzle.canvas).not.toHaveAttribute("data-moving");
    const paintsWhenIdle = await puzzle.canvas.evaluate(async (canvas) => {
      let paints = 0;
      canvas.getContext("2d").clearRect = () => paints++;
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      return paints;
    });
    expect(paintsWhenIdle).toBe(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await movesOnAStep()).toBe(false);
  });
});
