// Using the lesson's puzzles in Playwright, wherever they are.
import { expect, Puzzle } from "../browser/fixtures.js";
import { PUZZLES } from "./lesson.js";

/** Brings an element of a page or frame into view, and waits for its picture. `field` is its first place to type. */
export async function shown(scope, tag) {
  const element = scope.locator(tag).first();
  await element.scrollIntoViewIfNeeded();
  const field = element.locator("textarea, input:not([type=checkbox], [type=file])").first();
  return Object.assign(await new Puzzle(element).ready(), { field });
}

/** In the page: how many colours there are on an element's canvas. */
export function coloursDrawn(element) {
  const canvas = element.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

export async function clickAll(puzzle, names) {
  for (const name of names) {
    const target = new RegExp(`^${name}`);
    await puzzle.target(target).scrollIntoViewIfNeeded();
    // This waits until no picture, slide or page is moving.
    await puzzle.picture.hover({ trial: true });
    await expect(puzzle.canvas).not.toHaveAttribute("data-moving");
    await puzzle.click(target);
  }
}

/** Sees that the puzzle is drawn, and edits it by clicks on its picture. */
export async function edit(scope, { tag, property, edit: clicks, edited }) {
  const puzzle = await shown(scope, tag);
  await expect.poll(() => puzzle.element.evaluate(coloursDrawn)).toBeGreaterThan(10);
  expect(await puzzle.get(property)).not.toMatch(edited);
  await clickAll(puzzle, clicks);
  await expect.poll(() => puzzle.get(property)).toMatch(edited);
  return puzzle;
}

/** Returns the three puzzles, edited. */
export async function editAll(scope) {
  const puzzles = [];
  for (const puzzle of PUZZLES) puzzles.push(await edit(scope, puzzle));
  return puzzles;
}
