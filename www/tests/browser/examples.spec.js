// The examples of the README and the docs that need a browser, as they are written there.
import { generateHand } from "../../../dist/node.js";
import { BLOCKS, example, isMarkup } from "../api/manual.js";
import { coloursDrawn, shown } from "../hosts/clicks.js";
import { expect, openTool, Puzzle, test } from "./fixtures.js";

const { state } = generateHand({ seed: 1 });

async function expectDrawn(element) {
  await element.scrollIntoViewIfNeeded();
  const puzzle = await new Puzzle(element).ready();
  expect(await puzzle.get("error")).toBeNull();
  await expect.poll(() => element.evaluate(coloursDrawn)).toBeGreaterThan(2);
}

for (const { name, text } of BLOCKS.filter(isMarkup)) {
  test(`the HTML at ${name} draws its puzzles`, async ({ page, dist }) => {
    const body = `<!doctype html>${text}${text.includes("<script") ? "" : '<script src="embed.js"></script>'}`;
    await page.route(`${dist}example.html`, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(`${dist}example.html`);
    const elements = await page.locator("body > :not(script, p, button)").all();
    expect(elements).not.toEqual([]);
    for (const element of elements) {
      await expectDrawn(element);
      const unknown = await element.evaluate((it) =>
        it
          .getAttributeNames()
          .filter((name) => !/^(data-|lang$|id$)/.test(name) && !it.constructor.observedAttributes.includes(name)),
      );
      expect(unknown).toEqual([]);
    }
  });
}

test("the README's page has all three elements and calls a function", async ({ page, dist }) => {
  const body = example("README.md", "<!doctype html>");
  await page.route(`${dist}example.html`, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${dist}example.html`);
  await expect(page.locator("body > p")).toHaveText("Extra dominoes needed: 1");
  for (const tag of ["domino-chain", "two-trips", "tromino-board"]) await expectDrawn(page.locator(tag));
});

test("the style sheet changes the accent, the height and the frame", async ({ embed }) => {
  const board = await embed(
    `<style>${example("docs/embedding.md", "tromino-board {")}</style><tromino-board></tromino-board>`,
  );
  await board.ready();
  await expect(board.element).toHaveCSS("height", "420px");
  await expect(board.part("frame")).toHaveCSS("border-top-width", "0px");
  await expect(board.element.locator('[data-role="accent"]')).toHaveCSS("color", "rgb(102, 51, 153)");
});

test("the iframe shows its state, and the listener gives it the height that it asks for", async ({
  page,
  embed,
  dist,
}) => {
  const iframe = example("docs/embedding.md", "<iframe").replace("https://example.org/triptych/", `${dist}site/`);
  const listener = example("docs/embedding.md", "addEventListener");
  await embed(
    `${iframe.replace("STATE", state)}<script>const frame = document.querySelector("iframe"); ${listener}</script>`,
  );
  const puzzle = await shown(page.frameLocator("iframe"), "domino-chain");
  expect(await Promise.all(["state", "controls", "theme"].map((name) => puzzle.get(name)))).toEqual([
    state,
    "minimal",
    "light",
  ]);
  await expect(page.locator("iframe")).not.toHaveAttribute("height", /height="(\d+)"/.exec(iframe)[1]);
  await expect(page.locator("iframe")).toHaveAttribute("height", /^\d{3}$/);
});

test("the content security policy is enough", async ({ embed }) => {
  const [header, policy] = example("docs/embedding.md", "Content-Security-Policy").trim().split(": ");
  await expectDrawn((await embed("<tromino-board></tromino-board>", { [header]: policy })).element);
});

test("the list of names and links is marked", async ({ page, playground }) => {
  await playground("domino-chain");
  await openTool(page, "Marking");
  await page
    .getByLabel("Names and links")
    .fill(example("docs/teaching.md", "Name, Link").replaceAll("1.dominoes.…", state));
  await expect(page.getByRole("rowheader")).toHaveText(["Lovelace, Ada", "Alan Turing"]);
  await expect(page.locator("tbody tr")).toHaveText([/Incomplete/, /Incomplete/]);
});
