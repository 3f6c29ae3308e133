// What a learner waits for: a hint or a count.
import assert from "node:assert/strict";
import { countChains, countTilings, generateBoard, generateHand, generateRoster, hint } from "triptych-puzzles";
import { hand } from "./inputs.js";
import { median, ms, race, report, time, within } from "./measure.js";

const PUZZLES = 40;

/** @type {Record<string, (seed: number) => { state: string }>} */
const GAMES = {
  "double-six hands": (seed) => generateHand({ seed, bones: 4 + (seed % 20) }),
  "50 people": (seed) => generateRoster({ seed, people: 50, ...(seed % 2 ? { oddCycle: 7 } : {}) }),
  "8 x 8 boards": (seed) => generateBoard({ seed, rows: 8, cols: 8 }),
};

for (const [name, generate] of Object.entries(GAMES)) {
  const each = [];
  for (let seed = 0; seed < PUZZLES; seed++) {
    /** @type {string | undefined} */
    let state = generate(seed).state;
    while (state) {
      const now = state;
      each.push(await time(async () => ({ next: state } = await hint(now, { grade: 3 }))));
    }
  }
  const slowest = Math.max(...each);
  const figure = `${each.length} hints: median ${ms(median(each))}, slowest ${ms(slowest)}`;
  report(`a hint at each move, ${name}`, figure, within(slowest, 100));
}

const fullSet = hand(6, 100, () => 0);
assert.equal(await countChains(fullSet), 7_959_229_931_520n);
const [chains] = await race([() => countChains(fullSet)]);
report("countChains, the full double-six set", ms(chains), within(chains, 1000));
report("countTilings, 13 x 100 with a hole", ms(await time(() => countTilings({ rows: 13, cols: 100, hole: [0, 0] }))));
