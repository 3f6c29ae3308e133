// Whatever is wrong with an attribute, a property or a method's options, the element says so and keeps its picture.
import { quoted, table } from "../api/manual.js";
import { markup, PUZZLES } from "../hosts/lesson.js";
import { expect, test } from "./fixtures.js";

const NUMBERS = ["", "two", "1.5", "-1", "1e1", "0x2", "NaN", "4294967298", "9".repeat(30)];
const WORDS = ["", "stray", "1"];

/** For each attribute: its wrong texts, and the type that its property takes besides text. */
const COMMON = {
  mode: [WORDS],
  // A step is clamped, so any whole number will do.
  step: [["", "two", "1.5", "1e1"], "number"],
  controls: [WORDS],
  theme: [WORDS],
  "without-solution": [[], "boolean"],
  answer: [["stray"]],
  show: [["stray", "answer stray"]],
  highlight: [["stray", "[1]", '[{"stray": 1}]']],
  frozen: [[], "boolean"],
  task: [[]],
  ask: [[], "boolean"],
  state: [["stray", "1.dominoes.cut", "2.later"]],
};
const OWN = {
  "domino-chain": {
    bones: [["1-2 3", "1.5-2", "1-7", "1-4294967298", "1-2 2-1"]],
    "max-pips": [[...NUMBERS, "22"], "number"],
    shape: [WORDS],
    supply: [WORDS],
    "value-names": [["stray", "[1]", '{"one": "Island"}'], "object"],
  },
  "two-trips": {
    pairs: [["{(1,2),(3", "a,b,c", "p edge 2000001 0", "(".repeat(65)]],
    format: [WORDS],
    header: [["stray"], "boolean"],
    delimiter: [['"']],
    columns: [["1", "1,1", "a,b"]],
    roles: [["stray", "ignore"]],
    "exact-names": [[], "boolean"],
    // It is checked when a file is opened.
    encoding: [[], "any"],
    method: [WORDS],
    balance: [[], "boolean"],
    trips: [[...NUMBERS, "1", "101"], "number"],
    seats: [["two", "1.5", "-1", "2,2,2"]],
    together: [["stray", "[1, 2]", "[[1, 2, 3], [4]]", '{"1": 2}']],
    pinned: [["stray", "[1, 0]", '[[1, "first"]]']],
    "trip-names": [["stray", '[["Red"]]', '{"1": 2}']],
    positions: [["stray", "[1]", '{"1": [0]}', '{"1": ["a", "b"]}'], "object"],
  },
  "tromino-board": {
    n: [[...NUMBERS, "27"], "number"],
    rows: [[...NUMBERS, "0", "4097"], "number"],
    cols: [[...NUMBERS, "0", "4097"], "number"],
    hole: [["1", "1,1,1", "1.5,1", "-1,0", "4,0", "4294967297,0", "a,b"]],
    method: [WORDS],
    palette: [WORDS],
    numbers: [[], "boolean"],
  },
};

/** In the page: spoils the element in each way, and returns what went otherwise than it should. */
async function spoil(element, attributes) {
  const loop = [];
  loop.push(loop);
  const empty = {};
  const strays = [1.5, Number.NaN, Infinity, 1e300, 1n, true, () => "1-2", empty, { one: 2 }, new Map()];
  strays.push(
    new Set([[1, 2]]),
    Uint8Array.of(1, 2),
    [1, 2, 3, 4],
    [[1, 2, 3]],
    [[1, null]],
    [[1n, 2n]],
    loop,
    new Array(2 ** 32 - 1),
  );
  const picture = () => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let hash = 0;
    for (const pixel of new Int32Array(data.buffer)) hash = (Math.imul(hash, 31) + pixel) | 0;
    return `${element.state} ${hash}`;
  };
  const [good, faults] = [picture(), []];

  const attempt = async (label, change, mend) => {
    window.heard.length = 0;
    change();
    await element.updateComplete;
    const { error, result } = element;
    const seen = {
      refused: error instanceof Triptych.PuzzleError && result === null,
      told: window.heard.map(([type]) => type).join() === "triptych-error",
      shown: element.shadowRoot.querySelector("[part=error]")?.textContent.length > 15,
      kept: picture() === good,
    };
    mend();
    await element.updateComplete;
    seen.mended = element.error === null && picture() === good;
    for (const [what, so] of Object.entries(seen)) if (!so) faults.push(`${label}: not ${what}`);
  };

  for (const [name, [texts, type]] of Object.entries(attributes)) {
    const property = name.replace(/-(.)/, (_, letter) => letter.toUpperCase());
    const usual = element[property];
    const mend = () => Reflect.set(element, property, usual);
    for (const text of texts) await attempt(`${name}="${text}"`, () => element.setAttribute(name, text), mend);
    for (const [at, value] of (type === "boolean" ? [...strays, "yes", 1] : strays).entries()) {
      if (value === true && type === "boolean") continue;
      if ((value === empty && type === "object") || type === "any") continue;
      await attempt(`${property} = stray ${at}`, () => Reflect.set(element, property, value), mend);
    }
  }
  return faults;
}

