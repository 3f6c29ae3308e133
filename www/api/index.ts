// The public surface. Whatever is exported here keeps working in every later release.
// A result has no named type but these, as a user's own declarations could not refer to one that is not exported.
export type { Reading } from "../generated/types.js";
export type { Bone, DominoReason, DominoRules, DominoStep, Hand } from "./dominoes.js";
export { checkChain, countChains, dominoSteps, fewestNeeded, generateHand, solveDominoes } from "./dominoes.js";
export { PuzzleError } from "./error.js";
export { init } from "./init.js";
export type { Job, Search, Timed } from "./jobs.js";
export { judge } from "./judge/index.js";
export type { Programs } from "./judge/problem.js";
export { limits } from "./limits.js";
export type { Check, Reason, Step } from "./narrated.js";
export { planTrips } from "./plan.js";
export type { Item, StateFields } from "./state-fields.js";
export { makeState, readState } from "./state-fields.js";
export type { State } from "./states.js";
export { checkState, hint, renderSVG, renderTikZ } from "./states.js";
export type { Pair, Person, Roster, TripReason, TripStep } from "./trips.js";
export {
  allSplits,
  checkOddCycle,
  checkTrips,
  countSplits,
  fewestLeftHome,
  fewestTrips,
  generateRoster,
  parseRoster,
  solveTrips,
  splitGraph,
  tripSteps,
} from "./trips.js";
export type { Board, Square, Tiling, Tromino, TrominoReason, TrominoStep } from "./trominoes.js";
export {
  checkTiling,
  completeTiling,
  countTilings,
  generateBoard,
  tileBoard,
  tileRectangle,
  trominoAt,
  trominoSteps,
} from "./trominoes.js";
