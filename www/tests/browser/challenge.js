// Using a <code-challenge> in Playwright.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { test as base, openTool } from "./fixtures.js";

export { expect } from "./fixtures.js";

export const modelOf = (puzzle, language) =>
  readFileSync(join(root, `www/challenge/programs/${puzzle}.${language === "python" ? "py" : "js"}`), "utf8");

export class Challenge {
  constructor(element) {
    this.element = element;
    this.editor = element.locator(".cm-content");
    this.verdict = element.locator(".verdict");
    this.markedLine = element.locator(".cm-line.fault");
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** The input, the output or what was printed. */
  listing(name) {
    return this.element.getByRole("group", { name, exact: true });
  }

  code() {
    return this.element.evaluate((element) => element.code);
  }

  /** Replaces the text, as pasting would. */
  async write(text) {
    await this.editor.click();
    await this.editor.press("ControlOrMeta+a");
    await this.element.page().keyboard.insertText(text);
  }

  /** Sets properties, and gives the judgement or the error's name. */
  run(properties = {}) {
    return this.element.evaluate(
      (element, values) =>
        Object.assign(element, values)
          .run()
          .catch((error) => error.name),
      properties,
    );
  }
}

/** Serves a lesson with both scripts to every tab, and opens it. */
export async function openLesson(page, url, body, headers = {}) {
  const scripts = '<script src="/site/embed.js"></script><script src="/site/challenge.js"></script>';
  const html = `<!doctype html><html lang="en"><title>Lesson</title>${scripts}<body>${body}`;
  await page.context().route(url, (route) => route.fulfill({ body: html, contentType: "text/html", headers }));
  await page.goto(url);
  return new Challenge(page.locator("code-challenge").first());
}

/** In the playground. */
export async function openCode(page, tab = "Two trips") {
  await page.getByRole("tab", { name: tab }).click();
  await openTool(page, "Code");
  return new Challenge(page.locator("code-challenge:visible"));
}

/** A server of the test's own, which counts its connections. */
export async function listen() {
  const server = createServer((_, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end());
  const seen = { connections: 0 };
  server.on("connection", () => seen.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { seen, port: server.address().port, close: () => server.close().closeAllConnections() };
}

export const test = base.extend({
  lesson: async ({ page, dist }, use) => {
    await use((body = '<code-challenge puzzle="trips"></code-challenge>', headers = {}) =>
      openLesson(page, `${dist}lesson.html`, body, headers),
    );
  },
});
