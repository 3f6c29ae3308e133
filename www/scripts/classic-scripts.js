// The classic scripts that define elements. Each has a wasm of its own inside.

/**
 * @typedef {object} ClassicScript
 * @property {string} file Its name in dist/ and dist/site/.
 * @property {string} entry
 * @property {string} feature The cargo feature of `triptych-wasm` that its wasm is built with.
 * @property {number} budget The most bytes that it may take gzipped.
 */

/** @type {ClassicScript[]} */
export const CLASSIC_SCRIPTS = [
  { file: "embed.js", entry: "www/elements/embed.ts", feature: "default", budget: 660_000 },
  { file: "two-trips.js", entry: "www/elements/two-trips/script.ts", feature: "trips", budget: 350_000 },
  { file: "tromino-board.js", entry: "www/elements/tromino-board/script.ts", feature: "trominoes", budget: 200_000 },
  { file: "domino-chain.js", entry: "www/elements/domino-chain/script.ts", feature: "dominoes", budget: 200_000 },
];

/**
 * How the names of a wasm's files in www/generated/ begin.
 * @param {string} [feature] Of a classic script. The package's own wasm, which the source imports, has none.
 */
export const prefixOf = (feature) => (feature ? `${feature}-` : "");