for (const puzzle of PUZZLES) {
  const attributes = { ...COMMON, ...OWN[puzzle.tag] };

  test(`<${puzzle.tag}> refuses every wrong attribute and property`, { tag: "@slow" }, async ({ embed }) => {
    const { element } = await (await embed(markup(puzzle, 'theme="dark"'))).ready();
    const observed = await element.evaluate(({ constructor: tag }) => tag.observedAttributes);
    expect(Object.keys(attributes).sort(), "the table has every attribute").toEqual(observed.sort());
    expect(await element.evaluate(spoil, attributes)).toEqual([]);
  });
}

test("the manual lists exactly these attributes, and each word that it offers is taken", async ({ page, embed }) => {
  const listed = {};
  let tag;
  for (const [on, names, values] of table("docs/embedding.md", "| On | Attribute")) {
    tag = on.replace(/[`<>]/g, "") || tag;
    for (const name of quoted(names)) listed[tag] = { ...listed[tag], [name]: quoted(values) };
  }
  const tried = { all: COMMON, ...OWN };
  const names = (tags) => Object.entries(tags).map(([tag, attributes]) => [tag, Object.keys(attributes)]);
  expect(names(listed)).toEqual(names(tried));

  const tags = Object.entries(listed).flatMap(([on, attributes]) =>
    Object.entries(attributes)
      .filter(([name]) => tried[on][name][0] === WORDS && name !== "format")
      .flatMap(([name, words]) => words.map((word) => [on === "all" ? "two-trips" : on, `${name}="${word}"`])),
  );
  await embed(tags.map(([tag, attributes]) => markup({ tag, attributes })).join(""));
  const errors = await page.evaluate(async () => {
    await Triptych.init();
    return Array.from(document.body.children, ({ error }) => error?.message ?? null);
  });
  expect(errors).toEqual(tags.map(() => null));
});

test("arrays are taken where the types say so, and null is the default", async ({ page, embed }) => {
  await embed(PUZZLES.map((puzzle) => markup(puzzle, 'controls="none" theme="dark"')).join(""));
  const results = await page.evaluate(async () => {
    await Triptych.init();
    const given = [{ bones: [[1, 2], "3-4"] }, { pairs: [[1, "Ann"]] }, { hole: [1, 2] }];
    const usual = { controls: null, theme: undefined, mode: null };
    return given.map((values, at) => Object.assign(document.body.children[at], values, usual).result);
  });
  expect(results).toMatchObject([{ fewest: 1 }, { trips: [["1"], ["Ann"]] }, { board: { hole: [1, 2] } }]);
  await expect(page.getByRole("button", { name: "Watch" })).toHaveCount(3);
});

test("figures refuse wrong options, and more shapes than the limit", async ({ embed }) => {
  const { element } = await (await embed('<tromino-board controls="none"></tromino-board>')).ready();
  const refusals = (options) =>
    element.evaluate(async (board, options) => {
      const ask = async (method) => board[method](options);
      const asked = await Promise.allSettled(["toSVG", "toTikZ", "toPNG"].map(ask));
      return asked.map(({ reason }) => reason instanceof Triptych.PuzzleError && `${reason.code}: ${reason.message}`);
    }, options);
  const thrice = (pattern) => new Array(3).fill(expect.stringMatching(pattern));
  for (const options of [null, true, 1, "monochrome", [], new Date(0), { stray: true }, { monochrome: 1 }]) {
    expect(await refusals(options)).toEqual(thrice(/^invalid/));
  }
  await element.evaluate((board) => {
    board.style.cssText = "width: 9000px; height: 9000px";
    board.n = 9;
  });
  expect(await refusals()).toEqual(thrice(/^too-large.*50,000/));
});
