// Evidence and its words cross the boundary apart, and reach the user as one object.
import type { Reasoned, Told } from "../generated/types.js";

/** Why an answer holds, in a sentence or two, with typed evidence for each `kind`. */
export type Reason<Evidence = { kind: string }> = Evidence & { message: string };

/** One step of an algorithm, with typed data for each `kind`. */
export type Step<Data = { kind: string }> = Data & { phase: string; message: string };

export function toReason<Evidence>({ evidence, message }: Reasoned<Evidence>): Reason<Evidence> {
  return { ...evidence, message };
}

export function toStep<Data>({ step, phase, message }: Told<Data>): Step<Data> {
  return { ...step, phase, message };
}
