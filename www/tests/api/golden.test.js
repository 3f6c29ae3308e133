// A few pictures of each puzzle and mode, held against files that have been looked at.
// After a change that is meant, run this with UPDATE_GOLDEN=1, and look at the files that differ.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { renderSVG } from "../../../dist/node.js";
import { writeState } from "./write-state.js";

const HAND = { bones: "3-6 2-4 4-6 1-1" };
const PATH = { people: "Ann,Bob,Cy,Dee,Eve,Fay", pairs: "01122345" };
const RING = { people: "Ann,Bob,Cy,Dee,Eve,Fay", pairs: "011223344045" };
const BOARD = { rows: 4, cols: 4, hole: "1,2" };

const STATES = {
  dominoes: {
    solve: HAND,
    "solve-ring": { bones: "1-1 2-2", shape: "ring" },
    watch: { ...HAND, mode: "watch", step: 7 },
    play: { ...HAND, mode: "play", moves: "right 3-6;right 6-4" },
  },
  trips: {
    solve: PATH,
    "solve-odd-cycle": RING,
    watch: { ...RING, mode: "watch", step: 6 },
    "watch-greedy": { ...PATH, mode: "watch", method: "greedy", step: 9 },
    play: { ...PATH, mode: "play", moves: "a0;a1;b2" },
  },
  trominoes: {
    solve: { ...BOARD, numbers: true },
    "solve-impossible": { rows: 5, cols: 5, hole: "0,1" },
    watch: { ...BOARD, mode: "watch", step: 2 },
    play: { ...BOARD, mode: "play", moves: "put 0,0 se" },
  },
};

for (const [puzzle, states] of Object.entries(STATES)) {
  for (const [name, fields] of Object.entries(states)) {
    test(`${puzzle}, ${name}`, () => {
      const [svg, file] = [
        renderSVG(writeState(puzzle, fields)),
        new URL(`golden/${puzzle}-${name}.svg`, import.meta.url),
      ];
      if (process.env.UPDATE_GOLDEN) writeFileSync(file, svg);
      assert.equal(svg, readFileSync(file, "utf8"));
    });
  }
}
