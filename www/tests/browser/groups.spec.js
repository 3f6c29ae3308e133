import { readFileSync } from "node:fs";
import readWorkbook from "read-excel-file/node";
import { makeState, parseRoster } from "../../../dist/node.js";
import { example } from "../api/manual.js";
import { openFile, workbook } from "./files.js";
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";

const PUPILS = ["007", "=1+1", ...Array.from({ length: 26 }, (_, at) => `${String.fromCharCode(90 - at)}oe Lee`)];
const APART = [
  [2, 3],
  [2, 4],
  [3, 4],
  [5, 6],
  [7, 0],
  [8, 9],
].map((pair) => pair.map((at) => PUPILS[at]));
const TOGETHER = [
  [10, 11],
  [11, 12],
  [2, 1],
].map((pair) => pair.map((at) => PUPILS[at]));
const others = (rules, name) => rules.flatMap(([one, other]) => (one === name ? other : [])).join("; ");
const ROWS = [
  ["Name", "Keep apart from", "Keep with"],
  ...PUPILS.map((name) => [name, others(APART, name), others(TOGETHER, name)]),
];
const SMALL = "Name,Avoid\nAmy,Ben\nBen,\nCal,\nDee,\nEve,\nFay,";

const groupsOf = (puzzle) =>
  puzzle
    .part("groups")
    .evaluate((board) =>
      [...board.querySelectorAll("section")].map((card) =>
        [...card.querySelectorAll("li span")].map((name) => name.textContent),
      ),
    );
const indexIn = (groups, name) => groups.findIndex((names) => names.includes(name));
const person = (puzzle, name) => puzzle.part("groups").locator(`[data-name="${name}"]`);

async function setField(puzzle, label, value) {
  await puzzle.element.getByLabel(label, { exact: true }).fill(value);
  await puzzle.page.keyboard.press("Enter");
}

/** The frame that was printed. */
async function printed(puzzle, label) {
  await puzzle.button(label).click();
  await expect.poll(() => puzzle.element.locator("iframe").evaluate((frame) => frame.contentWindow.prints)).toBe(1);
  return puzzle.element.frameLocator("iframe");
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => Object.assign(window, { prints: (window.prints ?? 0) + 1 });
  }),
);

test("Clear can be taken back, with the text, the pins and the plan", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { pairs: SMALL, trips: 3, pinned: [["Eve", 2]] });
  await expect(puzzle.part("answer")).toContainText("3 groups with no clashes");
  await puzzle.button("Another plan").click();
  await expect(puzzle.button("Undo")).toBeEnabled();
  const [groups, state] = [await groupsOf(puzzle), await puzzle.get("state")];
  await puzzle.button("Clear").click();
  expect(await puzzle.get("pairs")).toBe("");
  await puzzle.button("Bring the list back").click();
  await expect.poll(() => groupsOf(puzzle)).toEqual(groups);
  expect([await puzzle.get("pairs"), await puzzle.get("state")]).toEqual([SMALL, state]);

  await puzzle.button("Clear").click();
  await puzzle.element.locator(".input textarea").fill("Ann,Bob");
  await expect(puzzle.button("Bring the list back")).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("tabpanel").locator(".statement")).toBeHidden();
});

test("a workbook of 28 pupils becomes four printed groups of seven", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  await openFile(puzzle, "7b.xlsx", await workbook({ Class: ROWS }));
  await setField(puzzle, "Groups", "4");
  await setField(puzzle, "Names of the groups", "Red, Blue, <b>Green</b>");
  await expect(puzzle.part("answer")).toContainText("4 groups with no clashes");
  expect(await axeFindings(page)).toEqual([]);

  const wall = await printed(puzzle, "Print the groups");
  const cards = await wall
    .locator("section")
    .evaluateAll((all) => all.map((card) => [...card.querySelectorAll("h2, li")].map((part) => part.textContent)));
  const groups = cards.map((card) => card.slice(1));
  expect(cards.map(([title]) => title)).toEqual(["Red", "Blue", "<b>Green</b>", "Group 4"]);
  expect(groups).toEqual(await groupsOf(puzzle));
  for (const names of groups) expect(names).toEqual(names.toSorted(new Intl.Collator("en").compare));
  expect(groups.map((names) => names.length)).toEqual([7, 7, 7, 7]);
  expect(groups.flat().sort()).toEqual(PUPILS.toSorted());
  for (const [a, b] of APART) expect(indexIn(groups, a)).not.toBe(indexIn(groups, b));
  for (const [a, b] of TOGETHER) expect(indexIn(groups, a)).toBe(indexIn(groups, b));
  expect(await wall.locator("body").evaluate((body) => body.textContent.trim())).toBe(cards.flat().join(""));

  await page.getByText("Print or save with the rules").click();
  await expect((await printed(puzzle, "Print with the rules")).locator("tbody tr")).toHaveCount(28);
  const [download] = await Promise.all([page.waitForEvent("download"), puzzle.button("Download workbook").click()]);
  const [{ data }] = await readWorkbook(readFileSync(await download.path()));
  expect(data.slice(1).map(([name]) => name)).toEqual(groups.flat());
  const [csv] = await Promise.all([page.waitForEvent("download"), puzzle.button("Download CSV").click()]);
  const again = parseRoster(readFileSync(await csv.path()));
  expect([again.people.length, again.pairs.length, again.together.length]).toEqual([28, APART.length, TOGETHER.length]);
});

