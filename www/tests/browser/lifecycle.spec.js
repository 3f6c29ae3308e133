// An element's life: starting, being moved, being removed, and what it tells the page.
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { clickAll, coloursDrawn, edit, shown } from "../hosts/clicks.js";
import { lesson, markup, PUZZLES } from "../hosts/lesson.js";
import { expect, test } from "./fixtures.js";

const GAP = '<div style="height: 3000px"></div>';

/** Counts wasm instances, and the wasm objects that are not yet freed: the glue registers each for collection. */
function spyOnWasm() {
  const [{ instantiate }, { register, unregister }] = [WebAssembly, FinalizationRegistry.prototype];
  Object.assign(window, { instances: 0, unfreed: new Set() });
  WebAssembly.instantiate = (...args) => {
    window.instances++;
    return instantiate(...args);
  };
  FinalizationRegistry.prototype.register = function (object, held, token) {
    window.unfreed.add(token);
    register.call(this, object, held, token);
  };
  FinalizationRegistry.prototype.unregister = function (token) {
    window.unfreed.delete(token);
    return unregister.call(this, token);
  };
}

/** The wasm is not compiled until the page calls `release()`. */
function holdWasm() {
  const { compile } = WebAssembly;
  const released = new Promise((release) => Object.assign(window, { release }));
  WebAssembly.compile = (bytes) => released.then(() => compile(bytes));
}

const counts = (page) => page.evaluate(() => ({ instances: window.instances, unfreed: window.unfreed.size }));
const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

test.describe("starting", () => {
  test("nothing starts until it comes into view", async ({ page, embed }) => {
    await page.addInitScript(spyOnWasm);
    await embed(`${GAP}${PUZZLES.map((puzzle) => markup(puzzle)).join(GAP)}<div hidden>${lesson()}</div>`);
    await page.evaluate(() => Triptych.init());
    await twoFrames(page);
    expect(await counts(page)).toEqual({ instances: 1, unfreed: 0 });
    for (const [before, { tag }] of PUZZLES.entries()) {
      await shown(page, tag);
      expect(await counts(page)).toEqual({ instances: 1, unfreed: before + 1 });
    }
  });

  test("one that began with no size draws when it is shown", async ({ page, embed }) => {
    await embed(`<div hidden>${lesson()}</div>`);
    const results = await page.evaluate(async () => {
      await Triptych.init();
      return [...document.querySelector("div").children].map(({ result }) => result.possible);
    });
    expect(results).toEqual([true, true, true]);
    await page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
    for (const puzzle of PUZZLES) await edit(page, puzzle);
  });

  test("printing draws those that were never in view", async ({ page, embed }) => {
    await page.addInitScript(spyOnWasm);
    await embed(`${GAP}${lesson()}`);
    await page.waitForFunction(() => window.instances === 1);
    await page.evaluate(() => Triptych.init());
    await expect(page.getByRole("img", { name: /loading/ })).toHaveCount(3);
    await page.pdf();
    await expect(page.getByRole("img", { name: /loading/ })).toHaveCount(0);
  });

  test("so does printing from a script, and they work afterwards", async ({ page, embed }) => {
    await embed(`${GAP}${lesson()}`);
    await page.evaluate(() => Triptych.init());
    const colours = await page.evaluate(`print(), [...document.body.children].slice(1).map(${coloursDrawn})`);
    expect(colours.map((count) => count > 10)).toEqual([true, true, true]);
    await expect(page.getByRole("button", { name: "Watch" })).toHaveCount(3);
    for (const puzzle of PUZZLES) await edit(page, puzzle);
  });

  for (const width of [1280, 360]) {
    test(`each has its final size before the wasm is ready, at ${width} px`, async ({ page, embed }) => {
      await page.setViewportSize({ width, height: 720 });
      await page.addInitScript(holdWasm);
      await embed(["", 'mode="watch"', 'mode="play" controls="minimal"', 'controls="none"'].map(lesson).join(""));
      const elements = page.locator("body > *");
      const sizes = () => elements.evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
      const before = await sizes();
      expect(Math.min(...before.flat())).toBeGreaterThan(300);
      await page.evaluate(() => window.release() ?? Triptych.init());
      await elements.evaluateAll((all) => all.map(({ state }) => state));
      await expect(page.getByRole("img", { name: /loading/ })).toHaveCount(0);
      expect(await sizes()).toEqual(before);
    });
  }

  test("before the wasm is ready, functions and figures say so, and properties wait", async ({ page, embed }) => {
    await page.addInitScript(holdWasm);
    const { element } = await embed("<domino-chain></domino-chain>");
    const outcome = await element.evaluate(async (dominoes) => {
      const codeOf = (call) => {
        try {
          return call();
        } catch (error) {
          return error instanceof Triptych.PuzzleError && error.code;
        }
      };
      dominoes.bones = "1-2 3-4 5-6";
      const codes = [() => Triptych.fewestNeeded("1-2"), () => dominoes.toSVG(), () => dominoes.toTikZ()].map(codeOf);
      const early = [dominoes.result, dominoes.error, dominoes.state];
      const picture = dominoes.toPNG();
      window.release();
      return { codes, early, type: (await picture).type, fewest: dominoes.result.fewest };
    });
    expect(outcome).toEqual({
      codes: Array(3).fill("not-ready"),
      early: [null, null, ""],
      type: "image/png",
      fewest: 2,
    });
  });

  test("properties that were set before the script came still count", async ({ page }) => {
    await page.setContent("<domino-chain></domino-chain><tromino-board></tromino-board>");
    const { generateBoard } = await import("../../../dist/node.js");
    const { state, board } = generateBoard({ seed: 1, rows: 5, cols: 6 });
    await page.locator("domino-chain").evaluate((element) => Object.assign(element, { bones: "1-2 3-4 5-6" }));
    await page.locator("tromino-board").evaluate((element, state) => Object.assign(element, { state }), state);
    await page.addScriptTag({ path: join(root, "dist/embed.js") });
    expect(await (await shown(page, "domino-chain")).get("result")).toMatchObject({ fewest: 2 });
    expect(await (await shown(page, "tromino-board")).get("cols")).toBe(board.cols);
  });
});

