// What the browser tests share. Every test fails on an uncaught error, or on a request that leaves this machine.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";

export { expect };

const TABS = { "domino-chain": "Domino chain", "two-trips": "Two trips", "tromino-board": "Tromino board" };

/** One element on a page. */
export class Puzzle {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.canvas = element.locator("canvas");
    this.picture = element.locator(".targets");
  }

  async ready() {
    await expect(this.canvas).not.toHaveAttribute("aria-label", /loading/);
    return this;
  }

  get(property) {
    return this.element.evaluate((element, name) => element[name], property);
  }

  set(properties) {
    return this.element.evaluate((element, values) => Object.assign(element, values).updateComplete, properties);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: typeof name === "string" });
  }

  part(name) {
    return this.element.locator(`[part~="${name}"]`);
  }

  /** Something on the canvas, by the name that a screen reader has for it. Only those near the focus are there. */
  target(name) {
    return this.picture.getByRole("option", { name });
  }

  async placeOf(name) {
    await this.picture.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.target(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async click(name) {
    await this.page.mouse.click(...(await this.placeOf(name)));
  }

  async tap(name) {
    await this.page.touchscreen.tap(...(await this.placeOf(name)));
  }

  /** The name of what the keyboard's cursor is on. */
  focused() {
    return this.picture.locator('[aria-selected="true"]').getAttribute("aria-label");
  }

  /** Reaches a target by arrow keys alone. The picture must have the focus. */
  async arrowTo(name) {
    await this.page.keyboard.press("Home");
    for (let presses = 0; !name.test(await this.focused()); presses++) {
      if (presses > 100) throw new Error(`the arrow keys do not reach ${name}`);
      await this.page.keyboard.press("ArrowRight");
    }
  }

  /** How many pixels of the canvas have a role's colour, such as "series-1". */
  pixels(role) {
    return this.canvas.evaluate(async (canvas, name) => {
      await new Promise(requestAnimationFrame);
      const swatch = canvas.getRootNode().querySelector(`[data-role="${name}"]`);
      const [red, green, blue] = getComputedStyle(swatch).color.match(/\d+/g).map(Number);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] === red && data[at + 1] === green && data[at + 2] === blue && data[at + 3] === 255) count++;
      }
      return count;
    }, role);
  }

  /** The details of the events of this name that the page has had. */
  events(name) {
    return this.page.evaluate(
      (wanted) => window.heard.filter(([type]) => type === wanted).map(([, detail]) => detail),
      name,
    );
  }
}

/** Presses a button or link of the playground's header, through the menu if it is in there. */
export async function openTool(page, name) {
  const tool = page.locator("header").getByText(name, { exact: true });
  if (!(await tool.isVisible())) await page.locator("#menu summary").click();
  await tool.click();
}

/** Opens every folded part of the dialog. */
export async function unfold(page) {
  await expect(page.getByRole("dialog")).toBeVisible();
  const folded = page.locator("dialog details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
}

/** Holds background work between its slices, so that it cannot end before the test acts on it. */
export async function holdWork(page) {
  const gate = await page.evaluateHandle(() => {
    const [post, held] = [MessagePort.prototype.postMessage, []];
    MessagePort.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    const step = () => held.splice(0).map((resume) => resume());
    const release = () => {
      MessagePort.prototype.postMessage = post;
      step();
    };
    return { step, release };
  });
  return { step: () => gate.evaluate((own) => own.step()), release: () => gate.evaluate((own) => own.release()) };
}

/** What axe-core finds against WCAG 2.2 AA and its own best practices. */
export async function axeFindings(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  }
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

export const test = base.extend({
  /** The address of dist/, so that the site is on a sub-path. */
  dist: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { address, close } = await serve(join(root, "dist"));
      await use(address);
      close();
    },
    { scope: "worker" },
  ],

  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && !["localhost", "127.0.0.1"].includes(hostname)) faults.push(request.url());
    });
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of [
        "triptych-change",
        "triptych-solved",
        "triptych-error",
        "triptych-judged",
        "triptych-answered",
        "triptych-point",
        "triptych-pick",
      ]) {
        addEventListener(type, ({ detail }) => window.heard.push([type, detail.error ? { ...detail.error } : detail]));
      }
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens the playground on the tab of a tag, and sets the element's properties. */
  playground: async ({ page, dist }, use) => {
    await use(async (tag, properties = {}) => {
      await page.goto(`${dist}site/`);
      await page.getByRole("tab", { name: TABS[tag] }).click();
      const puzzle = await new Puzzle(page.locator(`main ${tag}`)).ready();
      await puzzle.set(properties);
      return puzzle;
    });
  },

  /** Opens a page of someone's own that has embed.js in its head, and this HTML in its body. */
  embed: async ({ page, dist }, use) => {
    await use(async (body, headers = {}) => {
      const html = `<!doctype html><html lang="en"><title>Lesson</title><script src="embed.js"></script><body>${body}`;
      await page.route(`${dist}lesson.html`, (route) =>
        route.fulfill({ body: html, contentType: "text/html; charset=utf-8", headers }),
      );
      await page.goto(`${dist}lesson.html`);
      return new Puzzle(page.locator(Object.keys(TABS).join()).first());
    });
  },
});
