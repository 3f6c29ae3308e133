// Share's first view, and its QR code as another library reads it from a screenshot.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import jsQR from "jsqr";
import { root } from "../../scripts/shell.js";
import { axeFindings, expect, test, unfold } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const code = (page) => page.getByRole("img", { name: "QR code" });
const link = (page) => page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

/** The text, and the white margin around the code in modules. */
async function scan(image) {
  const png = (await image.screenshot()).toString("base64");
  const { grey, width, height } = await image.page().evaluate(async (png) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const green = context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return { width, height, grey: btoa(Array.from(green, (byte) => String.fromCharCode(byte)).join("")) };
  }, png);
  const shades = Buffer.from(grey, "base64");
  const pixels = new Uint8ClampedArray(4 * shades.length).map((_, at) => shades[at >> 2]);
  const { data, version, location } = jsQR(pixels, width, height, { inversionAttempts: "dontInvert" });
  const [corner, right] = [location.topLeftCorner, location.topRightCorner];
  const module = (right.x - corner.x) / (17 + 4 * version);
  let white = 0;
  while (shades[(Math.round(corner.y) - 2 - white) * width + Math.round(corner.x + module)] === 255) white++;
  return { data, margin: Math.round((white + 1) / module) };
}

test("the code follows the link, on a dark page too, and fills the screen", async ({ page, playground }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 1280, height: 720 });
  await playground("domino-chain");
  await press(page, "Share");
  const dialog = page.locator("dialog.share");
  await expect(dialog).toContainText("a phone cannot open it");
  await expect(code(page)).toHaveCount(0);
  await page.getByLabel("Public address").pressSequentially("example.org");
  await expect(dialog.getByRole("button")).toHaveText(["Close", "Copy", "Fill the screen", "Save PNG"]);
  expect(await dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  const first = await link(page);
  expect(first).toMatch(/^https:\/\/example\.org\/#1\./);
  const small = await scan(code(page));
  expect(small.data).toBe(first);
  expect(small.margin).toBeGreaterThanOrEqual(4);

  await page.getByLabel("Set as homework").check();
  await expect(page.getByLabel("Opens in")).toHaveValue("homework");
  await unfold(page);
  await page.getByLabel("Theme", { exact: true }).selectOption("dark");
  expect(await link(page)).toContain("embed.html?theme=dark#");
  const projector = page.locator(".projector");
  for (const leave of [
    () => page.keyboard.press("Escape"),
    () => page.evaluate(() => document.exitFullscreen()),
    () => projector.getByRole("img").click(),
  ]) {
    await dialog.getByRole("button", { name: "Fill the screen" }).click();
    await page.waitForFunction(() => document.fullscreenElement);
    expect((await projector.getByRole("img").boundingBox()).height).toBe(720);
    await leave();
    await expect(projector).toBeHidden();
    await page.waitForFunction(() => !document.fullscreenElement);
    await expect(dialog).toBeVisible();
  }
  expect((await scan(code(page))).data).toBe(await link(page));
  expect(await axeFindings(page)).toEqual([]);

  await page.getByLabel("Theme", { exact: true }).selectOption("auto");
  await page.getByLabel("Set as homework").uncheck();
  expect(await link(page)).toBe(first);
});

test("a long link gets advice, and one that no code holds gets a message", async ({ page, playground }) => {
  await playground("domino-chain", { bones: "1-2" });
  await press(page, "Share");
  const dialog = page.locator("dialog.share");
  await page.getByLabel("Public address").fill("example.org/a");
  const others = (await link(page)).length - 1;
  const lengthen = (length) => page.getByLabel("Public address").fill(`example.org/${"a".repeat(length - others)}`);
  await lengthen(400);
  await expect(dialog).not.toContainText("hard to scan");
  expect((await scan(code(page))).data).toBe(await link(page));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await lengthen(2953);
  await expect(dialog).toContainText("hard to scan");
  await dialog.getByRole("button", { name: "Fill the screen" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  expect((await scan(page.locator(".projector img"))).data).toBe(await link(page));
  await page.keyboard.press("Escape");
  await lengthen(3100);
  await expect(dialog).toContainText("too long for a QR code");
  await expect(code(page)).toHaveCount(0);
});

test("on a private network the code is shown, with a note", async ({ context }) => {
  const page = await context.newPage();
  await page.route("**/*", (route) => route.fulfill({ path: join(root, "dist/offline.html") }));
  await page.goto("http://teacher-pc.local/");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("only on the same network");
  await expect(page.getByRole("button", { name: "Save as one HTML file" })).toBeVisible();
  expect((await scan(code(page))).data).toMatch(/^http:\/\/teacher-pc\.local\/#1\./);
});

test("the library is credited, and is in none of the scripts for other pages", () => {
  const has = (file) => readFileSync(join(root, "dist", file), "utf8").includes("lean-qr");
  const scripts = ["embed.js", "domino-chain.js", "two-trips.js", "tromino-board.js", "site/embed-page.js"];
  const credited = ["THIRD-PARTY-NOTICES.txt", "site/THIRD-PARTY-NOTICES.txt", "offline.html"];
  expect([...scripts, ...credited].filter(has)).toEqual(credited);
});
