import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onPath, root } from "../../scripts/shell.js";
import { listen, modelOf } from "../browser/challenge.js";
import { coloursDrawn } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { Browser, freePort, tour } from "./webdriver.js";

async function openFirefox(background) {
  const port = await freePort();
  await background(["geckodriver", "--port", String(port), "--websocket-port", "0"]);
  return Browser.open(port, {
    timeouts: { script: 120_000 },
    "moz:firefoxOptions": {
      binary: onPath("firefox-esr"),
      args: ["-headless", "-width=1280", "-height=900"],
      prefs: { "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false, "network.trr.mode": 5 },
    },
  });
}

test("Firefox runs the playground and the elements", async ({ packed, project, served, background }, info) => {
  const browser = await openFirefox(background);
  await tour(browser, { packed, project, served }, info).finally(() => browser.close());
});

/** In the page. `line` is the text of the marked line. */
async function runChallenge(language, code) {
  const element = document.querySelector("code-challenge:not([hidden])");
  const { verdict, message, output } = await Object.assign(element, { puzzle: "trips", language, code }).run();
  await element.updateComplete;
  return { verdict, message, output, line: element.shadowRoot.querySelector(".fault")?.textContent.trim() };
}

test("Firefox runs <code-challenge> in both languages, in a sandbox", async ({ served, background }) => {
  const browser = await openFirefox(background);
  const { seen, port, close } = await listen();
  const url = `http://127.0.0.1:${port}/`;
  const open = async (address) => {
    await browser.send("/url", { url: address });
    await browser.click(() => document.getElementById("code-button"));
    await expect.poll(() => browser.evaluate(() => document.querySelector("code-challenge") !== null)).toBe(true);
  };
  const run = (language, code) => browser.evaluate(runChallenge, language, code);
  const colours = `() => (${coloursDrawn})(document.querySelector("code-challenge").shadowRoot.querySelector(".picture"))`;
  const escapes = `const ways = [() => 1, () => fetch("${url}"), () => importScripts("${url}"), () => indexedDB.open("a"), () => parent];
    const solve = async () => (await Promise.allSettled(ways.map(async (way) => way()))).map(({ status }) => status[0]).join("")`;
  const deep =
    "import functools\n@functools.cache\ndef f(n):\n  return n and f(n - 1)\ndef solve(n, pairs): return f(500)";
  try {
    // Python is not in the tarball.
    await open(`${await served(join(root, "dist"))}site/`);
    for (const [language, code, expected] of [
      ["javascript", "const solve = () => null", { verdict: "wrong" }],
      ["javascript", modelOf("trips", "javascript"), { verdict: "passed" }],
      ["javascript", "\nlet x = (;\n// end", { verdict: "crashed", line: "let x = (;" }],
      ["javascript", "function solve(n) {\n  n.a.b;\n}", { verdict: "crashed", line: "n.a.b;" }],
      ["javascript", "function solve() {\n  for (;;);\n}", { verdict: "timed-out", line: "for (;;);" }],
      ["javascript", "const solve = () => new Promise(() => {})", { verdict: "timed-out" }],
      ["javascript", escapes, { output: "frrrr" }],
      ["python", "def solve(n, pairs): pass", { verdict: "wrong" }],
      ["python", modelOf("trips", "python"), { verdict: "passed" }],
      ["python", "def solve(n, pairs):\n  pairs[0]", { verdict: "crashed", line: "pairs[0]" }],
      ["python", "def solve(n, pairs):\n  solve(n, pairs)", { verdict: "crashed", line: "solve(n, pairs)" }],
      ["python", deep, { verdict: "wrong", output: 0 }],
      ["python", "def solve(n, pairs):\n  while True: pass", { verdict: "timed-out", line: "while True: pass" }],
    ]) {
      const found = await run(language, code);
      expect(found, `${code}\n${found.message}`).toMatchObject(expected);
    }
    await expect(async () => expect(await browser.evaluate(colours)).toBeGreaterThan(10)).toPass({ timeout: 30_000 });
    expect(seen.connections).toBe(0);
    await browser.evaluate((url) => fetch(url).then(() => {}), url);
    expect(seen.connections).toBeGreaterThan(0);

    await open(pathToFileURL(join(root, "dist/offline.html")).href);
    expect(await run("javascript", modelOf("trips", "javascript"))).toMatchObject({ verdict: "passed" });
  } finally {
    close();
    await browser.close();
  }
});
