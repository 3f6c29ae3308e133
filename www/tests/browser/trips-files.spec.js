import { strToU8, zipSync } from "fflate";
import { example } from "../api/manual.js";
import { openFile, workbook } from "./files.js";
import { expect, test } from "./fixtures.js";

test("a sheet of 5,000 rows opens under the documented policy", async ({ embed }) => {
  const [header, policy] = example("docs/embedding.md", "Content-Security-Policy").trim().split(": ");
  const puzzle = await (await embed("<two-trips></two-trips>", { [header]: policy })).ready();
  const rows = Array.from({ length: 5000 }, (_, at) => [`Employee ${at}`, `Employee ${at + 1}`, 2020, `Note ${at}`]);
  await openFile(puzzle, "staff.xlsx", await workbook({ Staff: [["Name", "Worked with", "Year", "Notes"], ...rows] }));
  await expect(puzzle.part("reading")).toContainText("5,001 people, 5,000 pairs");
});

test("a workbook asks for its sheet, and its cells keep their text", async ({ playground }) => {
  const puzzle = await playground("two-trips", { pairs: "a-b" });
  const born = { value: new Date("2014-03-01"), format: "dd/mm/yyyy" };
  const sheets = {
    "7a": [
      ["Name", "Born", "Avoid"],
      ["007", born, 'Jo "JJ" Lee\nZoë'],
      ['Jo "JJ" Lee', born, null],
      ["Zoë", born, null],
    ],
    Empty: [[null]],
    "7b": [
      ["Name", "Avoid"],
      ["Cy", "Dee"],
    ],
  };
  await openFile(puzzle, "classes.xlsx", await workbook(sheets));
  await expect(puzzle.element.getByRole("group", { name: /Which part/ }).getByRole("button")).toHaveCount(2);
  expect(await puzzle.get("pairs")).toBe("a-b");
  await puzzle.button("7a (4 rows)").click();
  await expect.poll(async () => (await puzzle.get("result")).trips).toEqual([["007"], ['Jo "JJ" Lee', "Zoë"]]);
  expect(await puzzle.get("pairs")).toContain("2014-03-01");
  await puzzle.button("7b (2 rows)").click();
  await expect.poll(async () => (await puzzle.get("result")).trips).toEqual([["Cy"], ["Dee"]]);
  await puzzle.element.getByRole("textbox").pressSequentially("Eve");
  await expect(puzzle.button("7a (4 rows)")).toBeHidden();
});

