// The public surface. Whatever is exported here keeps working in every later release.
export type { Check, Reading } from "../generated/types.js";
export * from "./dominoes.js";
export { PuzzleError } from "./error.js";
export { init } from "./init.js";
export type { Job, Search, Timed } from "./jobs.js";
export { limits } from "./limits.js";
export * from "./states.js";
export type { Reason, Step } from "./told.js";
export * from "./trips.js";
export * from "./trominoes.js";