test.describe("moving and removing", () => {
  test("twenty share one instance, and free their objects when removed", async ({ page, embed }) => {
    await page.addInitScript(spyOnWasm);
    const twenty = Array.from({ length: 20 }, (_, at) => markup(PUZZLES[at % 3], 'controls="none"')).join("");
    await embed(`<div style="display: grid; grid: auto / repeat(5, 1fr); --triptych-height: 170px">${twenty}</div>`);
    await expect(page.getByRole("img", { name: /loading/ })).toHaveCount(0);
    expect(await counts(page)).toEqual({ instances: 1, unfreed: 20 });
    await page.evaluate(() => {
      window.removed = [...document.querySelector("div").children];
      document.body.replaceChildren();
    });
    expect(await counts(page)).toEqual({ instances: 1, unfreed: 0 });
    expect(await page.evaluate(() => new Set(window.removed.map(({ state }) => state)).size)).toBe(3);
    expect(await counts(page)).toEqual({ instances: 1, unfreed: 0 });
  });

  test("one that is removed while it plays its steps or counts goes quiet", async ({ page, embed }) => {
    await page.addInitScript(spyOnWasm);
    const board = await embed('<tromino-board mode="watch"></tromino-board><domino-chain></domino-chain>');
    await board.button("Play the steps").click();
    await page.locator("domino-chain").evaluate(async (dominoes) => {
      dominoes.bones = Array.from({ length: 49 }, (_, at) => [at % 7, Math.floor(at / 7)]).filter(([a, b]) => a <= b);
      await dominoes.updateComplete;
      document.body.replaceChildren();
    });
    await twoFrames(page);
    expect(await counts(page)).toEqual({ instances: 1, unfreed: 0 });
  });

  for (const puzzle of PUZZLES) {
    test(`<${puzzle.tag}> keeps the learner's moves when moved, or removed and put back`, async ({ page, embed }) => {
      const played = await (await embed(`<p>${markup(puzzle, 'mode="play"')}</p><aside></aside>`)).ready();
      const fresh = await played.get("state");
      await clickAll(played, puzzle.move);
      const [state, told] = [await played.get("state"), (await played.events("triptych-change")).length];
      expect(state).not.toBe(fresh);

      await played.element.evaluate((element) => document.querySelector("aside").append(element));
      expect(await played.get("state")).toBe(state);
      const element = await played.element.elementHandle();
      await element.evaluate((element) => element.remove());
      await twoFrames(page);
      await element.evaluate((element) => document.querySelector("p").append(element));
      await twoFrames(page);
      expect(await played.get("state")).toBe(state);
      expect(await played.events("triptych-change")).toHaveLength(told);

      await played.button("Undo").click();
      await expect(played.button("Undo")).toBeDisabled();
      await clickAll(played, puzzle.move);
      expect(await played.get("state")).toBe(state);
    });
  }

  test("one that is moved into another document keeps its look and works there", async ({ page, embed }) => {
    const dominoes = await embed(`${markup(PUZZLES[0])}<iframe width="1000" height="600"></iframe>`);
    await dominoes.ready();
    await dominoes.element.evaluate((element) => document.querySelector("iframe").contentDocument.body.append(element));
    const moved = await edit(page.frameLocator("iframe"), PUZZLES[0]);
    await expect(moved.part("frame")).toHaveCSS("height", "540px");
  });
});

