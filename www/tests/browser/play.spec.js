// What play mode does alike in all three puzzles.
import { expect, test } from "./fixtures.js";

const DOUBLE_TAPS = {
  mouse: (page, place) => page.mouse.dblclick(...place),
  // In one task, so that a busy machine cannot part the two taps.
  finger: (page, [clientX, clientY]) =>
    page.locator("main .targets:visible").evaluate(
      (surface, place) => {
        const options = { ...place, pointerType: "touch", isPrimary: true };
        const events = ["down", "up", "down", "up"].map((name) => new PointerEvent(`pointer${name}`, options));
        for (const event of events) surface.dispatchEvent(event);
      },
      { clientX, clientY },
    ),
};

for (const [pointer, doubleTap] of Object.entries(DOUBLE_TAPS)) {
  test(`a double tap of a ${pointer} places a domino, and leaves it there`, async ({ playground, page }) => {
    const chain = await playground("domino-chain", { bones: "1-2 2-3", mode: "play" });
    await chain.click(/^1-2, in the hand/);
    await doubleTap(page, await chain.placeOf(/first domino/));
    await expect(chain.canvas).toHaveAttribute("aria-label", /^A row of 1 domino/);
  });

  test(`a double tap of a ${pointer} lays a tile, and leaves it there`, async ({ playground, page }) => {
    const board = await playground("tromino-board", { n: 2, hole: "0,3", mode: "play" });
    await doubleTap(page, await board.placeOf(/^Row 1, column 1:/));
    await expect(board.element.locator(".notice")).toContainText("Placed a tile");
  });
}

for (const [tag, properties] of [
  ["domino-chain", { bones: "1-2" }],
  ["two-trips", { pairs: "{(1,2)}" }],
  ["tromino-board", { n: 1, hole: "0,0" }],
]) {
  test(`<${tag}> takes no claim that it cannot be done once it is done`, async ({ embed }) => {
    const puzzle = await (await embed(`<${tag} mode="play"></${tag}>`)).ready();
    await puzzle.set(properties);
    await expect(puzzle.button("It cannot be done")).toBeEnabled();
    await puzzle.element.evaluate(async (element) => {
      const play = async () => (await Triptych.hint(element.state, { grade: 3 })).next;
      for (let next = await play(); next; next = await play()) element.state = next;
    });
    await expect(puzzle.button("It cannot be done")).toBeDisabled();
  });
}
