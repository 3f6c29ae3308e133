// embed.html, in a sandboxed frame on another origin.
import { generateHand, hint } from "../../../dist/node.js";
import { axeFindings, expect, Puzzle, test } from "./fixtures.js";

const { state } = generateHand({ seed: 1, bones: 4, fewest: 0 });

async function framed(page, dist, address) {
  // Any file of the server will do to give the host page an origin of its own.
  await page.goto(`${dist.replace("localhost", "127.0.0.1")}site/embed-page.css`);
  await page.evaluate((source) => {
    window.posted = [];
    addEventListener("message", ({ data }) => window.posted.push(data));
    document.body.innerHTML = `<iframe sandbox="allow-scripts" width="900" height="400" src="${source}"></iframe>`;
  }, `${dist}site/embed.html${address}`);
  const frame = page.frameLocator("iframe");
  const posted = (subject) => page.evaluate((name) => window.posted.filter((data) => data.subject === name), subject);
  return { frame, posted, puzzle: new Puzzle(frame.locator("domino-chain")) };
}

test("a sandboxed frame fits its height, asks for a better one, and posts changes and the verdict", async ({
  page,
  dist,
}) => {
  const states = [];
  for (let next = state; next; next = (await hint(next, { grade: 3 })).next) states.push(next);
  const last = states.at(-2);
  const { frame, posted, puzzle } = await framed(page, dist, `?theme=dark#${last}`);
  await puzzle.ready();
  expect(await puzzle.get("theme")).toBe("dark");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(400);
  await expect.poll(async () => (await posted("lti.frameResize")).at(-1)?.height).toBeGreaterThan(540);

  for (const name of ["Hint", "Why?", "Show the move", "Make the move"]) await puzzle.button(name).click();
  const solved = await puzzle.get("state");
  await expect
    .poll(() => posted("triptych-solved"))
    .toEqual([{ subject: "triptych-solved", state: solved, verdict: "correct", hints: expect.any(Number) }]);
  const changes = await posted("triptych-change");
  expect([changes[0].state, changes.at(-1).state]).toEqual([last, solved]);
  await expect(frame.getByLabel("To hand in")).toHaveValue(`${dist}site/#${solved}`);
  await frame.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(frame.locator(".hand-in [role=status]")).toHaveText(/Copied|Ctrl\+C/);
});

test("the frame follows its fragment, and says when that is damaged", async ({ page, dist }) => {
  const { frame, puzzle } = await framed(page, dist, `?controls=minimal#${state.slice(0, -9)}`);
  await expect(frame.getByRole("alert")).toContainText("damaged");
  const go = (to) =>
    page.locator("iframe").evaluate((it, to) => it.setAttribute("src", it.src.replace(/#.*/, `#${to}`)), to);
  await go(state);
  await puzzle.ready();
  expect([await puzzle.get("state"), await puzzle.get("controls")]).toEqual([state, "minimal"]);
  await go("2.dominoes.later");
  await expect(frame.getByRole("alert")).toContainText("newer version");
});

test("on its own the page keeps moves over a reload, and passes axe", async ({ page, dist }) => {
  await page.goto(`${dist}site/embed.html`);
  await expect(page.getByRole("alert")).toContainText("has no puzzle");
  await page.goto(`${dist}site/embed.html#${state}`);
  const puzzle = await new Puzzle(page.locator("domino-chain")).ready();
  for (const name of ["Hint", "Why?", "Show the move", "Make the move"]) await puzzle.button(name).click();
  const played = await puzzle.get("state");
  await page.reload();
  await puzzle.ready();
  expect(played).not.toBe(state);
  expect(await puzzle.get("state")).toBe(played);
  expect(await axeFindings(page)).toEqual([]);
});

test("on a phone, only the puzzle's frame scrolls, and it reaches the end of the panel", async ({ page, dist }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${dist}site/embed.html#${state}`);
  const puzzle = await new Puzzle(page.locator("domino-chain")).ready();
  await puzzle.part("stage").hover();
  await page.mouse.wheel(0, 2000);
  await expect(puzzle.element.getByText("Change the puzzle")).toBeInViewport({ ratio: 1 });
  const scrolled = (part) => part.evaluate((box) => box.scrollTop);
  expect([await scrolled(page.locator("html")), await scrolled(puzzle.part("panel"))]).toEqual([0, 0]);
});
