// A finger on the canvas: when it scrolls the page, and what it leaves behind.
import { expect, test } from "./fixtures.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

const LONG = '<meta name="viewport" content="width=device-width"><div style="height: 3000px"></div>';

const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function pictureOf({ page, canvas }) {
  await frames(page);
  return canvas.evaluate((element) => element.toDataURL());
}

/** Sends real touches, which the browser may turn into scrolling. Each of `moments` has the places of the fingers. */
async function touch(page, moments, beforeLifting = async () => {}) {
  const device = await page.context().newCDPSession(page);
  for (const [at, places] of moments.entries()) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await device.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
    await frames(page);
  }
  await beforeLifting();
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const pinch = (page, y) =>
  touch(
    page,
    [20, 40, 60, 80].map((by) => [180 - by, 180 + by].map((x) => [x, y])),
  );

/** Whether a swipe up from this place scrolls the page. The finger rests at the end, so that nothing glides on. */
async function scrolls(page, [x, y]) {
  const before = await page.evaluate(() => scrollY);
  await touch(
    page,
    [0, 10, 20, 40, 60].map((up) => [[x, y - up]]),
    () => page.waitForTimeout(150),
  );
  return (await page.evaluate(() => scrollY)) > before;
}

test("dominoes: a swipe over a tray scrolls, and a finger points only while it is down", async ({ embed, page }) => {
  const puzzle = await (await embed(`<domino-chain mode="play"></domino-chain>${LONG}`)).ready();
  const start = await pictureOf(puzzle);
  for (const name of ["3-6, in the hand", "0-3, to borrow"]) {
    expect(await scrolls(page, await puzzle.placeOf(name)), name).toBe(true);
    expect((await pictureOf(puzzle)) === start, "nothing is picked up").toBe(true);
  }

  await puzzle.set({ mode: "solve" });
  const solved = await pictureOf(puzzle);
  const pointed = async () => (await puzzle.events("triptych-point")).at(-1).item;
  await touch(page, [[await puzzle.placeOf("Vertex 4")]], () => expect.poll(pointed).toEqual({ value: 4 }));
  await expect.poll(pointed).toBeNull();
  expect(await puzzle.events("triptych-pick")).toEqual([{ item: { value: 4 } }]);
  expect((await pictureOf(puzzle)) === solved).toBe(true);

  await pinch(page, (await puzzle.placeOf("Vertex 4"))[1]);
  await expect.poll(() => page.evaluate(() => visualViewport.scale), "a pinch zooms the page").toBeGreaterThan(1);
});

test("trips: a swipe scrolls unless it drags a person, and a tap leaves no halo", async ({ embed, page }) => {
  const puzzle = await (await embed(`<two-trips pairs="Ann-Bob Bob-Cy"></two-trips>${LONG}`)).ready();
  expect(await scrolls(page, await puzzle.placeOf(/^Bob/))).toBe(false);
  await puzzle.set({ mode: "play" });
  expect(await scrolls(page, await puzzle.placeOf(/^Bob/))).toBe(true);
  await puzzle.tap(/^Bob/);
  await expect.poll(() => puzzle.events("triptych-pick")).toHaveLength(1);
  const tapped = await pictureOf(puzzle);
  await puzzle.picture.blur();
  expect((await pictureOf(puzzle)) === tapped).toBe(true);
});

test("trominoes: a tap leaves no cursor, and a swipe scrolls until it is zoomed in", async ({ embed, page }) => {
  const puzzle = await (await embed(`<tromino-board n="2" hole="0,3" mode="play"></tromino-board>${LONG}`)).ready();
  await puzzle.tap(/^Row 1, column 1:/);
  await expect(puzzle.element.locator(".notice")).toContainText("Placed a tile");
  expect(await puzzle.pixels("accent")).toBe(0);

  await puzzle.set({ n: 5 });
  const [x, y] = await puzzle.placeOf(/^Row 4, column 4:/);
  expect(await scrolls(page, [x, y + 40])).toBe(true);
  await page.evaluate(() => scrollTo(0, 0));
  await pinch(page, y + 40);
  expect(await scrolls(page, [x, y + 40])).toBe(false);
});
