// The names that people rely on. Adding one is a promise for every later release; taking one away breaks a promise.

/** What the package exports, and what the global `Triptych` holds. */
export const EXPORTS = `
  PuzzleError allSplits checkChain checkOddCycle checkState checkTiling checkTrips completeTiling countChains
  countSplits countTilings dominoSteps fewestLeftHome fewestNeeded fewestTrips generateBoard generateHand
  generateRoster hint init judge limits makeState parseRoster planTrips readState renderSVG renderTikZ solveDominoes solveTrips splitGraph
  tileBoard tileRectangle tripSteps trominoAt trominoSteps`
  .trim()
  .split(/\s+/);

/** The types that each entry exports besides. */
export const TYPES = {
  api: `Board Bone Check DominoReason DominoRules DominoStep Hand Item Job Pair Person Programs Reading Reason Roster Search Square
    State StateFields Step Tiling Timed TripReason TripStep Tromino TrominoReason TrominoStep`.split(/\s+/),
  elements: ["CodeChallengeElement", "DominoChainElement", "TrominoBoardElement", "TwoTripsElement"],
};

/** The files of dist/, but for those in the folders that only other built files point into. */
export const FILES = [
  "THIRD-PARTY-NOTICES.txt",
  "challenge.js",
  "cli.js",
  "custom-elements.json",
  "domino-chain.js",
  "elements.js",
  "embed.js",
  "index.js",
  "locales/es.js",
  "node.js",
  "offline.html",
  "site/THIRD-PARTY-NOTICES.txt",
  "site/challenge.js",
  "site/domino-chain.js",
  "site/embed-page.css",
  "site/embed-page.js",
  "site/embed.html",
  "site/embed.js",
  "site/es/lesson-dominoes.html",
  "site/es/lesson-trips.html",
  "site/es/lesson-trominoes.html",
  "site/es/lesson.html",
  "site/index.html",
  "site/lesson-dominoes.html",
  "site/lesson-trips.html",
  "site/lesson-trominoes.html",
  "site/lesson.css",
  "site/lesson.html",
  "site/lesson.js",
  "site/locales/es.js",
  "site/offline.html",
  "site/python/THIRD-PARTY-NOTICES.txt",
  "site/python/pyodide-lock.json",
  "site/python/pyodide.asm.mjs",
  "site/python/pyodide.asm.wasm",
  "site/python/pyodide.mjs",
  "site/python/python_stdlib.zip",
  "site/tromino-board.js",
  "site/two-trips.js",
  "triptych.wasm",
  "tromino-board.js",
  "two-trips.js",
];
