// The playground in a browser that Playwright cannot drive, through as little of WebDriver as that takes.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { coloursDrawn } from "./clicks.js";
import { expect } from "./fixtures.js";
import { lesson, PUZZLES } from "./lesson.js";

/** A port on loopback that hangs up on everyone. As a browser's proxy, it keeps the browser off the network. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.unref();
}

export async function freePort() {
  const server = await deadEnd();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #address;

  static async open(port, capabilities) {
    const browser = new Browser();
    browser.#address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${browser.#address}/status`)).toPass({ timeout: 30_000 });
    const nowhere = `127.0.0.1:${(await deadEnd()).address().port}`;
    const proxy = { proxyType: "manual", httpProxy: nowhere, sslProxy: nowhere, noProxy: ["localhost", "127.0.0.1"] };
    const { sessionId } = await browser.send("/session", { capabilities: { alwaysMatch: { proxy, ...capabilities } } });
    browser.#address += `/session/${sessionId}`;
    return browser;
  }

  async send(path, body, method = "POST") {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.#address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  close() {
    return this.send("", undefined, "DELETE");
  }

  evaluate(action, ...args) {
    return this.send("/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  /** Clicks with the mouse in the middle of what `find` returns in the page. */
  async click(find, ...args) {
    const [x, y] = await this.evaluate(
      `async (...args) => {
        const found = (${find})(...args);
        found.scrollIntoView({ block: "nearest" });
        await new Promise((done) => setTimeout(done, 300));
        const { x, y, width, height } = (${find})(...args).getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }`,
      ...args,
    );
    const actions = [
      { type: "pointerMove", x, y },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    await this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}

const propertyOf = (selector, name) => document.querySelector(selector)[name];
const targetOf = (tag, name) => document.querySelector(tag).shadowRoot.querySelector(`[aria-label^="${name}"]`);
const buttonOf = (selector, name) =>
  [...document.querySelector(selector).shadowRoot.querySelectorAll("button")].find(
    (button) => button.textContent.trim() === name,
  );
const tabOf = (name) => [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === name);

/** Opens the playground from a server and from disk, and then clicks through the lesson. */
export async function tour(browser, { packed, project, served }, info) {
  const colours = `(selector) => {
    const element = document.querySelector(selector);
    element.scrollIntoView({ block: "nearest" });
    return (${coloursDrawn})(element);
  }`;
  const isDrawn = (selector) =>
    expect(async () => expect(await browser.evaluate(colours, selector)).toBeGreaterThan(10)).toPass({
      timeout: 30_000,
    });
  for (const url of [`${await served(packed.dist)}site/`, pathToFileURL(`${packed.dist}/offline.html`).href]) {
    await browser.send("/url", { url });
    for (const { tag, tab } of PUZZLES) {
      const selector = `main ${tag}`;
      await browser.click(tabOf, tab);
      await isDrawn(selector);
      expect(await browser.evaluate(propertyOf, selector, "result")).toMatchObject({ possible: true });
      const picture = await browser.send("/screenshot", undefined, "GET");
      writeFileSync(info.outputPath(`${tag}.png`), picture, "base64");
      for (const mode of ["Watch", "Play"]) {
        await browser.click(buttonOf, selector, mode);
        await expect.poll(() => browser.evaluate(propertyOf, selector, "mode")).toBe(mode.toLowerCase());
        await isDrawn(selector);
      }
    }
  }

  project.write({ "lesson.html": `<!doctype html><script src="embed.js"></script>${lesson()}` });
  await browser.send("/url", { url: `${await served()}lesson.html` });
  for (const { tag, edit, property, edited } of PUZZLES) {
    await isDrawn(tag);
    for (const name of edit) await browser.click(targetOf, tag, name);
    await expect.poll(() => browser.evaluate(propertyOf, tag, property)).toMatch(edited);
    expect(await browser.evaluate(async (tag) => (await document.querySelector(tag).toPNG()).type, tag)).toBe(
      "image/png",
    );
  }
}
