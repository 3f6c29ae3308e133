import { LIMITS } from "../generated/limits.js";

/** The largest inputs that are taken. A later release may raise them. */
export const limits: Readonly<Record<keyof typeof LIMITS, number>> = Object.freeze(LIMITS);