test("people are moved by dragging, two taps or keys, and it all outlasts a reload", async ({
  playground,
  page,
  context,
}) => {
  const puzzle = await playground("two-trips", { pairs: SMALL });
  await puzzle.button("Make groups").click();
  await setField(puzzle, "Groups", "3");
  const moves = {
    Cal: (to) => person(puzzle, "Cal").dragTo(puzzle.part("groups").locator("section").nth(to)),
    Dee: (to) =>
      person(puzzle, "Dee")
        .click()
        .then(() => puzzle.button(`Move Dee to Group ${to + 1}`).click()),
    Eve: (to) => person(puzzle, "Eve").press(String(to + 1)),
  };
  for (const [name, move] of Object.entries(moves)) {
    const before = await groupsOf(puzzle);
    const to = (indexIn(before, name) + 1) % 3;
    await move(to);
    await expect(person(puzzle, name)).toContainText("pinned");
    await expect(person(puzzle, name)).toBeFocused();
    const after = await groupsOf(puzzle);
    expect(indexIn(after, name)).toBe(to);
    await puzzle.button("Undo").click();
    await expect.poll(() => groupsOf(puzzle)).toEqual(before);
  }

  await moves.Eve(0);
  for (const name of ["Ben", "Fay"]) await person(puzzle, name).click();
  await puzzle.button("Keep together").click();
  await puzzle.button("Another plan").click();
  const [groups, state] = [await groupsOf(puzzle), await puzzle.get("state")];
  await page.reload();
  await expect.poll(() => groupsOf(puzzle)).toEqual(groups);
  expect([await puzzle.get("state"), await puzzle.get("pairs")]).toEqual([state, SMALL]);
  const tab = await context.newPage();
  await tab.goto(page.url());
  const shared = new Puzzle(tab.locator("main two-trips"));
  await expect.poll(() => groupsOf(shared)).toEqual(groups);
  await expect(person(shared, "Ben")).toContainText("with Fay");
});

test("a corrected name keeps its pin and its rule", async ({ playground }) => {
  const rules = { trips: 3, together: [["Eve", "Fay"]], pinned: [["Eve", 2]] };
  const puzzle = await playground("two-trips", { pairs: SMALL, ...rules });
  await expect(puzzle.part("answer")).toContainText("3 groups with no clashes");
  const before = await groupsOf(puzzle);
  for (const name of ["Ev", "Eva", "Eva $&"]) {
    await puzzle.element.locator(".input textarea").fill(SMALL.replace("Eve", () => name));
    await expect(person(puzzle, name)).toContainText(/pinned\s+with Fay/);
  }
  expect(await groupsOf(puzzle)).toEqual(before.with(2, ["Eva $&", "Fay"]));
});

test("a pin follows a name through two cells and through a namesake, but not to a newcomer", async ({ playground }) => {
  const list = (own, cell) => `Name,Avoid\nAl Li,${cell}\n${own},\nJo,\nCy Wu,\nDi Ng,Cy Wu\nEd Orr,`;
  const pairs = list("Jon Berg", "Jon Berg");
  const puzzle = await playground("two-trips", { pairs, trips: 3, pinned: [["Jon Berg", 2]] });
  const type = async (...texts) => {
    for (const text of texts) await puzzle.element.locator(".input textarea").fill(text);
  };
  const keys = ["Jon Ber", "Jon Be", "Jon B", "Jon Bo", "Jon Borge"];
  await type(...keys.map((own) => list(own, "Jon Berg")), ...keys.map((cell) => list("Jon Borge", cell)));
  await expect(person(puzzle, "Jon Borge")).toContainText("pinned");
  await type(...["Jon Borge", "Jon", "Jo", "Joh", "John Smith"].map((own) => list(own, "")));
  await expect(person(puzzle, "John Smith")).toContainText("pinned");
  await type(list("", ""), list("Uma", ""));
  await expect(person(puzzle, "Uma")).toHaveText("Uma");
});

test("the number of groups takes effect as it is typed", async ({ playground }) => {
  const puzzle = await playground("two-trips", { pairs: SMALL, trips: 2 });
  await puzzle.element.getByLabel("Groups", { exact: true }).fill("3");
  await expect(puzzle.part("answer")).toContainText("3 groups");
  await person(puzzle, "Cal").click();
  await expect(person(puzzle, "Cal")).toHaveAttribute("aria-pressed", "true");
});

