import { readFileSync } from "node:fs";
import { axeFindings, expect, test } from "./fixtures.js";

const lists = (puzzle) => puzzle.part("lists").locator("p");

async function drop(puzzle, name, bytes) {
  const dataTransfer = await puzzle.page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await puzzle.picture.dispatchEvent("dragover", { dataTransfer });
  await expect(puzzle.element.getByText("Drop the file")).toBeVisible();
  await puzzle.picture.dispatchEvent("drop", { dataTransfer });
}

/** Seeded, and dense enough that neither search ends soon. */
function tangle(people, pairs) {
  let seed = 1;
  const pick = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `p${seed % people}`;
  };
  return Array.from({ length: pairs }, () => `${pick()},${pick()}`).join("\n");
}

test("typing gives trips or a ring, and a typo keeps the last picture", async ({ playground }) => {
  const puzzle = await playground("two-trips");
  await expect(lists(puzzle)).toHaveText([/First trip \(2\) 1, 3/, /Second trip \(2\) 2, 4/]);
  expect(Math.min(await puzzle.pixels("series-1"), await puzzle.pixels("series-2"))).toBeGreaterThan(1000);
  expect(await puzzle.pixels("alert")).toBe(0);

  const text = puzzle.element.getByRole("textbox");
  await text.fill("{(1,2),(1,3),(2,3)}");
  await expect(puzzle.part("answer")).toContainText("1 worked with 2, 2 with 3 and 3 with 1");
  expect(await puzzle.pixels("alert")).toBeGreaterThan(200);
  expect(await puzzle.get("result")).toMatchObject({ possible: false, oddCycle: ["1", "2", "3"] });

  await text.fill("{(1,2),(1,3");
  await expect(puzzle.part("error")).toContainText("Line 1");
  await expect(puzzle.target(/^3: First trip\. Number 3 in the cycle/)).toBeAttached();
});

test("the mouse adds, pairs, separates, moves and removes people", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  const text = puzzle.element.getByRole("textbox");
  const [x, y] = await puzzle.placeOf(/^2:/);
  for (const person of [/^1:/, /^4:/, /^2:/, /^3:/]) await puzzle.click(person);
  await expect(text).toHaveValue("{(1,2),(3,4),(1,4)}");
  await page.mouse.click(x, y + 140);
  for (const person of [/^5:/, /^2:/]) await puzzle.click(person);
  await expect(puzzle.target(/^5:.*Worked with 2/)).toBeAttached();

  await page.mouse.move(...(await puzzle.placeOf(/^5:/)));
  await page.mouse.down();
  await page.mouse.move(x, y - 200, { steps: 3 });
  await page.mouse.up();
  const isAbove = async () => (await puzzle.placeOf(/^5:/))[1] < (await puzzle.placeOf(/^2:/))[1] - 50;
  await expect.poll(isAbove).toBe(true);
  await puzzle.click(/^5:/);
  await puzzle.button("Move").click();
  await page.mouse.click(x, y + 180);
  await expect.poll(isAbove).toBe(false);

  await puzzle.click(/^5:/);
  await puzzle.button("Remove").click();
  await expect(puzzle.part("reading")).toContainText("4 people, 3 pairs");
  await puzzle.button("Undo edit").click();
  await expect(puzzle.part("reading")).toContainText("5 people, 4 pairs");
});

test("the keyboard alone adds and joins", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { pairs: "Ann, Bob" });
  await puzzle.picture.focus();
  await page.keyboard.press("n");
  for (const person of [/^P1:/, /^Ann:/]) {
    await puzzle.arrowTo(person);
    await page.keyboard.press("Enter");
  }
  await expect(lists(puzzle)).toHaveText([/Ann$/, /Bob, P1$/]);
});

test("components are swapped, counted through, balanced and set in columns", async ({ playground, page }) => {
  const puzzle = await playground("two-trips", { pairs: "Ann: Bob, Cy\nDee: Eve, Fay" });
  await expect(puzzle.part("answer")).toContainText("2² = 4 splits");
  await puzzle.click(/^Swap the trips of Dee/);
  await expect(lists(puzzle)).toHaveText([/Ann, Eve, Fay$/, /Bob, Cy, Dee$/]);
  await puzzle.button("Next split").click();
  await expect(puzzle.part("answer")).toContainText("Split 4 of 4");
  await puzzle.button("Previous split").click();
  await puzzle.click(/^Eve:/);
  await puzzle.button("Swap trips").click();
  await expect(lists(puzzle)).toHaveText([/\(2\)/, /\(4\)/]);
  await page.getByLabel("Most even").check();
  await expect(lists(puzzle)).toHaveText([/\(3\)/, /\(3\)/]);

  await puzzle.button("Columns").click();
  const across = async (trip) =>
    new Set(await puzzle.target(trip).evaluateAll((targets) => targets.map((target) => target.offsetLeft)));
  expect([(await across(/First trip/)).size, (await across(/Second trip/)).size]).toEqual([1, 1]);
  expect(await axeFindings(page)).toEqual([]);
});

