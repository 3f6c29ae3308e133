// Predicting the steps: on a page, as homework, and in Marking.
import { checkState } from "../../../dist/node.js";
import { writeState } from "../api/write-state.js";
import { axeFindings, expect, openTool, Puzzle, test } from "./fixtures.js";

const PENTAGON = "Ann-Bob, Ann-Cy, Bob-Dee, Cy-Eve, Dee-Eve";
const asking = (tag, attributes) => `<main><h1>Lesson</h1><${tag} mode="watch" ask ${attributes}></${tag}></main>`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const question = (puzzle) => puzzle.part("question");

async function next(puzzle, words) {
  await puzzle.button("Next question").click();
  await expect(question(puzzle)).toContainText(words);
}

/** Three people in a row, which has two questions. The right answers are 1 and 0. */
const homework = (moves, more) =>
  writeState("trips", {
    people: "Ann,Bob,Cy",
    pairs: "0112",
    mode: "watch",
    ...(moves && { moves }),
    ask: true,
    "without-solution": true,
    ...more,
  });

test("a mouse answers, a wrong answer gets its reason, and the page hears of each", async ({ embed, page }) => {
  const trips = await (await embed(asking("two-trips", `pairs="${PENTAGON}"`))).ready();
  await next(trips, "Which trip does Bob go on?");
  expect(await axeFindings(page)).toEqual([]);
  await trips.button("First trip").click();
  await expect(question(trips)).toContainText(
    "That is not right. Co-workers go on different trips. Ann is on the first",
  );
  await expect(trips.element.locator(".unseen[role=status]")).toContainText("That is not right.");
  await next(trips, "Which trip does Cy go on?");
  await trips.button("Second trip").click();
  await next(trips, "Who leaves the queue next?");
  await expect(trips.part("data")).toHaveCount(0);
  await expect(trips.element.getByText("Compare the methods")).toHaveCount(0);
  await trips.click(/^Bob/);
  await expect(question(trips)).toContainText("Score: 2 of 3");
  expect(await trips.events("triptych-answered")).toEqual([
    { step: 3, correct: false, asked: 1, score: 0 },
    { step: 4, correct: true, asked: 2, score: 1 },
    { step: 5, correct: true, asked: 3, score: 2 },
  ]);
  expect(checkState(await trips.get("state"))).toMatchObject({ verdict: "incomplete", message: /2 of 3 right/ });
});

test("a double click on Next question answers nothing", async ({ embed }) => {
  const trips = await (await embed(asking("two-trips", `pairs="${PENTAGON}"`))).ready();
  await trips.button("Next question").dblclick();
  await expect(question(trips)).toContainText("Question 1");
  expect(await trips.events("triptych-answered")).toEqual([]);
});

test("autoplay, the slider and the step all stop at the question", async ({ embed }) => {
  const chain = await (await embed(asking("domino-chain", 'bones="1-2 2-3 4-5"'))).ready();
  await chain.element.getByLabel("Speed").selectOption("64");
  await chain.button("Play the steps").click();
  await expect(question(chain)).toContainText("odd degree");
  await expect(chain.button("Play the steps")).toHaveAttribute("aria-disabled", "true");
  await expect(chain.element.getByRole("slider")).toHaveAttribute("max", "5");
  await chain.set({ step: 99 });
  await expect.poll(() => chain.get("step")).toBe(5);
  expect(await chain.picture.ariaSnapshot()).not.toMatch(/odd|even|degree/);
});

test("the keyboard alone places a centre tile", async ({ embed, page }) => {
  const board = await (await embed(asking("tromino-board", 'n="2" hole="0,0"'))).ready();
  await board.picture.focus();
  const keys = async (names) => {
    for (const key of names.split(" ")) await page.keyboard.press(key);
  };
  await keys("Home ArrowDown ArrowRight ArrowRight Enter ArrowDown Space");
  await expect(board.button(/^Check/)).toHaveAttribute("aria-disabled", "true");
  await keys("ArrowLeft Enter");
  expect(await board.focused()).toMatch(/^Selected: Row 2, column 1/);
  while (!(await board.button(/^Check/).evaluate((button) => button.matches(":focus")))) await keys("Tab");
  await keys("Enter");
  await expect(question(board)).toContainText("Correct.");
  await expect(board.button("Next question")).toBeFocused();
  await keys("Enter");
  await expect(board.picture).toBeFocused();
  await keys("End Enter");
  await expect(question(board)).toContainText("The method chooses: the 2 × 2 board at (0, 2).");
  await keys("Enter");
  await expect(question(board)).toContainText("Question 3");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("taps select the odd values, and the picture stays where it is", async ({ embed }) => {
    const chain = await (await embed(asking("domino-chain", 'bones="1-2 2-3 4-5" controls="minimal"'))).ready();
    const { height } = await chain.canvas.boundingBox();
    await next(chain, "odd degree");
    for (const value of [1, 2, 3, 4, 2, 5]) await chain.tap(new RegExp(`Vertex ${value}`));
    await chain.button("Check (4 selected)").tap();
    await expect(question(chain)).toContainText("Correct.");
    await next(chain, "smallest number");
    await chain.button("1").tap();
    await expect(question(chain)).toContainText("Score: 2 of 2");
    expect((await chain.canvas.boundingBox()).height).toBe(height);
  });
});