for (const locale of ["en", "es"]) {
  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

    test("a selection leaves its buttons and the groups' names in view", async ({ page, dist }) => {
      await page.goto(`${dist}site/#${makeState({ puzzle: "trips", pairs: SMALL, trips: 3, pinned: [["Eve", 2]] })}`);
      const puzzle = await new Puzzle(page.locator("main two-trips")).ready();
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      for (const name of ["Eve", "Cal"]) {
        await person(puzzle, name).tap();
        await expect(person(puzzle, name)).toHaveAttribute("aria-pressed", "true");
        const hidden = await puzzle.element.locator(".board").evaluate((board) => {
          const box = (part) => part.getBoundingClientRect();
          const bar = box(board.querySelector(".bar"));
          const isOutside = ({ top, right, bottom, left }) =>
            top < bar.top || right > bar.right || bottom > bar.bottom || left < bar.left;
          const isCovered = (button) => box(button).left < box(button.parentNode.querySelector("b")).right;
          const isClipped = (part) =>
            isOutside(box(part)) || part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth;
          return [
            ...[...board.querySelectorAll(".bar :is(p, button, select)")].filter(isClipped),
            ...[...board.querySelectorAll(".title button")].filter(isCovered),
          ].map((part) => part.textContent);
        });
        expect(hidden).toEqual([]);
      }
    });
  });
}

test("with no split, the fewest clashes come first, and are spelled out", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { pairs: "Ann-Bob Bob-Cy Cy-Ann Cy-Dee" });
  await expect(puzzle.part("answer").getByRole("button").first()).toHaveText("Fewest clashes");
  await puzzle.button("Fewest clashes").click();
  await expect(puzzle.part("answer")).toContainText("2 groups with 1 clash: the fewest possible");
  await expect(puzzle.part("groups")).toContainText(/(Ann|Bob|Cy) and (Ann|Bob|Cy) should be apart\./);
  await setField(puzzle, "Seats in each", "1");
  await expect(puzzle.part("answer")).toContainText("These rules cannot all be kept");
  await setField(puzzle, "Seats in each", "3, 1, 1");
  await expect(puzzle.part("answer").getByRole("alert")).toContainText("seats are given for 3");
  await puzzle.button("Back to the puzzle").click();
  await expect(puzzle.part("answer")).toContainText("Two trips are not enough");
  await puzzle.button("Fewest clashes").click();
  await page.getByRole("button", { name: "Four in a row" }).click();
  await expect(puzzle.part("answer")).toContainText("Two trips are enough");
});

test("an embed plans from its attributes, under the documented policy", async ({ embed }) => {
  const [header, policy] = example("docs/embedding.md", "Content-Security-Policy").trim().split(": ");
  const attributes = `pairs="a-b c-d" trips="2" seats="[1500, 1500]" together='[["a", "c"]]' pinned='[["a", 1]]' trip-names='["X", "Y"]'`;
  const puzzle = await (await embed(`<two-trips ${attributes}></two-trips>`, { [header]: policy })).ready();
  expect(await groupsOf(puzzle)).toEqual([
    ["b", "d"],
    ["a", "c"],
  ]);
  expect([await puzzle.get("result"), await puzzle.get("error")]).toEqual([null, null]);
});

test("a large workbook is saved where workers are forbidden", async ({ playground, page, dist }) => {
  await page.route(`${dist}site/`, async (route) =>
    route.fulfill({
      response: await route.fetch(),
      contentType: "text/html",
      headers: { "Content-Security-Policy": "worker-src 'none'" },
    }),
  );
  const pairs = Array.from({ length: 1400 }, (_, at) => [`Left ${at}`, `Right ${at}`]);
  const puzzle = await playground("two-trips", { pairs, trips: 2 });
  await page.getByText("Print or save with the rules").click();
  const [download] = await Promise.all([page.waitForEvent("download"), puzzle.button("Download workbook").click()]);
  expect((await readWorkbook(readFileSync(await download.path())))[0].data).toHaveLength(2801);
});

test("a new file replaces the rules of the last, and the browser's own print has none", async ({
  playground,
  page,
}) => {
  const puzzle = await playground("two-trips", { pairs: SMALL, together: [["Amy", "Ben"]], pinned: [["Cal", 1]] });
  await expect(puzzle.part("groups")).toContainText("Amy and Ben should be apart.");
  await page.emulateMedia({ media: "print" });
  expect(await puzzle.part("frame").innerText()).not.toMatch(/apart|pinned|with |Avoid/);
  await page.emulateMedia({ media: "screen" });

  await puzzle.set({ trips: 2 });
  await openFile(puzzle, "next.csv", Buffer.from(`${SMALL}\nGus,`));
  await expect(puzzle.part("answer")).toContainText("2 groups with no clashes");
  expect([await puzzle.get("together"), await puzzle.get("pinned")]).toEqual([undefined, undefined]);
});
