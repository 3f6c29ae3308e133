// Evidence and its words cross the boundary apart, and reach the user as one object.
import type { Reasoned, Told } from "../generated/types.js";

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

export function toReason<Evidence extends { kind: string }>(reasoned: Reasoned<Evidence>): Evidence & Reason {
  return { ...reasoned.evidence, message: reasoned.message };
}

export function toStep<Data extends { kind: string }>({ step, phase, message }: Told<Data>): Data & Step {
  return { ...step, phase, message };
}
