// <code-challenge> and the playground's Code view, as a learner uses them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { example } from "../api/manual.js";
import { writeState } from "../api/write-state.js";
import { Challenge, expect, modelOf, openCode, test } from "./challenge.js";
import { axeFindings, Puzzle } from "./fixtures.js";

const SLOW = { timeout: 50_000 };
const onDisk = (file) => pathToFileURL(join(root, "dist", file)).href;

/** Everyone goes on the first trip. */
const WRONG = {
  JavaScript: `function solve(people, pairs) {
  console.log("people:", people, pairs);
  return [Array.from({ length: people }, (_, i) => i + 1), []];
}`,
  Python: `def solve(people, pairs):
    print("people:", people, [list(pair) for pair in pairs])
    return range(1, people + 1), ()`,
};

for (const [name, wrong] of Object.entries(WRONG)) {
  const language = name.toLowerCase();
  test(`${name}: a wrong program, then a right one; every model passes and every starter fails`, async ({
    page,
    dist,
  }) => {
    test.slow();
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(`${dist}site/`);
    await new Puzzle(page.locator("domino-chain")).ready();
    expect(asked.filter((url) => /challenge|python/.test(url))).toEqual([]);
    const challenge = await openCode(page);
    await expect(challenge.editor).toContainText("function solve(people, pairs)");
    expect(asked.filter((url) => /python/.test(url))).toEqual([]);

    await challenge.button(name).click();
    await challenge.write(wrong);
    await challenge.button("Run").click();
    await expect(challenge.verdict).toContainText(/Wrong answer.*both are on the first trip/s, SLOW);
    await expect(challenge.listing("Input")).toHaveText(/^solve\(2, \[.[12], [12].\]\)$/);
    await expect(challenge.listing("Returned")).toHaveText("[[1, 2], []]");
    await expect(challenge.listing("Printed for this input")).toHaveText(/^people: 2 \[\[[12], [12]\]\]\n$/);
    const picture = await new Puzzle(challenge.element.locator("two-trips")).ready();
    await expect(challenge.element.getByText("shows the right answer")).toBeHidden();
    await expect.poll(() => picture.pixels("alert")).toBeGreaterThan(0);
    const pairs = await picture.get("pairs");
    await challenge.button(/^Watch the right method/).click();
    await picture.button("Last step").click();
    expect([await picture.get("mode"), await picture.get("pairs")]).toEqual(["watch", pairs]);
    await expect.poll(() => picture.pixels("series-2")).toBeGreaterThan(0);

    await challenge.write(modelOf("trips", language));
    await expect(challenge.element.getByText("You have changed the code")).toBeVisible();
    await challenge.editor.press("ControlOrMeta+Enter");
    await expect(challenge.verdict).toContainText(/Correct\s*The program passed all/, SLOW);
    expect((await picture.events("triptych-judged")).map(({ verdict }) => verdict)).toEqual(["wrong", "passed"]);
    expect(asked.filter((url) => /python\//.test(url))).toHaveLength(name === "Python" ? 5 : 0);

    await challenge.button("Start again").click();
    for (const puzzle of ["trips", "dominoes", "trominoes"]) {
      expect((await challenge.run({ puzzle })).verdict, puzzle).toBe("wrong");
      const solution = challenge.element.locator(".solution pre");
      await expect(solution).toBeHidden();
      const code = await solution.textContent();
      expect(code).toBe(modelOf(puzzle, language));
      if (puzzle !== "trips") expect((await challenge.run({ code })).verdict, puzzle).toBe("passed");
    }
  });
}

/** Each has the message that it gives, and the text of the line that is marked. */
async function expectCrashes(challenge, language, programs) {
  for (const [code, message, line] of programs) {
    const judgement = await challenge.run({ language, code });
    expect([judgement.verdict, judgement.message], code).toEqual(["crashed", expect.stringMatching(message)]);
    await expect(challenge.markedLine, code).toHaveText(line ? [line] : []);
  }
}

test("a JavaScript exception is marked on the learner's own line", async ({ lesson, page }) => {
  const challenge = await lesson();
  await expectCrashes(challenge, "javascript", [
    ["function solve() {\n  let x = (;\n}", /: SyntaxError: Unexpected token/, "let x = (;"],
    ["function solve() {\n}\n} // stray\n\nlet a;", /SyntaxError/, "} // stray"],
    ["function solve() {\n  if (true) {\n} // last\n", /SyntaxError/, "} // last"],
    ["\nconst solve = () => solve();", /call stack/, "const solve = () => solve();"],
    ["function solver() {}", /no function named solve/],
    ["function solve() { throw '<img src=x>' }", /<img src=x>/],
    [
      "const at = (list) =>\n  list.reduce(Math.max);\nasync function solve(n, pairs) {\n  for (;;) at(pairs);\n}",
      /TypeError/,
      "list.reduce(Math.max);",
    ],
  ]);
  await expect(challenge.element.getByText("shows the right answer")).toBeVisible();
  await challenge.button("Go to line 2").click();
  await page.keyboard.type(" // here");
  expect(await challenge.code()).toContain("max); // here\n");
  await expect(challenge.markedLine).toHaveCount(0);
});

test("Python runs as students write it, and its exceptions are marked", { tag: "@slow" }, async ({ page, dist }) => {
  test.slow();
  // The page and the policy are those of the docs.
  const headers = Object.fromEntries([
    example("docs/programs.md", "Content-Security-Policy")
      .trim()
      .split(/: (.*)/),
  ]);
  const body = `<!doctype html>${example("docs/programs.md", "<script")}`;
  await page.route("**/own.html", (route) => route.fulfill({ body, contentType: "text/html", headers }));
  await page.goto(`${dist}site/own.html`);
  const challenge = new Challenge(page.locator("code-challenge"));
  await expect(challenge.element.locator(".cm-scroller")).toHaveCSS("display", "flex");
  const code = `import sys
from dataclasses import dataclass
from functools import cache

@dataclass
class Person:
    others: list

trip = {}

def solve(n, pairs):
    assert not trip and all(type(pair) is tuple for pair in pairs)
    people = {number: Person([]) for number in range(1, n + 1)}
    for a, b in pairs:
        people[a].others.append(b)
        people[b].others.append(a)
    def visit(a, side):
        if a in trip:
            return trip[a] == side
        trip[a] = side
        return all(visit(b, 1 - side) for b in people[a].others)
    print("visiting", n, file=sys.stderr)
    if not all(a in trip or visit(a, 0) for a in people):
        return None
    return {a for a in trip if trip[a]}, tuple(a for a in trip if not trip[a])

if __name__ == "__main__":
    input()`;
  // A second run stops the first.
  const stopped = challenge.run({ code: "while True: pass" });
  await expect(challenge.element.getByRole("progressbar", { name: "Testing" })).toBeVisible(SLOW);
  expect(await challenge.run({ code })).toMatchObject({ verdict: "passed" });
  expect(await stopped).toBe("AbortError");
  const cached = "import functools\n@functools.cache\ndef f(n):\n  return n and f(n - 1)\nraise ValueError(f(500))";
  await expectCrashes(challenge, "python", [
    ["x = 1\ndef solve(n, pairs)\n    pass", /SyntaxError: expected ':'$/, "def solve(n, pairs)"],
    ["def solve(n, pairs):\n    x = 1\n  y = 2", /IndentationError/, "y = 2"],
    ["import random\ndef solve(n, pairs):\n    random.choice(pairs)", /IndexError/, "random.choice(pairs)"],
    ["def solve(n, pairs):\n    return solve(n, pairs)", /RecursionError/, "return solve(n, pairs)"],
    ["a = []\nwhile True:\n    a.append([0] * 10**8)", /MemoryError/, "a.append([0] * 10**8)"],
    ["n = input()", /nothing to read from the keyboard/, "n = input()"],
    ["import sys\nsys.exit(3)", /SystemExit: 3/, "sys.exit(3)"],
    ["import numpy", /No module named 'numpy'$/, "import numpy"],
    ["def solver(): pass", /no function named solve/],
    [cached, /ValueError: 0/, "raise ValueError(f(500))"],
    ["def f(n):\n    return all(map(f, [n]))\nf(0)", /call stack|Recursion/, "return all(map(f, [n]))"],
  ]);
});

test("the download of Python has a progress bar, and can fail and be tried again", async ({ lesson, page }) => {
  const challenge = await lesson('<code-challenge puzzle="trips" python="elsewhere"></code-challenge>');
  const held = [];
  await page.route("**/elsewhere/*", (route) => held.push(route));
  await challenge.button("Python").click();
  await expect(challenge.element.getByRole("progressbar", { name: "Downloading Python" })).toBeVisible();
  await challenge.button("Run").click();
  await expect(challenge.button("Stop")).toBeVisible();
  await expect.poll(() => held.length).toBe(5);
  await held[0].fulfill({ status: 404 });
  await expect(challenge.element.getByRole("alert")).toContainText("Python could not be downloaded");
  await page.route("**/elsewhere/*", (route) => route.fulfill({ body: "cut short" }));
  expect(await challenge.run()).toBe("PuzzleError");
  await expect(challenge.element.getByRole("alert")).toContainText("Python could not start");
  await challenge.button("JavaScript").click();
  expect((await challenge.run()).verdict).toBe("wrong");
});

test("from disk JavaScript works, and the page says that Python cannot load", async ({ page }) => {
  await page.goto(onDisk("offline.html"));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const challenge = await openCode(page, "Domino chain");
  await challenge.button("Python").click();
  await expect(challenge.element.getByRole("alert")).toContainText("Python cannot load");
  await challenge.button("JavaScript").click();
  await challenge.button("Run").click();
  await expect(challenge.verdict).toContainText("Wrong answer");
  expect(asked.filter((url) => !/^(blob|data):/.test(url))).toEqual([]);
});

test("the two scripts work from disk", async ({ page }, info) => {
  const file = info.outputPath("lesson.html");
  writeFileSync(file, example("docs/programs.md", "<script").replace(/\w+\.js/g, onDisk));
  await page.goto(pathToFileURL(file).href);
  const challenge = new Challenge(page.locator("code-challenge"));
  await expect(challenge.element.getByRole("alert")).toContainText("Python cannot load");
  expect((await challenge.run({ language: "javascript" })).verdict).toBe("wrong");
});

test("the Code view follows the tabs, survives a reload, and is closed to homework", async ({ page, dist }) => {
  await page.goto(
    `${dist}site/#${writeState("dominoes", { bones: "1-2 3-4", mode: "play", "without-solution": true })}`,
  );
  await new Puzzle(page.locator("domino-chain")).ready();
  await expect(page.getByRole("button", { name: "Code", exact: true })).toBeHidden();
  await page.route("**/challenge.js", (route) => route.abort(), { times: 1 });
  const challenge = await openCode(page);
  await expect(page.locator("#code")).toContainText("could not be downloaded");
  await page.getByRole("tab", { name: "Tromino board" }).click();
  await challenge.write("// mine");
  await page.reload();
  await expect(challenge.editor).toHaveText("// mine");
  await page.getByRole("tab", { name: "Domino chain" }).click();
  await expect(page.locator("main > section:visible")).toHaveId("dominoes");
});

test("without-solution, a wrong attribute, and properties that are set before the script", async ({ lesson, page }) => {
  const challenge = await lesson(`<code-challenge puzzle="trips" without-solution></code-challenge>
    <code-challenge puzzle="chess"></code-challenge><template><code-challenge></code-challenge></template>`);
  await challenge.run();
  await expect(challenge.element.locator("two-trips")).toBeVisible();
  await expect(challenge.element.getByText(/model solution|Watch the right/)).toHaveCount(0);
  const wrong = new Challenge(page.locator("code-challenge").nth(1));
  await expect(wrong.element.getByRole("alert")).toContainText("puzzle must be");
  expect(await wrong.run()).toBe("PuzzleError");
  const judgement = await page.evaluate(() => {
    const element = document.querySelector("template").content.firstChild;
    document.body.append(Object.assign(element, { code: "const solve = () => 99", puzzle: "dominoes" }));
    return element.run();
  });
  expect(judgement).toMatchObject({ verdict: "wrong", output: 99 });
  expect(await page.evaluate(() => window.heard.filter(([type]) => type !== "triptych-judged"))).toEqual([]);
});

test("the keyboard can pass the editor and leave it, and the page gets none of its typing", async ({
  lesson,
  page,
}) => {
  const challenge = await lesson();
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", ({ key }) => window.keys.push(key));
  });
  const starter = await challenge.code();
  await challenge.button("Start again").focus();
  await page.keyboard.press("Tab");
  await expect(challenge.editor).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(challenge.button("Run")).toBeFocused();
  for (const key of ["Shift+Tab", "s", "Tab"]) await page.keyboard.press(key);
  expect(await challenge.code()).toBe(`  s${starter}`);
  for (const key of ["ArrowLeft", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(challenge.button("Run")).toBeFocused();
  expect(new Set(await page.evaluate(() => window.keys))).toEqual(new Set(["Tab", "Shift"]));
});

test("code is saved as a file", async ({ lesson, page }) => {
  const challenge = await lesson('<code-challenge puzzle="trips" language="python"></code-challenge>');
  await challenge.write("# é\n");
  const [download] = await Promise.all([page.waitForEvent("download"), challenge.button("Save as a file").click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["trips.py", "# é\n"]);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe finds nothing, and nothing scrolls sideways: ${colorScheme}, ${width} px`, async ({ page, dist }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`${dist}site/`);
    const challenge = await openCode(page);
    await challenge.write("// mine");
    await challenge.run({
      code: `function solve(n) {\n  console.log("${"long".repeat(50)}", 1); // note\n  n.a.b;\n}`,
    });
    await challenge.element.locator("details").evaluateAll((all) => all.map((it) => it.toggleAttribute("open", true)));
    expect(await axeFindings(page)).toEqual([]);
    const overflow = (element) => element.scrollWidth - element.clientWidth;
    for (const box of [page.locator("html"), challenge.element.locator(".frame").first()])
      expect(await box.evaluate(overflow)).toBe(0);
  });
}
