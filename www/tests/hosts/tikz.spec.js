import { copyFileSync } from "node:fs";
import { clickAll, shown } from "./clicks.js";
import { expect, test } from "./fixtures.js";
import { markup, PUZZLES } from "./lesson.js";
import { recipe } from "./recipe.js";

const AWKWARD = ["</script>", "<b>", 'a"b', "R&D", "5%", "a_b", "\\input", "}{", "$#~^|", "Zoë", "Núñez", "Wałęsa"];

const bothPalettes = ({ element }) => element.evaluate((one) => [one.toTikZ(), one.toTikZ({ monochrome: true })]);

/** Sets the figures one to a page, leaves the PDF among the test's results, and returns each page's text. */
function typeset(figures, { project, follow, withFonts = false }, info) {
  project.write({ "figure.tex": figures.join("\\newpage\\noindent\n") });
  const { files, commands } = recipe("LaTeX");
  // Most figures must need nothing but TikZ.
  follow({ commands, files: withFonts ? files : { "sheet.tex": files["sheet.tex"].replace(/^.*fontenc.*\n/m, "") } });
  copyFileSync(project.path("sheet.pdf"), info.outputPath("figures.pdf"));
  expect(project.run("cat", "sheet.log")).not.toMatch(/Missing character|Overfull/);
  const pages = project.run("pdftotext", "-raw", "sheet.pdf", "-").split("\f").slice(0, -1);
  expect(pages).toHaveLength(figures.length);
  return pages;
}

for (const puzzle of PUZZLES) {
  test(`TikZ of <${puzzle.tag}> compiles in every mode`, async ({ embed, project, follow }, info) => {
    const drawn = await (await embed(markup(puzzle))).ready();
    const figures = await bothPalettes(drawn);
    for (const step of [0, 3, 9999]) {
      await drawn.set({ mode: "watch", step });
      figures.push(...(await bothPalettes(drawn)));
    }
    await drawn.set({ mode: "play" });
    await clickAll(drawn, puzzle.move);
    typeset([...figures, ...(await bothPalettes(drawn))], { project, follow }, info);
  });
}

test("TikZ of large and impossible puzzles compiles", async ({ page, embed, project, follow }, info) => {
  const ring = (people) => Array.from({ length: people }, (_, at) => `(${at},${(at + 1) % people})`).join();
  const bones = Array.from({ length: 16 * 16 }, (_, at) => [at % 16, at >> 4]).filter(([a, b]) => a <= b);
  const figures = [];
  await embed(`<domino-chain max-pips="15" bones="${JSON.stringify(bones)}" supply="unlimited"></domino-chain>
    <domino-chain max-pips="3" bones="0-1 0-2 0-3 1-2 1-3 2-3"></domino-chain>
    <two-trips pairs="{${ring(7)}}"></two-trips><two-trips pairs="{${ring(300)}}"></two-trips>
    <tromino-board n="5" numbers></tromino-board><tromino-board n="7"></tromino-board>
    <tromino-board n="26"></tromino-board><tromino-board rows="3" cols="5"></tromino-board>`);
  await page.evaluate(() => Triptych.init());
  for (const element of await page.locator("body > *").all()) {
    expect(await element.evaluate(({ error }) => error?.message)).toBeUndefined();
    figures.push(await element.evaluate((one) => one.toTikZ()));
  }
  typeset(figures, { project, follow }, info);
});

test("names stay text in TikZ", async ({ page, embed, project, follow }, info) => {
  await embed('<two-trips controls="none" format="json" style="height: 700px"></two-trips>');
  const trips = await shown(page, "two-trips");
  await trips.set({ pairs: JSON.stringify(AWKWARD.map((name, at) => [name, AWKWARD.at(at - 1)])) });
  const [text] = typeset(await bothPalettes(trips), { project, follow, withFonts: true }, info);
  for (const name of AWKWARD) expect(text.normalize()).toContain(name);
});

test("names in any alphabet compile, with or without extra fonts", async ({ page, embed, project, follow }, info) => {
  const names = ["Nguyễn", "Đặng Hữu Phước", "Thảo", "Wałęsa", "Þór", "Ștefan", "Ольга", "王芳", "«Zoë» 🙂", "Bob"];
  await embed('<two-trips controls="none" format="json" style="height: 700px"></two-trips>');
  const trips = await shown(page, "two-trips");
  await trips.set({ pairs: JSON.stringify(names.map((name, at) => [name, names.at(at - 1)])) });
  for (const withFonts of [false, true]) {
    const [text] = typeset(await bothPalettes(trips), { project, follow, withFonts }, info);
    expect(text).toContain("Nguy");
    const log = project.run("cat", "sheet.log");
    expect(log).toContain("No font has U+738B");
    expect(log).not.toMatch(/No font has U\+(1E|01)/);
    expect(text.includes("Þór")).toBe(withFonts);
  }
});