test("a dropped CSV with no split becomes a downloaded plan", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  const rows = [
    "Staff history",
    "Name;Worked with;Year",
    "Zoë;Bob;2020",
    "Bob;=1+1;2021",
    "=1+1;Zoë;2021",
    "Bob;Dee;2019",
  ];
  await drop(puzzle, "staff.csv", Buffer.from(`${rows.join("\r\n")}\r\n`, "latin1"));
  await expect(puzzle.part("reading")).toHaveText(
    "4 people, 4 pairs, read as people in “Name” and who to keep apart in “Worked with”.",
  );
  await expect(puzzle.part("notes")).toContainText("Staff history");

  await puzzle.button("Fewest trips").click();
  await expect(puzzle.part("answer")).toContainText("Run 3 trips: the fewest possible");
  expect(await puzzle.pixels("series-3")).toBeGreaterThan(100);
  await puzzle.button("Fewest home").click();
  await expect(puzzle.part("answer")).toContainText("Leave 1 person home: the fewest possible");
  expect(await axeFindings(page)).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent("download"), puzzle.button("Download CSV").click()]);
  const [heading, ...saved] = readFileSync(await download.path(), "utf8")
    .trimEnd()
    .split("\r\n");
  const seats = Object.fromEntries(saved.map((row) => row.split(",")));
  expect(heading).toBe("\ufeffName,Trip");
  expect([seats.Zoë, seats.Bob, seats["'=1+1"]].sort()).toEqual(["First trip", "Left home", "Second trip"]);
  expect([seats.Bob, undefined]).not.toContain(seats.Dee);

  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new Error("refused"));
  });
  await puzzle.button("Copy CSV").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(["Name,Trip", ...saved, ""].join("\n"));
  await puzzle.button("Odd cycle").click();
  await expect(puzzle.part("answer")).toContainText("Two trips are not enough");
});

test("the copied trips paste as cells, and names stay text", async ({ playground, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const puzzle = await playground("two-trips", {
    pairs: JSON.stringify([
      ['Lee, "Al"', "<b>Zoë</b> &amp;"],
      ["=1+1", 'Lee, "Al"'],
    ]),
  });
  await puzzle.button("Copy CSV").click();
  await expect(puzzle.element).toContainText("Copied.");
  const cells = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const pasted = new DOMParser().parseFromString(await (await item.getType("text/html")).text(), "text/html");
    return Array.from(pasted.querySelectorAll("tr"), (row) => Array.from(row.cells, (cell) => cell.textContent));
  });
  expect(cells).toEqual([
    ["Name", "Trip"],
    ['Lee, "Al"', "First trip"],
    ["<b>Zoë</b> &amp;", "Second trip"],
    ["'=1+1", "Second trip"],
  ]);
});

test("folded lists print in full, without the buttons", async ({ playground, page }) => {
  const pairs = Array.from({ length: 30 }, (_, at) => `Person ${at},Person ${at + 1}`).join("\n");
  const puzzle = await playground("two-trips", { pairs });
  const isShown = () =>
    puzzle
      .part("lists")
      .locator("details p")
      .last()
      .evaluate((names) => names.checkVisibility());
  expect(await isShown()).toBe(false);
  await page.emulateMedia({ media: "print" });
  expect(await isShown()).toBe(true);
  await expect(puzzle.button("Download CSV")).toBeHidden();
});

test("a search shows its bounds, stops, and keeps its plan in the state", async ({ playground }) => {
  const puzzle = await playground("two-trips", { pairs: tangle(300, 3000) });
  await puzzle.button("Fewest home").click();
  const best = async () => Number((await puzzle.part("bounds").innerText()).match(/Best found (\d+)/)[1]);
  await expect(puzzle.part("answer")).toContainText("the best so far");
  await puzzle.button("Stop").click();
  const kept = await best();
  await expect(puzzle.part("answer")).toContainText(`Leave ${kept} people home: the best found`);
  await puzzle.set({ state: await puzzle.get("state") });
  await puzzle.button("Keep searching").waitFor();
  expect(await best()).toBe(kept);

  await puzzle.element.getByRole("searchbox").fill("P299");
  await puzzle.page.keyboard.press("Enter");
  await expect.poll(() => puzzle.focused()).toMatch(/^p299:/);
  await expect(puzzle.button("Fit")).not.toHaveAttribute("aria-disabled");
});

test("names stay text", async ({ playground }) => {
  const names = ["</script><b>x</b>", '"&%_\\input'];
  const puzzle = await playground("two-trips", { pairs: JSON.stringify([names]) });
  for (const name of names) await expect(puzzle.part("lists")).toContainText(name);
  expect(await puzzle.element.evaluate((element) => element.toSVG())).toContain("&lt;/script&gt;&lt;b&gt;");
});
