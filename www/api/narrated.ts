// Data and its message cross the boundary apart. The public functions return them as one object, in English.
import type { Check as CheckData, NarratedReason, NarratedStep } from "../generated/types.js";
import { english } from "./messages.js";

/** Why an answer holds, in a sentence or two. Each puzzle's own type has the evidence for each `kind`. */
export interface Reason {
  kind: string;
  message: string;
}

/** One step of an algorithm. Each puzzle's own type has the data for each `kind`. */
export interface Step {
  kind: string;
  phase: string;
  message: string;
}

/** A judgement of someone's own answer. Every valid answer passes, not only the solver's. */
export interface Check extends Omit<CheckData, "message"> {
  message: string;
}

export function toCheck(check: CheckData): Check {
  return { ...check, message: english(check.message) };
}

export function toReason<Evidence extends { kind: string }>(reason: NarratedReason<Evidence>): Evidence & Reason {
  return { ...reason.evidence, message: english(reason.message) };
}

export function toStep<Data extends { kind: string }>({ step, phase, message }: NarratedStep<Data>): Data & Step {
  // The object is fresh from the wasm, and copying it would slow a long run.
  const whole = step as Data & Step;
  whole.phase = phase;
  whole.message = english(message);
  return whole;
}
