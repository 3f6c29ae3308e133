// Handing in under a name, through the share sheet or by copying.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { checkState, readState } from "../../../dist/node.js";
import { writeState } from "../api/write-state.js";
import { axeFindings, expect, openTool, Puzzle, test } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const fields = { people: "Ann,Bob", pairs: "01", mode: "play", moves: "a0;b1", "without-solution": true };
const state = writeState("trips", fields);
const NAME = '=1+<b>李</b>, "Zoë" #%.ع';
const named = (name) => `by-${Buffer.from(name).toString("base64url")}.${state}`;
const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const workField = (page) => page.getByRole("textbox", { name: /Your work|To hand in/ });

/** The sheet ends as `window.outcome` says. */
const withShareSheet = (page) =>
  page.addInitScript(() => {
    window.given = [];
    navigator.share = async (data) => {
      window.given.push(data);
      if (window.outcome) throw new DOMException("", window.outcome);
    };
    navigator.clipboard.writeText = async (copied) => void window.given.push({ copied });
  });

for (const place of ["the playground", "embed.html", "a saved file"]) {
  test(`${place} hands in under a name that stays in its tab`, async ({ page, context, dist }, info) => {
    await withShareSheet(page);
    await page.setViewportSize({ width: 360, height: 640 });
    let address = `${dist}site/${place === "embed.html" ? place : ""}#${state}`;
    if (place === "a saved file") {
      await page.goto(`${dist}site/#${writeState("trips", { ...fields, "without-solution": false })}`);
      await press(page, "Share");
      await page.getByLabel("Set as homework").check();
      await page.getByLabel(/Start from my/).check();
      const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as one HTML file")]);
      await file.saveAs(info.outputPath("homework.html"));
      address = pathToFileURL(info.outputPath("homework.html")).href;
    }
    const handIn = async (tab) => {
      await new Puzzle(tab.locator("two-trips")).ready();
      if (place === "the playground") await press(tab, "Hand in");
    };
    const [key, start] = place === "a saved file" ? ["text", ""] : ["url", `${dist}site/#`];
    await page.goto(address);
    await handIn(page);
    await nameField(page).fill(NAME);
    const work = start + named(NAME);
    await expect(workField(page)).toHaveValue(work);
    expect(page.url()).not.toContain("by-");

    const given = () => page.evaluate(() => window.given.splice(0));
    for (const outcome of ["AbortError", undefined, "NotAllowedError"]) {
      await page.evaluate((outcome) => Object.assign(window, { outcome }).outcome, outcome);
      await press(page, "Send");
      expect(await given()).toEqual([{ [key]: work }, ...(outcome === "NotAllowedError" ? [{ copied: work }] : [])]);
      await expect(page.getByText("Copied", { exact: true })).toHaveCount(outcome === "NotAllowedError" ? 1 : 0);
    }
    if (place !== "a saved file") expect(await axeFindings(page)).toEqual([]);

    await page.reload();
    await handIn(page);
    await expect(nameField(page)).toHaveValue(NAME);
    await expect(workField(page)).toHaveValue(work);

    // This tab has no share sheet.
    const second = await context.newPage();
    await second.goto(address.includes("#") ? address.replace(state, named(NAME)) : address);
    await handIn(second);
    await expect(workField(second)).toHaveValue(start + state);
    await expect(nameField(second)).toHaveValue("");
    await expect(second.getByRole("button", { name: "Send" })).toHaveCount(0);
    await expect.poll(() => second.url()).not.toContain("by-");

    await nameField(page).fill(" ");
    await expect(workField(page)).toHaveValue(start + state);
  });
}

test("the next student at a computer does not inherit the name", async ({ page, dist }) => {
  const predictions = { people: "A,B,C", pairs: "0112", mode: "watch", ask: true, "without-solution": true };
  const saved = writeState("trips", { ...predictions, moves: "predict again 1" });
  await page.addInitScript((state) => {
    localStorage.setItem("triptych.homework", JSON.stringify([{ state, at: Date.now() }]));
  }, saved);
  await page.goto(`${dist}site/embed.html#${writeState("trips", predictions)}`);
  await nameField(page).fill("Ada");
  await press(page, "I am someone else: start again");
  await expect(nameField(page)).toHaveValue("");
  await expect(workField(page)).toHaveValue(/#1\.trips\./);
});

test("the API skips the name, and Marking shows it as text", async ({ page, dist }) => {
  const link = `https://example.org/by-class.1.html#${named(NAME)}`;
  for (const work of [link, named(NAME), ` <${named("Ada")}>.`, link.replace("#by-P", "#by-P%20")]) {
    expect([checkState(work).verdict, readState(work)]).toEqual(["correct", readState(state)]);
  }
  await page.goto(`${dist}site/`);
  await openTool(page, "Marking");
  await page.getByLabel("Names and links").fill(`${link}\nBob, ${named("@Ada")}\nCy, ${state}`);
  await expect(page.getByRole("rowheader")).toHaveText([NAME, "BobName in the link: @Ada", "Cy"]);
  await expect(page.getByRole("link", { name: "Bob" })).toHaveAttribute("href", `#${state}`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
  const csv = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(csv[0]).toMatch(/,Detail,Other name$/);
  expect(csv[1]).toContain(`1,"'${NAME.replaceAll('"', '""')}",1,`);
  expect(csv[2]).toMatch(/^2,Bob,.*,Name in the link: @Ada$/);
});
