// The ways in which a page may be served, framed and styled. The real site generators are in ../hosts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { clickAll, edit, editAll, shown } from "../hosts/clicks.js";
import { lesson, markup, PUZZLES } from "../hosts/lesson.js";
import { EXPORTS } from "../packaging/promised.js";
import { test as base, expect } from "./fixtures.js";

const [DOMINOES, , TROMINOES] = PUZZLES;
const onDisk = (path) => pathToFileURL(join(root, "dist", path)).href;

const test = base.extend({
  /** Opens a page that has nothing but this HTML, on an origin other than that of dist/. Other pages may lie beside it. */
  elsewhere: async ({ page }, use, info) => {
    const { address, close } = await serve(info.outputPath());
    await use(async (index, others = {}) => {
      for (const [name, html] of Object.entries({ index, ...others })) {
        writeFileSync(info.outputPath(`${name}.html`), `<!doctype html>${html}`);
      }
      await page.goto(address);
    });
    close();
  },
});

async function showsEveryTab(scope) {
  for (const { tag, tab } of PUZZLES) {
    await scope.getByRole("tab", { name: tab }).click();
    const puzzle = await shown(scope, `main ${tag}`);
    expect(await puzzle.get("result")).toMatchObject({ possible: true });
  }
}

test.describe("loading", () => {
  test("embed.js works from disk, and offers the promised names", async ({ page }, info) => {
    const file = info.outputPath("lesson.html");
    writeFileSync(file, `<!doctype html>${lesson()}<script src="${onDisk("embed.js")}"></script>`);
    await page.goto(pathToFileURL(file).href);
    await editAll(page);
    expect(await page.evaluate(() => Object.keys(Triptych).sort())).toEqual(EXPORTS);
    expect(await page.evaluate(() => Triptych.fewestNeeded("1-2 3-4"))).toBe(1);
  });

  test("offline.html works from disk, and asks for no other file", async ({ page }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(onDisk("offline.html"));
    await showsEveryTab(page);
    expect(asked.filter((url) => !/^(blob|data):/.test(url))).toEqual([onDisk("offline.html")]);
  });

  test("the site stays within its sub-path, and takes wasm of any MIME type", async ({ page, dist }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
    );
    await page.goto(`${dist}site/`);
    await showsEveryTab(page);
    expect(asked.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
    expect(asked.filter((url) => !url.startsWith(`${dist}site/`))).toEqual([]);
  });

  test("the site says so if its wasm is missing", async ({ page, dist }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(`${dist}site/`);
    await expect(page.locator("main domino-chain").getByRole("alert")).toContainText(/\.wasm.*404/);
  });

  test("embed.js comes from a second origin that sends no CORS header", async ({ page, dist, elsewhere }) => {
    await elsewhere(`${lesson()}<script defer src="${dist}embed.js"></script>`);
    await editAll(page);
  });

  test("in the head, and again in the body, embed.js leaves one set of tags and functions", async ({ page, embed }) => {
    await embed(`${lesson()}<script src="embed.js"></script>`);
    const [dominoes] = await editAll(page);
    await dominoes.set({ bones: "1-" });
    expect(await dominoes.element.evaluate(({ error }) => error instanceof Triptych.PuzzleError)).toBe(true);
    expect(await page.evaluate(() => Triptych.fewestNeeded("1-2 3-4"))).toBe(1);
  });

  test("embed.js adds only its own global name", async ({ page, dist, elsewhere }) => {
    await elsewhere("<p>");
    const names = () => page.evaluate(() => Object.keys(window).filter((name) => !/^(lit|reactiveElement)/.test(name)));
    const before = await names();
    await page.addScriptTag({ url: `${dist}embed.js` });
    expect((await names()).filter((name) => !before.includes(name))).toEqual(["Triptych"]);
  });
});

test.describe("in a sandboxed frame", () => {
  const frame = (attributes) => `<iframe sandbox="allow-scripts" width="1100" height="680" ${attributes}></iframe>`;

  test("the elements work, and show the text that they may not copy", async ({ page, dist, elsewhere }) => {
    const inner = `<script src="${dist}embed.js"></script>${lesson()}`;
    await elsewhere(frame('src="inner.html"'), { inner });
    const [dominoes] = await editAll(page.frameLocator("iframe"));
    await dominoes.button("Copy the chain").click();
    await expect(dominoes.element.getByLabel("Text to copy")).toHaveValue(/^(\d-\d ){3}\d-\d$/);
  });

  test("the playground works without storage", async ({ page, dist, elsewhere }) => {
    await elsewhere(frame(`src="${dist}offline.html"`));
    await showsEveryTab(page.frameLocator("iframe"));
  });
});

test.describe("under a strict content security policy", () => {
  const policy = (scripts) => ({
    "content-security-policy": `default-src 'none'; script-src ${scripts}; require-trusted-types-for 'script'`,
  });

  test("'wasm-unsafe-eval' is all that the elements need", async ({ page, embed }) => {
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
    });
    await embed(lesson(), policy("'self' 'wasm-unsafe-eval'"));
    for (const puzzle of await editAll(page)) {
      for (const mode of ["watch", "play"]) await puzzle.set({ mode });
      expect(await puzzle.element.evaluate(async (element) => (await element.toPNG()).type)).toBe("image/png");
    }
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });

  test("without it, each says why and shows its children", async ({ page, embed }) => {
    await embed(
      PUZZLES.map(({ tag }) => `<${tag}><svg height="900"></svg><p>A figure of ${tag}</p></${tag}>`).join(""),
      policy("'self'"),
    );
    for (const { tag } of PUZZLES) {
      const element = page.locator(tag);
      await element.scrollIntoViewIfNeeded();
      await expect(element.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
      const end = element.getByText(`A figure of ${tag}`);
      await end.scrollIntoViewIfNeeded();
      await expect(end).toBeInViewport();
      await expect(element.getByRole("img", { name: /loading/ })).toHaveCount(0);
    }
  });
});

