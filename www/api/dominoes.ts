// Domino chain: the fewest extra bones that let a hand lie in one row or ring.
import type { Bone, DominoEvidence, DominoStep as DominoStepData, NarratedReason } from "../generated/types.js";
import catalogue from "../locales/en/dominoes.ftl";
import { drain } from "./cursor.js";
import { checkControls, drive, type Job } from "./jobs.js";
import { addEnglish } from "./messages.js";
import { type Check, type Reason, type Step, toCheck, toReason, toStep } from "./narrated.js";
import type { State } from "./states.js";
import { wasm } from "./wasm.js";

addEnglish(catalogue);

export type { Bone };
export type DominoReason = DominoEvidence & Reason;
export type DominoStep = DominoStepData & Step;

/** `["(3,6)", "(2,4)"]`, `[[3, 6], [2, 4]]`, or one text: `{"(3,6)","(2,4)"}`, `3-6 2-4`, `[3|6][2|4]`, `3 6` a line. */
export type Hand = string | readonly (string | Readonly<Bone>)[];

export interface DominoRules {
  /** The set runs from (0,0) to (maxPips,maxPips). Default 6. */
  maxPips?: number;
  /** A ring's two ends must match as well. Default "row". */
  shape?: "row" | "ring";
  /**
   * "set" (default): each bone exists once. "unlimited": hand and extras may repeat bones.
   * "none": no extras, and the hand may repeat bones. This is Euler's question.
   */
  supply?: "set" | "unlimited" | "none";
}

/** The fewest extra bones from the rest of a double-six set that let the hand form one row. An empty hand needs 0. */
export function fewestNeeded(bones: Hand): number {
  return wasm().fewestNeeded(bones);
}

/**
 * The fewest extras, a chain, and why fewer cannot do; or why no extras will.
 * `chain` holds the hand and the extras, each turned so that `chain[i][1] === chain[i + 1][0]`.
 */
export function solveDominoes(
  bones: Hand,
  rules?: DominoRules,
):
  | { possible: true; fewest: number; extras: Bone[]; chain: Bone[]; reason: DominoReason }
  | { possible: false; reason: DominoReason } {
  const solved: { reason: NarratedReason<DominoEvidence>; answer: [extras: Bone[], chain: Bone[]] | null } =
    wasm().solveDominoes(bones, rules);
  const reason = toReason(solved.reason);
  if (!solved.answer) return { possible: false, reason };
  const [extras, chain] = solved.answer;
  return { possible: true, fewest: extras.length, extras, chain, reason };
}

/**
 * How many orders and turnings of exactly these distinct bones form one row. A reversed row counts as another;
 * turning a double does not. An empty hand has one row.
 */
export async function countChains(bones: Hand, options?: Job & { maxPips?: number }): Promise<bigint> {
  checkControls(options);
  const counter = new (wasm().ChainCounter)(bones, options);
  try {
    await drive(counter, { signal: options?.signal, afterSlice: () => options?.onProgress?.(counter.progress()) });
    return counter.rows();
  } finally {
    counter.free();
  }
}

/**
 * Judges someone's own chain. "incomplete": legal so far, but bones of the hand are left over or a ring is still open.
 * For "wrong", `rule` is "ends-differ", "repeated-bone", "not-in-hand" or "outside-set", and `at` is the bone's index
 * in `chain`. Text is read as a hand is, and each bone keeps its orientation.
 */
export function checkChain(bones: Hand, chain: Hand, rules?: DominoRules): Check {
  return toCheck(wasm().checkChain(bones, chain, rules));
}

/**
 * The steps that lead to the answer of `solveDominoes`, made on demand. The phases are "graph", "groups",
 * "counting", "pairing", "extras", "walk" and "answer"; a run leaves out those that it does not need.
 */
export function dominoSteps(bones: Hand, rules?: DominoRules): IterableIterator<DominoStep> {
  return drain(new (wasm().DominoCursor)(bones, rules), toStep<DominoStepData>);
}

/**
 * A hand with so many `bones`, that needs exactly `fewest` extras, or for which counting is not enough.
 * With `supply: "none"`, the seed decides whether it makes a chain, unless `fewest` is 0.
 * The same seed gives the same hand on every platform. `state` opens it in play mode.
 */
export function generateHand(
  spec: DominoRules & { seed: number; bones?: number; fewest?: number; beyondCounting?: boolean },
): { bones: Bone[]; state: State } {
  const [bones, state]: [Bone[], State] = wasm().generateHand(spec);
  return { bones, state };
}