/** A workbook from the XML of each sheet's rows, and of what follows them. */
function written(sheets) {
  const each = (write) => sheets.map(write).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${each(({ state = "visible" }, at) => `<sheet name="R&amp;D ${at}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${type}" Target="/xl/worksheets/s${at}.xml"/>`)}</Relationships>`,
  };
  for (const [at, { rows, hidden, after = "" }] of sheets.entries()) {
    const cell = (value, r) => value.replace(/^\w+$/, '<c t="str"><v>$&</v></c>').replace("<c", `<c r="${r}"`);
    const row = (cells, at) =>
      `<row r="${at + 1}" hidden="${Number(at === hidden)}">${cells.map((value, column) => cell(value, "AB"[column] + (at + 1))).join("")}</row>`;
    parts[`xl/worksheets/s${at}.xml`] =
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData>${after}</worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

test("merged cells, hidden rows and formulas in a workbook lose no pair", async ({ playground }) => {
  const puzzle = await playground("two-trips");
  const rows = [
    ["Name", "Team"],
    ["Amy", "Red"],
    ["Ben", ""],
    ["Cal", ""],
    ["Dee", '<c t="e"><v>#N/A</v></c>'],
  ];
  const after = '<mergeCells><mergeCell ref="B2:B4"/></mergeCells>';
  await openFile(
    puzzle,
    "merged.xlsx",
    written([
      { rows, state: "hidden" },
      { rows, after },
    ]),
  );
  await expect(puzzle.part("reading")).toContainText("4 people, 3 pairs");
  expect(await puzzle.get("pairs")).toContain("Dee\t#N/A");

  await openFile(puzzle, "filtered.xlsx", written([{ rows, after, hidden: 1 }]));
  await puzzle.button("R&D 0 without its hidden rows (4 rows)").click();
  await expect(puzzle.part("reading")).toContainText("3 people, 1 pair");

  await openFile(
    puzzle,
    "script.xlsx",
    written([
      {
        rows: [
          ["Name", "Avoid"],
          ["Amy", "<c><f>A3</f><v/></c>"],
          ["Ben", ""],
        ],
      },
    ]),
  );
  await expect(puzzle.part("error")).toContainText("Cell B2 has a formula with no saved value");
});

test("a file that is refused leaves the roster usable", async ({ playground }) => {
  const puzzle = await playground("two-trips", { pairs: "Ann,Bob\nCy,Dee" });
  await puzzle.button("Next split").click();
  const state = await puzzle.get("state");
  const files = [
    ["cut.xlsx", "PK\x03\x04xl/workbook.xml", "damaged"],
    ["bomb.xlsx", zipSync({ "xl/workbook.xml": new Uint8Array(150_000_000) }, { level: 1 }), "Save the one"],
    ["report.docx", zipSync({ "word/document.xml": new Uint8Array(9) }), "Word"],
    ["empty.csv", "", "empty"],
    ["net.graphml", "<graphml></graphml>", "GraphML"],
    ["open.csv", 'a,b\nc,"d', "Line 2"],
  ];
  for (const [name, content, why] of files) {
    await openFile(puzzle, name, content);
    await expect(puzzle.part("error")).toHaveText(new RegExp(`^${name} was not opened.*${why}`));
    expect([await puzzle.get("error"), await puzzle.get("state")]).toEqual([null, state]);
  }
  expect(await puzzle.events("triptych-error")).toHaveLength(files.length);
  await puzzle.button("Next split").click();
  await expect(puzzle.part("answer")).toContainText("Split 3 of 4");
  await puzzle.button("Open it anyway, to fix the text").click();
  await expect(puzzle.element.getByRole("textbox")).toHaveValue('a,b\nc,"d');
});

test("a file's alphabet is detected, and can be chosen", async ({ playground }) => {
  const puzzle = await playground("two-trips");
  // Windows-1251 has the Russian alphabet in order from 0xc0.
  const russian = "Иванов;Петрова\r\nПетрова;Смирнов";
  await openFile(
    puzzle,
    "ru.csv",
    Array.from(russian, (letter) => letter.charCodeAt(0) - (letter > "z" ? 0x350 : 0)),
  );
  await expect(puzzle.part("lists")).toContainText("Иванов, Смирнов");
  const alphabet = puzzle.element.getByLabel("alphabet");
  await expect(alphabet).toHaveValue("windows-1251");

  await openFile(puzzle, "bare.txt", Buffer.from("Ann,Bob", "utf16le"));
  await expect(puzzle.part("error")).toContainText("UTF-16");
  await alphabet.selectOption("Unicode (UTF-16)");
  await expect(puzzle.part("lists")).toContainText("Bob");
});

test("a large file is read behind a sign", async ({ playground, page }) => {
  const puzzle = await playground("two-trips");
  await puzzle.element.evaluate(({ shadowRoot }) => {
    const sign = shadowRoot.querySelector(".sign");
    window.signs = [];
    new MutationObserver(() => window.signs.push(sign.textContent)).observe(sign, { childList: true, subtree: true });
  });
  await openFile(puzzle, "large.csv", Array.from({ length: 20_000 }, (_, at) => `n${at},n${at + 1}`).join("\n"));
  await expect(puzzle.part("reading")).toContainText("20,001 people, 20,000 pairs");
  await expect.poll(() => page.evaluate(() => window.signs)).toEqual(["Reading large.csv…", ""]);
  await expect(puzzle.canvas).toHaveAttribute("aria-label", /too many to draw/);
  await puzzle.element.getByRole("searchbox").fill("n19999");
  await page.keyboard.press("Enter");
  await expect(puzzle.element.locator(".notice")).toContainText("n19999: Second trip");
});

test("a file is decoded as `encoding` says, and a wrong label is reported", async ({ embed }) => {
  const puzzle = await (await embed('<two-trips pairs="a-b"></two-trips>')).ready();
  const bytes = Buffer.from("Name,Avoid\nWa\xb3\xeasa,Nowak\n", "latin1");
  for (const encoding of ["stray", 1250]) {
    await puzzle.set({ encoding });
    await openFile(puzzle, "klasa.csv", bytes);
    await expect(puzzle.element.getByText(`It is “${encoding}”`)).toBeVisible();
    expect(await puzzle.get("pairs")).toBe("a-b");
  }
  await puzzle.set({ encoding: "windows-1250" });
  await openFile(puzzle, "klasa.csv", bytes);
  await expect.poll(async () => (await puzzle.get("result")).trips).toEqual([["Wałęsa"], ["Nowak"]]);
});