test.describe("in the host's style", () => {
  for (const [name, style] of [
    ["shrunk by a transform", "transform: scale(0.6); transform-origin: 0 0"],
    ["enlarged by zoom", "zoom: 1.25"],
  ]) {
    test(`clicks land in a parent that is ${name}`, async ({ page, embed }) => {
      await embed(`<div style="width: 900px; ${style}">${lesson()}</div>`);
      await editAll(page);
    });
  }

  test("the canvas has a pixel for each that a scaled parent shows", async ({ embed }) => {
    const { canvas } = await embed(
      `<div style="width: 800px; scale: 1.5; transform-origin: 0 0">${markup(DOMINOES)}</div>`,
    ).then((puzzle) => puzzle.ready());
    expect(await canvas.evaluate(({ width }) => width)).toBeCloseTo((await canvas.boundingBox()).width, -1);
  });

  test("a 62.5% root font, and text styles that inherit, move nothing", async ({ page, embed }) => {
    await embed(lesson());
    for (const { tag } of PUZZLES) await shown(page, tag);
    const boxes = () =>
      page
        .locator('[part~="button"], [part~="answer"], canvas')
        .evaluateAll((parts) =>
          parts.map(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
            [offsetLeft, offsetTop, offsetWidth, offsetHeight].join(),
          ),
        );
    const before = await boxes();
    await page.addStyleTag({
      content: `html { font-size: 62.5% } body { font: italic bold 42px / 3 serif; text-align: center; direction: rtl;
        text-transform: uppercase; letter-spacing: 3px; word-spacing: 9px; white-space: nowrap; text-indent: 2em }`,
    });
    expect(await boxes()).toEqual(before);
  });

  test("an element has room in a flex row, a table cell and a float", async ({ page, embed }) => {
    const one = markup(TROMINOES);
    await embed(
      `<div style="display: flex">${one}</div><table><td>${one}</table><div style="float: left">${one}</div>`,
    );
    for (const element of await page.locator(TROMINOES.tag).all()) {
      expect((await element.boundingBox()).width).toBeGreaterThanOrEqual(280);
    }
  });
});

test.describe("manners", () => {
  /** Presses each key, and returns those that the page's own shortcuts would have seen. */
  async function reachingHost(page, keys) {
    await page.evaluate(() => {
      window.reached = [];
      document.onkeydown = ({ key }) => void window.reached.push(key);
    });
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => window.reached);
  }

  test("keys that an element uses stop there, and the others go on", async ({ page, embed }) => {
    await embed(lesson());
    for (const { tag } of PUZZLES) {
      const puzzle = await shown(page, tag);
      const state = await puzzle.get("state");
      await puzzle.field.focus();
      const typed = ["s", "/", "ArrowLeft", "ArrowRight", "PageDown"];
      expect(await reachingHost(page, typed)).toEqual(["PageDown"]);
      for (const mode of ["solve", "watch", "play"]) {
        await puzzle.set({ state, mode });
        await puzzle.picture.focus();
        const pressed = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "Home", " ", "PageUp", "PageDown", "F2"];
        expect(await reachingHost(page, pressed), `${tag} in ${mode} mode`).toEqual(["PageUp", "PageDown", "F2"]);
      }
      await expect(puzzle.element).toHaveAttribute("data-lm-suppress-shortcuts", "true");
      await expect(puzzle.element).toHaveAttribute("data-prevent-swipe");
    }
  });

  test("no element takes the focus or scrolls the page as it starts", async ({ page, embed }) => {
    await embed(`<input autofocus><div style="height: 2000px"></div>${lesson()}${lesson('mode="play"')}`);
    await page.evaluate(async () => {
      await Triptych.init();
      for (const element of document.querySelectorAll("div ~ *")) await (element.state && element.updateComplete);
    });
    await expect(page.locator("[part=panel]")).toHaveCount(6);
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["INPUT", 0]);
  });

  test("the plain wheel scrolls the page, and with Control it zooms the picture", async ({ page, embed }) => {
    const board = await embed('<tromino-board n="6"></tromino-board><div style="height: 2000px"></div>');
    await (await board.ready()).picture.hover();
    await page.mouse.wheel(0, 60);
    await page.waitForFunction(() => scrollY === 60);
    await expect(board.button("Fit")).toBeDisabled();
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -60);
    await expect(board.button("Fit")).toBeEnabled();
    expect(await page.evaluate(() => scrollY)).toBe(60);
  });

  test("the host's address, history, storage and form are untouched", async ({ page, embed }) => {
    await embed(`<form action="sent.html">${lesson()}<button>Send</button></form>`);
    const traces = () =>
      page.evaluate(() => [location.href, history.length, localStorage.length, sessionStorage.length]);
    const before = await traces();
    for (const puzzle of PUZZLES) {
      const edited = await edit(page, puzzle);
      await edited.field.press("Enter");
      await edited.button("Play").click();
      await clickAll(edited, puzzle.move);
    }
    expect(await traces()).toEqual(before);
  });
});
