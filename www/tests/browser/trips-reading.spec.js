import { axeFindings, expect, Puzzle, test } from "./fixtures.js";

const TRIANGLE = "{(1,2),(1,3),(2,3)}";
const STAFF = "Name,Team,Project\nAnn,Red,Moon\nBob,Red,Sun\nCy,Blue,Sun\nDee,Blue,Sun";

const text = (puzzle) => puzzle.element.getByRole("textbox");
const role = (puzzle, heading) => puzzle.element.getByLabel(`What the column “${heading}” holds`);

test("a question shows the table, and its choices name the headings and what they give", async ({
  playground,
  page,
}) => {
  const puzzle = await playground("two-trips", { pairs: STAFF });
  await expect(puzzle.part("preview")).toBeVisible();
  await expect(puzzle.button(/teams in “Team” 4 people, 2 pairs/)).toBeVisible();
  await expect(puzzle.part("panel")).not.toContainText(/CSV with|TSV|columns \d/);
  expect(await axeFindings(page)).toEqual([]);
  await puzzle.button(/teams in “Project” 4 people, 3 pairs/).click();
  await expect(puzzle.part("reading")).toContainText("4 people, 3 pairs");
  await page.getByText("Read the way you chose").click();
  await role(puzzle, "Team").selectOption("Team");
  await expect(puzzle.part("reading")).toContainText("4 people, 4 pairs");

  // Roles that do not fit together yet leave the table up.
  await role(puzzle, "Name").selectOption("Leave out");
  await expect(puzzle.part("error")).toContainText("must contain people");
  await role(puzzle, "Name").selectOption("Person");
  await page.reload();
  await expect(puzzle.part("reading")).toContainText("4 people, 4 pairs");
  await expect(puzzle.part("preview")).toBeHidden();
  await page.getByText("Read the way you chose").click();
  await expect(puzzle.part("preview")).toBeVisible();
});

test("a chosen reading lasts through typing, and not past its text", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  const choose = async () => {
    await text(puzzle).fill("Ann,Bob\nCy,Dee");
    await puzzle.button("Read it as a heading").click();
    await expect(puzzle.part("reading")).toContainText("2 people, 1 pair");
  };
  await choose();
  await text(puzzle).press("Control+Home");
  await page.keyboard.type("Jo");
  await text(puzzle).press("Control+End");
  await page.keyboard.type("\nDee,Eve");
  await expect(puzzle.part("reading")).toContainText("3 people, 2 pairs");

  const replacements = {
    paste: () => text(puzzle).fill(TRIANGLE),
    "paste with the same first row": () => text(puzzle).fill("Ann,Bob\nBob,Cy\nCy,Ann"),
    "paste after a reload": () => page.reload().then(() => puzzle.ready().then(() => text(puzzle).fill(TRIANGLE))),
    "rows above": () =>
      text(puzzle)
        .press("Control+Home")
        .then(() => page.keyboard.insertText("Bob,Cy\nCy,Ann\n")),
    "the page": () => puzzle.set({ pairs: TRIANGLE }),
  };
  for (const [name, replace] of Object.entries(replacements)) {
    await puzzle.button("Clear").click();
    await choose();
    await replace();
    await expect.poll(async () => (await puzzle.get("result"))?.possible, name).toBe(false);
  }

  await puzzle.button("Clear").click();
  await choose();
  await text(puzzle).fill(TRIANGLE);
  await text(puzzle).press("Control+z");
  await expect(puzzle.part("reading")).toContainText("2 people, 1 pair");
});

test("an element takes any reading that an error recommends, as properties or attributes", async ({ embed, page }) => {
  const puzzle = await embed(`<two-trips delimiter="|" header roles="person ignore apart" exact-names
    pairs="Kiu|x|Amiko&#10;ann|y|Ann"></two-trips><two-trips format="teams" pairs="a,b,c"></two-trips>`);
  await puzzle.ready();
  expect((await puzzle.get("result")).trips).toEqual([["ann"], ["Ann"]]);
  const outcomes = await puzzle.element.evaluate((element, staff) => {
    const blank = { format: null, header: null, delimiter: null, columns: null, roles: null, exactNames: false };
    return [staff, "Mary-Jo,Li-Wei", "Ann Lee Bob Ray", "4 2\n1 2\n3 4"].flatMap((pairs) =>
      Object.assign(element, blank, { pairs }).error.readings.map((reading) => [
        Object.assign(element, blank, reading).result,
        Triptych.solveTrips(pairs, reading),
      ]),
    );
  }, STAFF);
  expect(outcomes.length).toBeGreaterThan(7);
  for (const [shown, solved] of outcomes) expect(shown).toEqual(solved);

  const teams = new Puzzle(page.locator("two-trips").last());
  await text(teams).fill("d,e,f\nf,g");
  await expect(teams.part("reading")).toContainText("4 people, 4 pairs, read as teams");
});

test("the reading of an example ends with its text", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  await page.getByRole("button", { name: "An office of projects" }).click();
  await expect(puzzle.part("reading")).toContainText("23 people");
  await text(puzzle).fill("Ann: Bob, Cy");
  await expect(puzzle.part("reading")).toContainText("3 people, 2 pairs");
});

test("a doubt about the reading comes with a button, and every delimiter has a label", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  for (const [pairs, offer, read] of [
    ["Tutor,Tutee\nAnn,Bob\nCy,Dee", "Read it as a heading", "4 people, 2 pairs"],
    ["Mentor,Mentee\nAnn,Bob\nCy,Dee", "Read it as people", "6 people, 3 pairs"],
    ["Lions: Ann, Bob\nTigers: Cy, Dee", "Read as teams", "4 people, 2 pairs"],
    ["Red: Ann, Bob\nBlue: Cy, Dee", /^Read as teams, one a line/, "4 people, 2 pairs"],
    ["Name,Avoid\nAmanda,Bernrad\nBernard,\nCy,", /^Take the names as they are written/, "4 people, 1 pair"],
  ]) {
    await text(puzzle).fill(pairs);
    await expect(puzzle.part("panel")).not.toContainText(", pass ");
    await puzzle.button(offer).click();
    await expect(puzzle.part("reading")).toContainText(read);
  }
  for (const [delimiter, label] of [
    [" -", "Pairs as in 1-2 2-3"],
    [" ;", "Pairs as in 1;2 2;3"],
    ["->", "“->”"],
  ]) {
    await puzzle.set({ pairs: "1", delimiter });
    await expect(page.getByLabel("Delimiter").locator("option:checked")).toHaveText(label);
  }
});

test("an edit in the picture keeps the other cells and the chosen reading", async ({ playground }) => {
  const puzzle = await playground("two-trips");
  await text(puzzle).fill("Kiu,Amiko,Jaro\nAnn,Bob,pasinta\nBob,Cy,nuna");
  await puzzle.element.getByLabel("The first row is a heading").check();
  await role(puzzle, "Kiu").selectOption("Person");
  await role(puzzle, "Amiko").selectOption("Keep apart from");
  await role(puzzle, "Jaro").selectOption("Leave out");
  await puzzle.button("Hide the table").click();
  await puzzle.click(/^Ann/);
  await puzzle.click(/^Bob/);
  await expect(text(puzzle)).toHaveValue("Kiu,Amiko,Jaro\nAnn,,pasinta\nBob,Cy,nuna");
  await expect(puzzle.part("reading")).toContainText("3 people, 1 pair");
});
