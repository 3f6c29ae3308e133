// What makes a worksheet's variants different, and making them again.
import { graphInvariant } from "../../app/homework/structure.ts";
import { expect, openTool, test } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.locator("#worksheet").getByLabel(name, { exact: true });

async function order(page, choices) {
  await openTool(page, "Worksheet");
  for (const [name, value] of Object.entries(choices)) {
    if (value === true) await field(page, name).check();
    else if (typeof value === "number") await field(page, name).fill(String(value));
    else await field(page, name).selectOption(value);
  }
  await expect(page.locator(".sheet")).toHaveCount(choices.Variants ?? 4);
}

test("the graphs on six vertices fall into the 156 classes that there are", () => {
  const all = [0, 1, 2, 3, 4, 5].flatMap((high) => Array.from({ length: high }, (_, low) => [low, high]));
  const graphs = Array.from({ length: 2 ** all.length }, (_, bits) => all.filter((_, at) => (bits >> at) & 1));
  expect(new Set(graphs.map((edges) => graphInvariant(6, edges))).size).toBe(156);
});

for (const [tag, choices, said] of [
  ["two-trips", { People: 4, Answer: "yes", Variants: 6 }, /6 variants, but only 1 really .* other names/],
  // A domino and a double; two doubles; two dominoes that meet, or do not; a domino and its own double.
  ["domino-chain", { Dominoes: 2, Variants: 8 }, /8 variants, but only [2-5] really .* other numbers/],
  [
    "tromino-board",
    { Rows: 4, Columns: 4, Answer: "yes", Variants: 5 },
    /5 variants, but only 3 really .* reflections/,
  ],
  ["two-trips", { People: 10, Variants: 6 }, /6 variants, all different/],
]) {
  test(`${tag} with ${JSON.stringify(choices)} says how many variants really differ`, async ({ page, playground }) => {
    await playground(tag);
    await order(page, choices);
    await expect(page.locator("#worksheet .side")).toContainText(said);
    expect(new Set(await page.locator(".sheet .given").allTextContents()).size).toBe(choices.Variants);
  });
}

test("two sheets of each puzzle fit the shorter paper, with their code", async ({ page, playground }) => {
  await playground("domino-chain");
  await order(page, { Paper: "letter", "Puzzles per page": "2" });
  for (const kind of ["dominoes", "trips", "trominoes"]) {
    await field(page, "Puzzle").selectOption(kind);
    await expect(page.locator(`.sheet[data-kind="${kind}"] .made-with`)).toHaveCount(4);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf.match(/\/MediaBox/g), kind).toHaveLength(2);
  }
});

for (const [tag, choices, open, secret] of [
  ["domino-chain", { Set: "9", Shape: "ring", Dominoes: 9, "Extras needed": 2 }, "Shape: Ring", "Extras needed: 2"],
  ["domino-chain", { "Counting is not enough": true }, "Set: Double-6", "Counting is not enough: yes"],
  ["two-trips", { People: 12, "Connected components": 2, "Shortest odd cycle": 5 }, "People: 12", "Answer: No split"],
  ["tromino-board", { Rows: 5, Answer: "no" }, "Rows: 5", "Answer: Cannot be tiled"],
]) {
  test(`a student's sheet hides "${secret}", and its code makes the key again`, async ({ page, playground, dist }) => {
    await playground(tag);
    await order(page, choices);
    const given = await page.locator(".sheet .given").allTextContents();
    const sheet = await page.locator(".sheet").last().innerText();
    expect(sheet).toContain(open);
    expect(sheet).not.toContain(secret.split(":")[0]);
    const code = /Code: ([\d ]+)/.exec(sheet)[1];

    const later = await page.context().newPage();
    await later.goto(`${dist}site/`);
    await openTool(later, "Worksheet");
    await field(later, "Code from a printed sheet").fill(code.replace(/\d$/, (digit) => (Number(digit) + 1) % 10));
    await expect(later.getByText("not a whole code")).toBeVisible();
    await field(later, "Code from a printed sheet").fill(code);
    await press(later, "Answer key");
    await expect(later.locator(".key .given")).toHaveText(given);
    await expect(later.locator("#worksheet .key")).toContainText(secret);
  });
}
