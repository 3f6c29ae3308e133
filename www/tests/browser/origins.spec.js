// No page asks anything of another origin, whatever is done on it.
import { generateHand } from "../../../dist/node.js";
import { shown } from "../hosts/clicks.js";
import { PUZZLES } from "../hosts/lesson.js";
import { expect, openTool, test } from "./fixtures.js";

async function usePlayground(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  for (const { tag, tab } of PUZZLES) {
    await page.getByRole("tab", { name: tab }).click();
    const puzzle = await shown(page, `main ${tag}`);
    for (const name of ["Watch", "Play", "Hint"]) await puzzle.button(name).click();
  }
  for (const dialog of ["Share", "New puzzle"]) {
    await press(dialog);
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
  }
  await openTool(page, "Worksheet");
  await openTool(page, "Marking");
  // A link that is handed in is read, and never followed.
  await page.getByLabel("Names and links").fill(`Ann, http://127.0.0.1:${new URL(page.url()).port}/#${state}`);
  await expect(page.getByRole("rowheader")).toHaveText("Ann");
}

const { state } = generateHand({ seed: 1 });
const PAGES = {
  "site/index.html": usePlayground,
  "offline.html": usePlayground,
  "site/embed.html": async (page) => (await shown(page, "domino-chain")).button("Hint").click(),
  "site/lesson.html": async (page) => {
    for (const { tag } of PUZZLES) await shown(page, tag);
  },
  "site/lesson-trips.html": async (page) => {
    await page.locator("code-challenge").scrollIntoViewIfNeeded();
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await expect(page.locator("code-challenge .verdict")).toBeVisible();
  },
};

for (const [path, use] of Object.entries(PAGES)) {
  test(`${path} keeps to its own origin`, async ({ page, context, dist }) => {
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    page.on("websocket", (socket) => asked.push(socket.url()));
    await page.goto(`${dist}${path}#${state}`);
    await use(page);
    // These open a connection without a request.
    await expect(page.locator("link[rel~=preconnect], link[rel~=dns-prefetch]")).toHaveCount(0);
    const origins = asked.filter((url) => !/^(data|blob):/.test(url)).map((url) => new URL(url).origin);
    expect([...new Set(origins)]).toEqual([new URL(dist).origin]);
  });
}