test.describe("what the page gets", () => {
  test("events bubble out of another element's shadow root", async ({ page, embed }) => {
    const homework = '<domino-chain bones="2-3" mode="play"></domino-chain>';
    const dominoes = await embed(`<div><template shadowrootmode="open">${homework}</template></div>`);
    await clickAll(await dominoes.ready(), PUZZLES[0].move);
    const state = await dominoes.get("state");
    expect(await dominoes.events("triptych-solved")).toEqual([{ state, verdict: "correct", hints: 0 }]);
    expect((await dominoes.events("triptych-change")).at(-1)).toEqual({ state });
    await dominoes.set({ bones: "2-3\n4" });
    expect(await dominoes.events("triptych-error")).toMatchObject([{ code: "syntax", line: 2 }]);
    expect(await page.evaluate((state) => Triptych.checkState(state).verdict, state)).toBe("correct");
  });

  test("figures are of the present state, in colour or not", async ({ page, embed }) => {
    await embed(lesson());
    for (const puzzle of PUZZLES) {
      const { element } = await shown(page, puzzle.tag);
      const figures = (options) =>
        element.evaluate(async (element, options) => {
          const [svg, image] = [element.toSVG(options), await createImageBitmap(await element.toPNG(options))];
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          const { data } = context.getImageData(0, 0, image.width, image.height);
          return {
            svg,
            faults: new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("parsererror").length,
            tikz: element.toTikZ(options),
            drawn: data.some((level) => level < 128),
            coloured: data.some((red, at) => at % 4 === 0 && red !== data[at + 2]),
          };
        }, options);
      const [colour, plain] = [await figures(), await figures({ monochrome: true })];
      const tikz = expect.stringMatching(/^\\begin\{tikzpicture\}/m);
      expect(colour).toMatchObject({ faults: 0, tikz, drawn: true, coloured: true });
      expect(plain).toMatchObject({ faults: 0, tikz, drawn: true, coloured: false });
      await edit(page, puzzle);
      const edited = await figures();
      for (const form of ["svg", "tikz"]) expect(new Set([colour, plain, edited].map((all) => all[form])).size).toBe(3);
    }
  });
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the canvas never has more pixels than iOS allows", async ({ embed }) => {
    const puzzle = await (await embed('<domino-chain controls="none" style="height: 1500px"></domino-chain>')).ready();
    for (let width = 1500; width < 2000; width += 61) {
      await puzzle.set({ style: `width: ${width}px; max-width: none; height: 1500px`, step: width });
      const pixels = await puzzle.canvas.evaluate((canvas) => canvas.width * canvas.height);
      expect(pixels).toBeLessThanOrEqual(2 ** 24);
      expect(pixels).toBeGreaterThan(0.99 * 2 ** 24);
    }
  });
});
