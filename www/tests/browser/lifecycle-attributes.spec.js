// Attributes set behaviour, and custom properties and parts set looks.
import { clickAll, shown } from "../hosts/clicks.js";
import { lesson, markup, PUZZLES } from "../hosts/lesson.js";
import { expect, test } from "./fixtures.js";

/** Each attribute's property, a good text, the value that it gives, and a wrong text. */
const ATTRIBUTES = {
  "domino-chain": {
    bones: ["bones", "0-1 5-6", "0-1 5-6", "0-1 5"],
    "max-pips": ["maxPips", "9", 9, "nine"],
    shape: ["shape", "ring", "ring", "star"],
    supply: ["supply", "unlimited", "unlimited", ""],
  },
  "two-trips": {
    pairs: ["pairs", "{(1,2),(3,4)}", "{(1,2),(3,4)}", "{(1,2),(3"],
    method: ["method", "dfs", "dfs", "guess"],
    balance: ["balance", "", true],
  },
  "tromino-board": {
    n: ["n", "4", 4, "2.5"],
    rows: ["rows", "5", 5, "-1"],
    cols: ["cols", "6", 6, "six"],
    hole: ["hole", "1,1", "1,1", "99,0"],
    method: ["method", "levels", "levels", "bfs"],
    palette: ["palette", "depth", "depth", "red"],
    numbers: ["numbers", "", true],
  },
};
const COMMON = { mode: ["mode", "watch", "watch", "edit"], "without-solution": ["withoutSolution", "", true] };

/** Sets an attribute, or removes it, and returns what the element then says of itself. */
function change({ element }, name, text, property = name) {
  return element.evaluate(
    async (element, [name, text, property]) => {
      if (text === null) element.removeAttribute(name);
      else element.setAttribute(name, text);
      await element.updateComplete;
      return { value: element[property], state: element.state, error: element.error?.message ?? null };
    },
    [name, text, property],
  );
}

for (const puzzle of PUZZLES) {
  const { tag } = puzzle;

  test(`<${tag}> follows each attribute as it is set, spoiled and removed`, async ({ embed }) => {
    const bare = await (await embed(`<${tag}></${tag}>`)).ready();
    const usual = await bare.get("state");
    for (const [name, [property, text, value, wrong]] of Object.entries({ ...ATTRIBUTES[tag], ...COMMON })) {
      const good = await change(bare, name, text, property);
      expect(good, name).toMatchObject({ value, error: null });
      expect(good.state, name).not.toBe(usual);
      expect((await bare.events("triptych-change")).at(-1), name).toEqual({ state: good.state });
      if (wrong !== undefined) {
        const errors = (await bare.events("triptych-error")).length;
        const { state, error } = await change(bare, name, wrong);
        expect(state, name).toBe(good.state);
        await expect(bare.part("error")).toHaveText(error);
        expect(await bare.events("triptych-error"), name).toHaveLength(errors + 1);
        expect(await bare.get("result"), name).toBeNull();
      }
      await change(bare, name, null);
      // Taking away the ban on the solution leaves the learner in play mode.
      if (name === "without-solution") await change(bare, "mode", "solve");
      expect(await bare.get("error"), name).toBeNull();
      expect(await bare.get("state"), name).toBe(usual);
    }
  });

  test(`on <${tag}> a state wins when first given, and later attributes change it`, async ({ page, embed }) => {
    const played = await (await embed(markup(puzzle, 'mode="play"'))).ready();
    await clickAll(played, puzzle.move);
    const state = await played.get("state");
    const [name, [, text, , wrong]] = Object.entries(ATTRIBUTES[tag])[0];
    for (const attributes of [
      `state="${state}" ${name}="${text}" mode="watch"`,
      `${name}="${wrong}" state="${state}"`,
    ]) {
      await page.evaluate(
        (html) => Object.assign(document.body, { innerHTML: html }),
        `<${tag} ${attributes}></${tag}>`,
      );
      await played.ready();
      expect([await played.get("state"), await played.get("mode"), await played.get("error")]).toEqual([
        state,
        "play",
        null,
      ]);
    }
    expect(await change(played, "mode", "solve")).toMatchObject({ value: "solve", error: null });
    expect((await change(played, "state", state.slice(0, -3))).error).toMatch(/damaged/);
    expect(await change(played, "state", state)).toMatchObject({ state, error: null });
  });
}

