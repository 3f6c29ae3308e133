// Choosing a language: by `lang` in someone's page, and by the browser or the switch in ours.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeState, renderSVG, solveTrips } from "../../../dist/node.js";
import { catalogueOf, localeScript } from "../../scripts/locales.js";
import { root } from "../../scripts/shell.js";
import { expect, Puzzle, test } from "./fixtures.js";
import { recordCanvasText } from "./pseudo-language.js";

test.use({ actionTimeout: 10_000 });

const WORDS = { en: catalogueOf("en"), es: catalogueOf("es") };
const { es } = WORDS;
const HOMEWORK = makeState({ puzzle: "dominoes", bones: "1-2 2-3", mode: "play", withoutSolution: true });

async function expectIn(code, element) {
  await expect(element.locator("[part=frame]").first()).toHaveAttribute("lang", code);
  const isChallenge = await element.evaluate(({ localName }) => localName === "code-challenge");
  await expect(element).toContainText(WORDS[code][isChallenge ? "challenge-run" : "elements-undo"]);
}

const setLang = (locator, lang) => locator.evaluate((element, lang) => element.setAttribute("lang", lang), lang);
const press = (page, selector) => page.locator(selector).dispatchEvent("click");
const plain = (kind, attributes = "") => `<${kind} mode="play" style="height: 170px" ${attributes}></${kind}>`;

async function openPage(page, dist, body) {
  await page.route(`${dist}own.html`, (route) => route.fulfill({ body, contentType: "text/html; charset=utf-8" }));
  await page.goto(`${dist}own.html`);
}

test("elements of several scripts follow the nearest lang, and a locale that comes late", async ({ page, dist }) => {
  await openPage(
    page,
    dist,
    `<!doctype html><html lang="es-MX"><script src="domino-chain.js"></script><script src="tromino-board.js"></script>
    ${plain("domino-chain", 'id="outer"')} ${plain("domino-chain", 'id="french" lang="fr" task="Posez-les."')}
    <div id="host"><template shadowrootmode="open"><p>${plain("tromino-board")}</p></template></div>`,
  );
  const [outer, french, inner] = ["#outer", "#french", "tromino-board"].map((selector) => page.locator(selector));
  for (const element of [outer, french, inner]) await expectIn("en", element);
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();
  await page.addScriptTag({ url: "locales/es.js" });
  expect(await globals()).toEqual(before);
  await expectIn("es", outer);
  await expectIn("es", inner);
  await expectIn("en", french);
  await expect(french.locator("#task")).toHaveAttribute("lang", "fr");

  await setLang(page.locator("#host"), "en-US");
  await expectIn("en", inner);
  await setLang(page.locator("#host > p"), "ES");
  await expectIn("es", inner);
  await setLang(page.locator("html"), "");
  await expectIn("en", outer);
  await setLang(french, "es-419");
  await expectIn("es", french);
  await outer.evaluate((element) => document.querySelector("#host").shadowRoot.firstChild.append(element));
  await expectIn("es", outer);
});

test("pictures, exports and files follow the element, and the functions stay English", async ({ page, dist }) => {
  await recordCanvasText(page);
  await openPage(
    page,
    dist,
    `<!doctype html><html lang="en"><script src="locales/es.js"></script><script src="embed.js"></script>
    <two-trips pairs="1-2 2-3 3-1"></two-trips>`,
  );
  const puzzle = await new Puzzle(page.locator("two-trips")).ready();
  const pictures = () =>
    puzzle.element.evaluate(async (element) => {
      await element.updateComplete;
      const canvas = element.shadowRoot.querySelector("canvas");
      const words = ({ drawn }) => drawn.map(({ text }) => text).join();
      const targets = element.shadowRoot.querySelector(".targets");
      const spoken = {
        picture: canvas.ariaLabel,
        list: targets.ariaLabel,
        target: targets.querySelector("div").ariaLabel,
      };
      await element.toPNG();
      return {
        ...spoken,
        canvas: words(canvas),
        png: words(window.lastDrawnOn),
        svg: element.toSVG(),
        tikz: element.toTikZ(),
      };
    });
  const english = await pictures();
  await setLang(puzzle.element, "es");
  const spanish = await pictures();
  expect(Object.keys(english).filter((name) => english[name] === spanish[name])).toEqual([]);
  // The pointer makes the session draw outside of any update.
  await puzzle.picture.evaluate((surface) => {
    for (const type of ["pointercancel", "pointerdown"]) surface.dispatchEvent(new PointerEvent(type));
  });
  expect((await pictures()).canvas).toBe(spanish.canvas);

  const heard = (type, properties) =>
    puzzle.element.evaluate(
      (element, [type, properties]) =>
        new Promise((resolve) => {
          const listener = ({ detail }) =>
            resolve(detail.error?.message ?? [Triptych.renderSVG(detail.state), element.result.reason.message]);
          element.addEventListener(type, listener, { once: true });
          Object.assign(element, properties);
        }),
      [type, properties],
    );
  const answers = await heard("triptych-change", { pairs: "1-2 2-3" });
  expect(answers).toEqual([renderSVG(await puzzle.get("state")), solveTrips("1-2 2-3").reason.message]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    puzzle.button(es["trips-download-csv"]).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`${es["trips-csv-name"]},${es["trips-csv-trip"]}`);

  const message = await heard("triptych-error", { pairs: "{(1,2),(2" });
  expect(() => solveTrips("{(1,2),(2")).toThrow(message);
  const shown = await puzzle.part("error").textContent();
  await setLang(puzzle.element, "en");
  await expect(puzzle.part("error")).not.toHaveText(shown);
});

