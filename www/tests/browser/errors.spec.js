// What the page says when it refuses what someone does with its own controls.
import { expect, openTool, test } from "./fixtures.js";

/** Names and notation that only a programmer knows. */
const CODE =
  /[a-z][A-Z]|\b(bones|cols|roster|state|array|object|null|undefined|NaN|pass)\b|\w+\[|is \d+, but the limit/;

async function says(alert, words) {
  await expect(alert).toContainText(words);
  expect((await alert.textContent()).replaceAll(/“.*?”/g, "")).not.toMatch(CODE);
}

/** Types each text in the field with that label, and puts the old one back. */
async function refuses(scope, cases, submit = (field) => field.blur()) {
  for (const [label, typed, words] of cases) {
    const field = scope.getByLabel(label, { exact: true }).filter({ visible: true });
    const before = await field.inputValue();
    await field.fill(typed);
    await submit(field);
    await says(scope.locator(".error[role=alert]"), words);
    await field.fill(before);
    await field.blur();
  }
}

test("the tromino board's fields", async ({ playground }) => {
  const { element } = await playground("tromino-board");
  await element.getByText("Check your own answer").click();
  await refuses(element, [
    ["n (side 2ⁿ)", "27", "Choose an n of at most 26."],
    ["n (side 2ⁿ)", "-1", "n must be a whole number from 0 to 26."],
    ["Hole (row, column)", "9, 9", "Give a row from 0 to 7"],
    ["Hole (row, column)", "middle", "must be a row and a column such as"],
    ["Your answer, or what your program printed", "hello", "Write each row on its own line"],
    ["Rows", "1.5", "The number of rows must be a whole number"],
    ["Columns", "99999999", "Use at most 67,108,864 rows and columns."],
    ["Columns", "9999999", "Choose one with at most 16,777,216."],
    ["Rows", "0", "Give it at least one row"],
  ]);
});

test("the hand of dominoes", async ({ playground }) => {
  const puzzle = await playground("domino-chain");
  const label = (await puzzle.element.locator("label:has([placeholder]:visible) > span").first().textContent()).trim();
  await refuses(puzzle.element, [
    [label, "1-9", "choose a set of at least double-9"],
    [label, "1-2 2-1", "Remove one"],
    [label, "1-2 3", "Write each domino as two numbers"],
    [label, "(".repeat(70), "Use at most 64."],
  ]);
  await puzzle.set({ bones: "1-1 ".repeat(3000), supply: "unlimited", mode: "play" });
  await says(puzzle.element.locator(".cover .hint"), "Go to Solve, or use at most");
});

test("the people, their files and their groups", async ({ playground }) => {
  const puzzle = await playground("two-trips");
  const { element } = puzzle;
  const twoTables = "Ann, Bob\nCy, Dee\nName, Name2\nEve, a=b+c";
  await refuses(element, [
    ["Who has worked together", twoTables, "Give one table at a time."],
    ["Who has worked together", "{(1,2),(2,3)", "Add the closing bracket."],
    ["Who has worked together", "p edge 3000000 0", "Use at most 2,000,000."],
  ]);
  for (const [content, words] of [
    [twoTables, "Give one table at a time."],
    [" ", "Choose a file that has names in it."],
    ["%PDF-1.4", "Save the names as CSV"],
    ["a\0\0\x01\x02b\0", "Save it as CSV"],
  ]) {
    await element
      .locator("[type=file]")
      .setInputFiles({ name: "class.csv", mimeType: "", buffer: Buffer.from(content) });
    await says(element.getByRole("alert"), words);
  }
  await puzzle.set({ pairs: "p edge 2001 0", mode: "watch" });
  await says(element.locator(".cover .hint"), "Go to Solve, or use at most 2,000 people");
  await puzzle.set({ pairs: "1-2 3-4", mode: "solve" });
  await puzzle.button("Make groups").click();
  await refuses(element, [
    ["Groups", "1", "The number of groups must be from 2 to 100."],
    ["Groups", "", "The number of groups must be a whole number."],
    ["Seats in each", "many", "one whole number, or one for each group"],
    ["Seats in each", "1, 2, 3", "Give one number for all groups, or one for each."],
  ]);
  await element.getByLabel("Seats in each").fill("1");
  await element.getByLabel("Seats in each").blur();
  await says(element.locator(".reason"), "Add seats or groups.");
});

const WISHES = {
  "domino-chain": [
    ["Dominoes", "29", "Ask for fewer, or choose a larger set."],
    ["Extras needed", "9", "Ask for fewer, or choose a larger set."],
    ["Dominoes", "ten", "Dominoes must be a whole number"],
  ],
  "two-trips": [
    ["Connected components", "0", "Ask for 1 or more."],
    ["People", "0", "Ask for more people"],
    ["Shortest odd cycle", "4", "Ask for 3, 5, 7 or another odd number."],
  ],
  "tromino-board": [
    ["Rows", "40", "A board with 40 rows is too large to tile by hand. Choose at most 32 rows."],
    ["Rows", "5000", "from 1 to 32"],
    ["Columns", "33", "Choose at most 32 columns."],
    ["Columns", "0", "The number of columns must be a whole number from 1 to 32."],
  ],
};

test("New puzzle and Worksheet", async ({ page, playground }) => {
  for (const [tag, cases] of Object.entries(WISHES)) {
    await playground(tag);
    await openTool(page, "New puzzle");
    await refuses(page.getByRole("dialog"), cases, (field) => field.press("Enter"));
    await page.keyboard.press("Escape");
  }
  await openTool(page, "Worksheet");
  await refuses(page.locator("main"), [
    ...WISHES["tromino-board"],
    ["Variants", "0", "Variants must be a whole number"],
  ]);
});