test("a step is clamped to the steps that there are", async ({ page, embed }) => {
  await embed(lesson('mode="watch" step="2"'));
  for (const { tag } of PUZZLES) {
    const puzzle = await shown(page, tag);
    await expect(puzzle.part("sentence")).toContainText("step 2 of");
    const { value } = await change(puzzle, "step", "99999");
    await expect(puzzle.part("sentence")).toContainText(`step ${value} of ${value}`);
    expect(await change(puzzle, "step", null)).toMatchObject({ value: 0, error: null });
  }
});

test("a state of another puzzle names the tag that it belongs in, even after a removal", async ({ page, embed }) => {
  await embed(lesson());
  const state = await (await shown(page, "two-trips")).get("state");
  const dominoes = await shown(page, "domino-chain");
  expect((await change(dominoes, "state", state)).error).toContain("<two-trips>");
  await dominoes.element.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(element);
  });
  expect(await dominoes.element.evaluate(({ error }) => error?.message)).toContain("<two-trips>");
  expect((await change(dominoes, "state", null)).error).toBeNull();
});

test("controls take away the input, then everything but the picture", async ({ page, embed }) => {
  await embed(lesson('controls="minimal"'));
  for (const { tag, edit } of PUZZLES) {
    const puzzle = await shown(page, tag);
    const state = await puzzle.get("state");
    await expect(puzzle.part("answer")).toBeVisible();
    await expect(puzzle.button("Watch")).toHaveCount(0);
    await clickAll(puzzle, edit.slice(0, tag === "domino-chain" ? 0 : undefined));
    expect(await change(puzzle, "controls", "none")).toMatchObject({ state, error: null });
    await expect(puzzle.element.locator("button, input, select, textarea")).toHaveCount(0);
    expect((await change(puzzle, "controls", "some")).error).toContain("“minimal”");
    expect(await change(puzzle, "controls", null)).toMatchObject({ value: "full", state, error: null });
    await expect(puzzle.button("Watch")).toBeVisible();
  }
});

test("the theme follows the system unless it is given, on the canvas too", async ({ page, embed }) => {
  const [light, dark] = ["rgb(255, 255, 255)", "rgb(23, 26, 31)"];
  const board = await (await embed("<tromino-board></tromino-board>")).ready();
  for (const [colorScheme, theme, paper] of [
    ["light", "dark", dark],
    ["dark", "light", light],
    ["dark", null, dark],
    ["light", null, light],
  ]) {
    if (theme !== null || colorScheme === "dark") await change(board, "theme", theme);
    await page.emulateMedia({ colorScheme });
    await expect(board.part("frame")).toHaveCSS("background-color", paper);
    await expect.poll(() => board.pixels("tile-1")).toBeGreaterThan(1000);
  }
  expect((await change(board, "theme", "sepia")).error).toContain("“dark”");
});

test("custom properties and parts take effect while the element runs", async ({ page, embed }) => {
  const board = await (await embed("<tromino-board></tromino-board>")).ready();
  await page.addStyleTag({
    content: `body { --triptych-tile-1: rebeccapurple; --triptych-height: 400px; --triptych-radius: 0px;
        --triptych-font: serif; --triptych-font-size: 20px }
      tromino-board::part(button) { border-radius: 13px } tromino-board::part(answer) { display: none }`,
  });
  await expect(board.canvas.locator("..").locator('[data-role="tile-1"]')).toHaveCSS("color", "rgb(102, 51, 153)");
  await expect.poll(() => board.pixels("tile-1")).toBeGreaterThan(1000);
  const wanted = { height: "400px", "border-radius": "0px", "font-family": "serif", "font-size": "20px" };
  for (const [name, value] of Object.entries(wanted)) await expect(board.part("frame")).toHaveCSS(name, value);
  await expect(board.button("Watch")).toHaveCSS("border-radius", "13px");
  await expect(board.part("answer")).toBeHidden();

  await page.addStyleTag({ content: "tromino-board { height: 650px }" });
  await expect(board.part("frame")).toHaveCSS("height", "650px");
});
