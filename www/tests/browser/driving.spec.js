// What an author's page does to an element: its player's members, its task, and the attributes that editors offer.
import { dominoSteps, makeState, readState, renderSVG, renderTikZ, tripSteps, trominoSteps } from "triptych-puzzles";
import { read } from "../api/manual.js";
import { expect, test } from "./fixtures.js";

const RUNS = [
  ["domino-chain", 'bones="0-1 0-2 0-3 1-2 1-3 2-3"', dominoSteps("0-1 0-2 0-3 1-2 1-3 2-3")],
  ["two-trips", 'pairs="a-b, c-d, d-e, e-c"', tripSteps("a-b, c-d, d-e, e-c")],
  ["tromino-board", 'n="2" hole="0,3"', trominoSteps({ rows: 4, cols: 4, hole: [0, 3] })],
].map(([tag, input, steps]) => ({ tag, input, phases: Array.from(steps, ({ phase }) => phase) }));

/** Makes the calls at once, and gives the step after each. */
const stepsAfter = (puzzle, ...calls) =>
  puzzle.element.evaluate((element, calls) => {
    return calls.map(([method, argument]) => {
      element[method](argument);
      return element.step;
    });
  }, calls);

for (const { tag, input, phases } of RUNS) {
  test(`a page drives a frozen <${tag}> that has no controls`, async ({ embed }) => {
    const puzzle = await (await embed(`<${tag} ${input} mode="watch" controls="none" frozen></${tag}>`)).ready();
    const last = phases.length - 1;
    expect(await puzzle.get("stepCount")).toBe(phases.length);
    const names = [...new Set(phases)].reverse();
    expect(await stepsAfter(puzzle, ...names.map((name) => ["goTo", name]))).toEqual(
      names.map((name) => phases.indexOf(name)),
    );
    expect(await stepsAfter(puzzle, ["previous"], ["next"], ["next"], ["previous"])).toEqual([0, 1, 2, 1]);
    await expect(stepsAfter(puzzle, ["goTo", "nowhere"])).rejects.toThrow(/phase must be .*“answer”/);
    expect(await puzzle.get("step")).toBe(1);
    expect(await stepsAfter(puzzle, ["goTo", "answer"], ["next"], ["play"], ["play"], ["pause"])).toEqual([
      last,
      last,
      0,
      0,
      0,
    ]);
    await puzzle.set({ mode: "solve" });
    expect(await stepsAfter(puzzle, ["next"], ["goTo", "answer"], ["play"])).toEqual([0, 0, 0]);
    expect(await puzzle.get("stepCount")).toBe(0);
  });

  test(`no member of <${tag}> passes an unanswered question`, async ({ embed, page }) => {
    await page.clock.install();
    const puzzle = await (await embed(`<${tag} ${input} mode="watch" ask></${tag}>`)).ready();
    const question = (await stepsAfter(puzzle, ...phases.map(() => ["next"]))).at(-1);
    expect(question).toBeLessThan(phases.length - 1);
    expect(await stepsAfter(puzzle, ["goTo", "answer"], ["next"], ["play"])).toEqual([question, question, question]);
    await page.clock.runFor(5000);
    expect(await puzzle.get("step")).toBe(question);
    await expect(puzzle.button("Pause")).toHaveCount(0);
  });
}

test("calls wait for the wasm, in order, and play goes on until pause", async ({ embed, page }) => {
  await page.clock.install();
  const puzzle = await embed(`<div style="height: 3000px"></div><domino-chain id="figure" mode="watch"></domino-chain>
    <script>figure.play(); figure.pause(); figure.next(); figure.next()</script>`);
  await expect.poll(() => puzzle.get("step")).toBe(3);
  await page.clock.runFor(4000);
  expect(await stepsAfter(puzzle, ["play"])).toEqual([4]);
  await page.clock.runFor(3300);
  const [paused] = await stepsAfter(puzzle, ["pause"]);
  expect(paused).toBeGreaterThanOrEqual(6);
  await page.clock.runFor(4000);
  expect(await puzzle.get("step")).toBe(paused);
});

test("a task replaces our instruction, is read out, and stays text on homework and in figures", async ({
  embed,
  page,
  dist,
}) => {
  const task = "Is <b>1 & 2</b> worth $5?";
  for (const { tag, input } of RUNS) {
    const puzzle = await (await embed(`<${tag} ${input} mode="play"></${tag}>`)).ready();
    const ours = await puzzle.part("panel").locator("p").first().textContent();
    await puzzle.set({ task, withoutSolution: true });
    await expect(puzzle.part("panel")).not.toContainText(ours);
    await expect(puzzle.picture).toHaveAccessibleDescription(/^Is <b>1 & 2<\/b> worth \$5\? \S/);
    const state = await puzzle.get("state");
    expect(renderSVG(state)).toContain(">Is &lt;b&gt;1 &amp; 2&lt;/b&gt; worth $5?</text>");
    expect(renderTikZ(state)).toContain("worth \\$5?");
    await page.goto(`${dist}site/#${state}`);
    await expect(page.locator(tag).getByText(task, { exact: true })).toBeInViewport();
  }
});

test("an example in the playground leaves the figure that a link opened", async ({ page, dist }) => {
  await page.goto(`${dist}site/#${makeState({ puzzle: "trominoes", frozen: true, show: "board", task: "Look." })}`);
  await expect(page.getByText("Look.")).toBeVisible();
  await page.getByRole("group", { name: "Examples" }).getByRole("button").first().click();
  const fields = readState(await page.locator("main tromino-board").evaluate((element) => element.state));
  expect([fields.frozen, fields.show, fields.task]).toEqual([undefined, undefined, undefined]);
});

test("the manifest has exactly the attributes that each tag observes, and only members that it has", async ({
  embed,
  page,
}) => {
  await embed('<script src="challenge.js"></script>');
  const { modules } = JSON.parse(read("dist/custom-elements.json"));
  for (const { tagName, attributes, members } of modules.flatMap(({ declarations }) => declarations)) {
    const found = await page.evaluate(
      ([tag, members]) => ({
        attributes: customElements.get(tag).observedAttributes.toSorted(),
        missing: members.filter(({ name }) => !(name in document.createElement(tag))),
      }),
      [tagName, members],
    );
    expect(found).toEqual({ attributes: attributes.map(({ name }) => name).sort(), missing: [] });
  }
});
