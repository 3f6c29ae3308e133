// A page with one element, on a slow link and a slow processor.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { root } from "../shell.js";
import { median, ms, report, within } from "./measure.js";

/** Lighthouse's "slow 4G": 1.6 Mbit/s down and 150 ms for a round trip. The rates are in bytes a second. */
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

/** @type {[tag: string, file: string, target?: number][]} */
const PAGES = [
  ["tromino-board", "tromino-board.js", 1800],
  ["domino-chain", "domino-chain.js"],
  ["two-trips", "two-trips.js"],
  ["tromino-board", "embed.js"],
];

/** @type {Map<string, Buffer>} */
const bodies = new Map();
for (const [at, [tag, file]] of PAGES.entries()) {
  bodies.set(`/${file}`, gzipSync(readFileSync(join(root, "dist", file))));
  bodies.set(`/${at}.html`, gzipSync(`<!doctype html><script src="${file}"></script><${tag}></${tag}>`));
}
const server = createServer(({ url = "" }, response) => {
  const body = bodies.get(url);
  const type = url.endsWith(".js") ? "text/javascript" : "text/html";
  if (body) response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  else response.writeHead(404).end();
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** In the page. The element's first event comes once it has drawn its answer, so this waits for that frame to end. */
function noteAnswer() {
  const note = () => Reflect.set(window, "answerAt", performance.now());
  addEventListener("triptych-change", () => requestAnimationFrame(() => setTimeout(note)), { once: true });
}

/**
 * From the start of navigation, in a new browser.
 * @param {string} path
 * @returns {Promise<number>}
 */
async function firstAnswer(path) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(noteAnswer);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    // The browser is still busy starting.
    await page.waitForTimeout(500);
    await page.goto(`http://127.0.0.1:${port}/${path}`);
    const noted = await page.waitForFunction(() => Reflect.get(window, "answerAt"), null, { polling: 500 });
    return await noted.jsonValue();
  } finally {
    await browser.close();
  }
}

for (const [at, [tag, file, target]] of PAGES.entries()) {
  const each = [];
  for (let round = 0; round < 5; round++) each.push(await firstAnswer(`${at}.html`));
  const figure = `median ${ms(median(each))}, slowest ${ms(Math.max(...each))}`;
  report(`first answer, <${tag}> from ${file}`, figure, target ? within(median(each), target) : undefined);
}
server.close();