test("the playground switches it on, and shares it as homework without the teacher's answers", async ({
  playground,
  page,
}) => {
  const trips = await playground("two-trips", { pairs: PENTAGON, mode: "watch", method: "dfs" });
  await trips.element.getByLabel("Predict the steps").check();
  await next(trips, "Question 1");
  await trips.button("Second trip").click();
  await press(page, "Share");
  await page.getByLabel("Opens in").selectOption("predictions");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("button", { name: "Hand in" })).toBeVisible();
  await next(trips, "Question 1");
  expect(await Promise.all(["mode", "method", "result"].map((name) => trips.get(name)))).toEqual([
    "watch",
    "dfs",
    null,
  ]);
  await expect(trips.button("Solve")).toHaveCount(0);
  await expect(trips.element.getByLabel("Method")).toHaveCount(0);
  await expect(trips.element.getByRole("checkbox")).toHaveCount(0);
});

test("Share does not set a run that has no questions", async ({ playground, page }) => {
  await playground("tromino-board", { n: undefined, rows: 2, cols: 3, hole: "none" });
  await press(page, "Share");
  await page.getByLabel("Opens in").selectOption("predictions");
  await expect(page.getByRole("dialog")).toContainText("no steps to predict");
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveCount(0);
});

for (const path of ["site/", "site/embed.html"]) {
  test(`${path}: opening homework again buys no second try, unless Marking is told`, async ({ page, dist }) => {
    const open = async () => {
      await page.goto("about:blank");
      await page.goto(`${dist}${path}#${homework()}`);
      return new Puzzle(page.locator("two-trips")).ready();
    };
    const trips = await open();
    await next(trips, "Question 1");
    await trips.button("First trip").click();
    await expect(question(trips)).toContainText("Score: 0 of 1");
    await page.reload();
    await expect(question(trips)).toContainText("Score: 0 of 1");
    await open();
    await expect(question(trips)).toContainText("Score: 0 of 1");

    await press(page, "I am someone else: start again");
    await next(trips, "Question 1");
    await trips.button("Second trip").click();
    await next(trips, "Question 2");
    await trips.button("First trip").click();
    if (path === "site/") await press(page, "Hand in");
    await expect(page.getByText("All the questions are answered: 2 of 2 right.")).toBeVisible();
    const work = await page.getByRole("textbox", { name: /Your work|To hand in/ }).inputValue();

    const teacher = await page.context().newPage();
    await teacher.goto(`${dist}site/`);
    await openTool(teacher, "Marking");
    await teacher.locator("#marking textarea").first().fill(`Ada, ${work}`);
    await expect(teacher.getByRole("row", { name: /Ada/ })).toContainText(/2 of 2 right.*started again/);
  });
}

test("an answer in one tab reaches another that has the same homework open", async ({ page, dist, context }) => {
  const pages = [page, await context.newPage()];
  const [first, second] = pages.map((each) => new Puzzle(each.locator("two-trips")));
  for (const each of pages) await each.goto(`${dist}site/#${homework()}`);
  await next(first, "Question 1");
  await next(second, "Question 1");
  await second.button("First trip").click();
  await expect(question(first)).toContainText("Score: 0 of 1");
});

test("someone else's predictions are offered as another attempt, and not as one's own", async ({ page, dist }) => {
  const other = [{ state: homework("predict again 1;predict bfs 1 0"), at: Date.now() }];
  await page.addInitScript((text) => localStorage.setItem("triptych.homework", text), JSON.stringify(other));
  await page.goto(`${dist}site/#${homework("predict bfs 1 1;predict bfs 2 0")}`);
  await expect(page.getByRole("button", { name: "Open another attempt with 1 move" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Continue/ })).toHaveCount(0);
});

test("Back does not return to before an answer", async ({ page, dist }) => {
  await page.goto(`${dist}site/#${homework()}`);
  const trips = await new Puzzle(page.locator("two-trips")).ready();
  for (const name of ["Domino chain", "Two trips"]) await page.getByRole("tab", { name }).click();
  await next(trips, "Question 1");
  await trips.button("First trip").click();
  await expect(question(trips)).toContainText("Score: 0 of 1");
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("button", { name: "These are my answers" })).toBeVisible();
  await expect(question(trips)).toContainText("Score: 0 of 1");
});

test("Marking works out each score from the moves", async ({ playground, page }) => {
  await playground("two-trips");
  await openTool(page, "Marking");
  const lines = [
    `Ada, ${homework("predict bfs 1 1;predict bfs 2 0")}`,
    `Bea, ${homework("predict bfs 1 0;predict bfs 1 1;predict bfs 2 0")}`,
    `Cal, ${homework("predict bfs 1 1")}`,
    `Dan, ${homework("predict dfs 1 1", { method: "dfs" })}`,
  ];
  await page.locator("#marking textarea").first().fill(lines.join("\n"));
  const row = (name) => page.getByRole("row", { name: new RegExp(name) });
  await expect(row("Ada")).toContainText("2 of 2 right");
  await expect(row("Bea")).toContainText(/1 of 2 right\s*1 wrong\./);
  await expect(row("Cal")).toContainText(/1 of 2 right\s*0 wrong, 1 not answered/);
  await expect(row("Dan")).toContainText("but another puzzle");
  await expect(page.locator("#marking")).toContainText("mean score 67%");

  // The teacher has tried the homework, and must still see the student's own answers.
  const tried = [{ state: homework("predict bfs 1 1;predict bfs 2 0"), at: Date.now() }];
  await page.evaluate((text) => localStorage.setItem("triptych.homework", text), JSON.stringify(tried));
  const [work] = await Promise.all([page.context().waitForEvent("page"), row("Cal").getByRole("link").click()]);
  await expect(question(new Puzzle(work.locator("two-trips")))).toContainText("Score: 1 of 1");
});
