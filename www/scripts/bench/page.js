// The playground in Chromium: loading, panning, playing, seeking and searching.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../serve.js";
import { root } from "../shell.js";
import { asText, dice, list, splittable, tangled } from "./inputs.js";
import { median, ms, quantile, report, within } from "./measure.js";
import { trace } from "./trace.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {[tag: string, properties: object]} Puzzle */
/** @typedef {HTMLElement & { step: number, updateComplete: Promise<unknown> }} PuzzleElement */

const TABS = { "domino-chain": "dominoes", "two-trips": "trips", "tromino-board": "trominoes" };
const { address, close } = await serve(join(root, "dist/site"));

/**
 * A browser of its own, so that nothing is cached or compiled.
 * @template Result
 * @param {(page: Page) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
async function inNewBrowser(use) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  try {
    return await use(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  } finally {
    await browser.close();
  }
}

/** @type {(page: Page, puzzle: Puzzle) => Promise<Locator>} */
async function open(page, [tag, properties]) {
  await page.goto(address);
  await page.locator(`#${Reflect.get(TABS, tag)}-tab`).click();
  const element = page.locator(`main ${tag}`);
  await element.locator(".headline").waitFor();
  await element.evaluate((element, values) => void Object.assign(element, values), properties);
  await page.waitForTimeout(500);
  return element;
}

/** From the start of navigation to the end of the first frame in which a canvas is drawn on. */
async function firstPicture() {
  const notePicture = () => {
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = function (/** @type {unknown[]} */ ...args) {
      CanvasRenderingContext2D.prototype.fill = fill;
      requestAnimationFrame(() => setTimeout(() => Reflect.set(window, "pictureAt", performance.now())));
      Reflect.apply(fill, this, args);
    };
  };
  for (const [name, path] of Object.entries({ "the playground": "", "embed.js": "lesson-dominoes.html" })) {
    /** @type {(page: Page) => Promise<number>} */
    const load = async (page) => {
      await page.addInitScript(notePicture);
      // The browser is still busy starting.
      await page.waitForTimeout(500);
      await page.goto(address + path);
      return (await page.waitForFunction(() => Reflect.get(window, "pictureAt"), null, { polling: 200 })).jsonValue();
    };
    const each = [];
    for (let round = 0; round < 7; round++) each.push(await inNewBrowser(load));
    report(
      `first picture, ${name}`,
      `median ${ms(median(each))}, slowest ${ms(Math.max(...each))}`,
      within(median(each), 300),
    );
  }
}

/** @type {(name: string, puzzle: Puzzle, zooms: number[]) => Promise<void>} */
const pan = (name, [tag, properties], zooms) =>
  inNewBrowser(async (page) => {
    // With full controls, a drag that began on a person would move them and not pan.
    const picture = (await open(page, [tag, { ...properties, controls: "minimal" }])).locator(".targets");
    const { x, y, width, height } = (await picture.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const [frames, tasks] = /** @type {[number[], number[]]} */ ([[], []]);
    for (const presses of zooms) {
      for (const key of ["0", ...list(presses, () => "+")]) await picture.press(key);
      await page.mouse.move(x + width / 2, y + height / 2);
      const activity = await trace(page, async () => {
        await page.mouse.down();
        for (let frame = 0; frame < 90; frame++) {
          await page.mouse.move(x + width / 2 + 150 * Math.sin(frame / 9), y + height / 2 + 100 * Math.cos(frame / 9));
        }
        await page.mouse.up();
      });
      frames.push(...activity.frames);
      tasks.push(...activity.tasks);
    }
    const most = quantile(frames, 0.95);
    const figure = `median ${ms(median(frames))}, 95% under ${ms(most)}; longest task ${ms(Math.max(...tasks))}`;
    report(`a frame of panning, ${name}`, figure, within(most, 8));
  });

/** @type {(name: string, puzzle: Puzzle, start: (element: Locator) => Promise<unknown>) => Promise<void>} */
const longestTask = (name, puzzle, start) =>
  inNewBrowser(async (page) => {
    const element = await open(page, puzzle);
    const { tasks } = await trace(page, () => start(element).then(() => page.waitForTimeout(4000)));
    report(`the longest task while ${name}`, ms(Math.max(...tasks)), within(Math.max(...tasks), 50));
  });

/** @type {(name: string, puzzle: Puzzle, button: string) => Promise<void>} */
const pressing = (name, puzzle, button) =>
  longestTask(name, puzzle, (element) => element.getByRole("button", { name: button }).click());

/** @type {(name: string, puzzle: Puzzle) => Promise<void>} */
const playing = (name, [tag, properties]) =>
  longestTask(`playing ${name}`, [tag, { ...properties, mode: "watch" }], async (element) => {
    await element.locator(".player select").selectOption("64");
    await element.locator(".targets").press("k");
  });

/** @type {(name: string, puzzle: Puzzle) => Promise<void>} */
const seek = (name, [tag, properties]) =>
  inNewBrowser(async (page) => {
    const element = await open(page, [tag, { ...properties, mode: "watch" }]);
    const steps = Number(await element.locator('[type="range"]').getAttribute("max"));
    /** @type {(element: PuzzleElement, step: number) => Promise<number>} */
    const goTo = async (element, step) => {
      const began = performance.now();
      await Object.assign(element, { step }).updateComplete;
      return performance.now() - began;
    };
    const roll = dice(5);
    const each = [];
    for (const step of [steps, ...list(60, () => roll(steps))]) each.push(await element.evaluate(goTo, step));
    const figure = `${steps.toLocaleString("en")} steps: median ${ms(median(each))}, slowest ${ms(Math.max(...each))}`;
    report(`seeking and drawing a step, ${name}`, figure, within(Math.max(...each), 50));
  });

/** @type {(edges: Uint32Array) => Puzzle} */
const roster = (edges) => ["two-trips", { pairs: asText(edges) }];
/** @type {(n: number) => Puzzle} */
const board = (n) => ["tromino-board", { n, hole: "3,4" }];
/** @type {Puzzle} */
const longHand = [
  "domino-chain",
  { maxPips: 21, supply: "unlimited", bones: asText(tangled(22, 1000), (a, b) => `${a}-${b}`) },
];
const crowd = roster(splittable(2000, 6000));

await firstPicture();
await pan("n = 26", board(26), [2, 12, 18, 20, 22]);
await pan("2,000 people, 6,000 pairs", crowd, [1, 2, 3]);
await seek("n = 12", board(12));
await seek("2,000 people", crowd);
await seek("1,000 bones", longHand);
await playing("n = 12", board(12));
await playing("2,000 people", crowd);
await playing("1,000 bones", longHand);
for (const [people, pairs] of /** @type {const} */ ([
  [200, 2000],
  [2000, 20_000],
  [20_000, 100_000],
])) {
  const name = `${people.toLocaleString("en")} people`;
  await pressing(`leaving home, ${name}`, roster(tangled(people, pairs)), "Fewest home");
  await pressing(`finding trips, ${name}`, roster(tangled(people, pairs)), "Fewest trips");
}
await pressing("counting 13 x 100", ["tromino-board", { rows: 13, cols: 100, hole: "0,0" }], "Count the tilings");
close();