test("the groups' file is read back in Spanish, with its rules", async ({ page, embed }) => {
  const roster = "Name,Keep apart from,Keep with\nAna,Luis,Eva\nLuis,Sara,\nEva,,\nSara,,";
  const puzzle = await embed(
    `<script src="locales/es.js"></script><two-trips lang="es" trips="2" pairs="${roster}"></two-trips>`,
  );
  await puzzle.element.getByText(es["groups-with-rules"], { exact: true }).click();
  const save = async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      puzzle.button(es["trips-download-csv"]).click(),
    ]);
    return readFileSync(await download.path(), "utf8");
  };
  const rulesIn = (file) =>
    file
      .split("\r\n")
      .map((row) => row.split(",").toSpliced(1, 1).join())
      .sort();
  const file = await save();
  expect(file).toContain(es["groups-column-apart"]);
  await puzzle.set({ pairs: file });
  expect(await puzzle.get("error")).toBeNull();
  expect(rulesIn(await save())).toEqual(rulesIn(file));
});

test("a challenge follows too, and a missing entry is English", async ({ page, embed }) => {
  const { "challenge-save": _, ...lacking } = es;
  await page.route("**/locales/es.js", (route) =>
    route.fulfill({ body: localeScript("es", lacking), contentType: "text/javascript; charset=utf-8" }),
  );
  await embed(
    `<script src="challenge.js"></script><script src="locales/es.js"></script><code-challenge lang="es" puzzle="trips"></code-challenge>`,
  );
  const challenge = page.locator("code-challenge");
  await expectIn("es", challenge);
  await expect(challenge.getByRole("button", { name: WORDS.en["challenge-save"] })).toBeVisible();
  expect(await challenge.evaluate(({ code }) => code)).toContain(es["challenge-starter-comment"]);
  const { message } = await challenge.evaluate((element) => element.run());
  const reason = challenge.locator(".verdict > p").nth(1);
  await expect(reason).not.toHaveText(message);
  await expect(challenge.locator("two-trips [part=frame]")).toHaveAttribute("lang", "es");
  await setLang(challenge, "en");
  await expect(reason).toHaveText(message);
  await expect(challenge.locator("two-trips [part=frame]")).toHaveAttribute("lang", "en");
});

test("the ES module takes the locale", async ({ page, dist }) => {
  // Lit's own modules are served from where npm put them.
  await page.route("**/npm/**", (route) =>
    route.fulfill({ path: join(root, "node_modules", route.request().url().split("/npm/")[1]) }),
  );
  const imports = {
    lit: "/npm/lit/index.js",
    "lit/": "/npm/lit/",
    "lit-html": "/npm/lit-html/lit-html.js",
    "lit-html/": "/npm/lit-html/",
  };
  Object.assign(imports, {
    "lit-element/": "/npm/lit-element/",
    "@lit/reactive-element": "/npm/@lit/reactive-element/reactive-element.js",
  });
  await openPage(
    page,
    dist,
    `<!doctype html><html lang="es"><script type="importmap">${JSON.stringify({ imports })}</script>
    <script type="module">import "./elements.js"; import "./locales/es.js";</script>${plain("domino-chain")}`,
  );
  await expectIn("es", page.locator("domino-chain"));
});

