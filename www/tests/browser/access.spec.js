// What holds for every puzzle, mode and theme.
import { axeFindings, expect, test } from "./fixtures.js";

const TAGS = ["domino-chain", "two-trips", "tromino-board"];
const MODES = ["solve", "watch", "play"];

for (const tag of TAGS) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing in any mode of ${tag}, ${colorScheme}`, {
      tag: colorScheme === "dark" ? "@slow" : [],
    }, async ({ playground, page }) => {
      await page.emulateMedia({ colorScheme });
      const puzzle = await playground(tag);
      for (const mode of MODES) {
        await puzzle.set({ mode, step: 3 });
        if (mode === "play") {
          await puzzle.button("Hint").click();
          await expect(puzzle.button("Why?")).toBeVisible();
        }
        await puzzle.element
          .locator("details")
          .evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
        expect(await axeFindings(page), mode).toEqual([]);
      }
    });
  }

  // 640 x 360 is a desktop at 200% zoom.
  test(`${tag} never scrolls sideways, and fits a desktop whole`, async ({ playground, page }) => {
    const puzzle = await playground(tag);
    for (const [width, height] of [
      [1280, 720],
      [640, 360],
      [360, 740],
      [320, 600],
    ]) {
      await page.setViewportSize({ width, height });
      for (const mode of MODES) {
        await puzzle.set({ mode });
        const overflow = await puzzle.part("panel").evaluate((panel) => {
          const page = document.documentElement;
          return [
            page.scrollWidth - page.clientWidth,
            panel.scrollWidth - panel.clientWidth,
            page.scrollHeight - page.clientHeight,
          ];
        });
        expect(Math.max(...overflow.slice(0, width === 1280 ? 3 : 2)), `${mode} at ${width}`).toBe(0);
      }
    }
  });

  test(`${tag} is drawn in the system's colours when they are forced`, async ({ playground, page }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    const puzzle = await playground(tag);
    await expect(puzzle.element.locator('[data-role="ink"]')).toHaveCSS("color", "rgb(255, 255, 255)");
    expect(await puzzle.pixels("ink")).toBeGreaterThan(500);
  });

  test(`without its solution, ${tag} has no answer, hint or other mode`, async ({ playground }) => {
    const puzzle = await playground(tag);
    const answer = await puzzle.element.locator(".headline").innerText();
    await puzzle.set({ withoutSolution: true });
    await puzzle.set({ mode: "solve" });
    expect([await puzzle.get("result"), await puzzle.get("mode")]).toEqual([null, "play"]);
    const heard = await puzzle.element.ariaSnapshot();
    expect(heard).toContain("Undo");
    for (const words of [answer, '"Hint"', '"Solve"', '"Watch"', "Change the puzzle"])
      expect(heard).not.toContain(words);
    const state = await puzzle.get("state");
    const refusal = await puzzle.page.evaluate((given) => Triptych.hint(given).catch((error) => error.code), state);
    expect(refusal).toBe("invalid");
  });

  test(`a figure of ${tag} has the colours of the light theme`, async ({ playground }) => {
    const puzzle = await playground(tag);
    const strangers = await puzzle.element.evaluate((element) => {
      const hex = (colour) =>
        `#${colour
          .match(/\d+/g)
          .map((part) => Number(part).toString(16).padStart(2, "0"))
          .join("")}`;
      const onScreen = [...element.shadowRoot.querySelectorAll("[data-role]")].map((swatch) =>
        hex(getComputedStyle(swatch).color),
      );
      return element
        .toSVG()
        .match(/#[0-9a-f]{6}/g)
        .filter((colour) => !onScreen.includes(colour));
    });
    expect(strangers).toEqual([]);
  });
}