test("the switch loads Spanish only when asked, keeps the work, and is remembered", async ({ page, playground }) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("/locales/") && asked.push(request.url()));
  const puzzle = await playground("two-trips", { pairs: "Ana-Luis Luis-Eva", mode: "play" });
  await puzzle.click(/^Ana/);
  const state = await puzzle.get("state");
  await press(page, "#worksheet-button");
  const figure = page.locator(".paper svg").first();
  const description = await figure.textContent();
  expect(asked).toEqual([]);

  const list = page.locator("#language");
  await page.route("**/locales/es.js", (route) => route.abort(), { times: 1 });
  await list.selectOption({ label: "Español" });
  await expect(page.locator("#notice")).toContainText("Español could not be loaded");
  await expect(list).toHaveValue("en");

  await list.selectOption("es");
  await expect(page).toHaveTitle(es["app-title"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(page.locator("#notice")).toHaveText("");
  await expect(page.locator("#worksheet h2")).toHaveText(es["app-worksheet"]);
  await expect(figure).not.toHaveText(description);
  await expect(page.locator("#tools a")).toHaveAttribute("href", "es/lesson.html");
  await press(page, "#worksheet-button");
  await expectIn("es", puzzle.element);
  expect(await puzzle.get("state")).toBe(state);

  await page.reload();
  await expectIn("es", puzzle.element);
  await list.selectOption("en");
  await expectIn("en", puzzle.element);
  await expect(page.locator("#tools a")).toHaveAttribute("href", "lesson.html");
});

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("numbers are written as in Mexico", async ({ page, dist }) => {
    await page.goto(`${dist}site/#${makeState({ puzzle: "trominoes", n: 8 })}`);
    await expect(page.locator("main tromino-board").locator("[part=answer]")).toContainText("21,845 piezas");
  });

  /** Saves the single file, and opens it. */
  async function expectSavedInSpanish(page) {
    const save = page.locator("dialog button", { hasText: es["app-share-save-file"] });
    const [download] = await Promise.all([page.waitForEvent("download"), save.dispatchEvent("click")]);
    const path = test.info().outputPath("saved.html");
    await download.saveAs(path);
    await page.goto(pathToFileURL(path).href);
    await expectIn("es", page.locator("domino-chain"));
    await expect(page.locator(".hand-in")).toContainText(es["embed-copy"]);
  }

  const state = makeState({ puzzle: "dominoes", bones: "1-2 2-3", mode: "play" });

  test("offline.html is Spanish from disk, and switches with storage blocked", async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    });
    await page.goto(`${pathToFileURL(join(root, "dist/offline.html"))}#${state}`);
    await expectIn("es", page.locator("domino-chain"));
    for (const code of ["en", "es"]) {
      await page.locator("#language").selectOption(code);
      await expectIn(code, page.locator("domino-chain"));
    }
    await press(page, "#share-button");
    await expectSavedInSpanish(page);
  });

  test("snippets and the file carry the sharer's language, and a link leaves it to the reader", async ({
    page,
    dist,
  }) => {
    await page.goto(`${dist}site/#${state}`);
    await expectIn("es", page.locator("domino-chain"));
    await press(page, "#share-button");
    const [link, element, iframe] = await Promise.all(
      ["link", "element", "iframe"].map((name) =>
        page.locator(`dialog [aria-label="${es[`app-share-${name}`]}"]`).inputValue(),
      ),
    );
    expect(link).toBe(`${dist}site/#${state}`);
    await expectSavedInSpanish(page);

    const released = `<iframe id="released" src="site/embed.html#${state}"></iframe>`;
    const damaged = `<iframe id="damaged" src="site/embed.html?lang=es#${state.slice(0, -4)}"></iframe>`;
    await openPage(page, dist, `<!doctype html><html lang="en">${damaged}${released}${iframe}${element}`);
    await expectIn("en", page.frameLocator("#released").locator("domino-chain"));
    await expect(page.frameLocator("#damaged").locator("main > [role=alert]")).toContainText(/dañado/);
    await expectIn("es", page.frameLocator("iframe[title]").locator("domino-chain"));
    await page.locator("domino-chain").scrollIntoViewIfNeeded();
    await expectIn("es", page.locator("domino-chain"));

    for (const address of ["", "embed.html?controls=minimal"]) {
      await page.goto(`${dist}site/${address}#${HOMEWORK}`);
      await expectIn("es", page.locator("domino-chain"));
    }
  });
});
