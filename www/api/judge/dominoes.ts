// Judging a program that finds the fewest extra dominoes.
import type { Bone, DominoEvidence, NarratedReason } from "../../generated/types.js";
import { fewestNeeded, generateHand } from "../dominoes.js";
import { msg, sentences } from "../messages.js";
import { wasm } from "../wasm.js";
import { chunks, complete, renamed, reversed, scrambled, shapes, sorted } from "./graphs.js";
import type { InputOf, Problem } from "./problem.js";
import { nextSeed, range, shuffled } from "./random.js";

const VALUES = range(0, 6);
const SET = complete(VALUES, true);
/** Counting is first not enough at six bones. */
const TINY = 6;

const reasonFor = (bones: Bone[]): NarratedReason<DominoEvidence> => wasm().solveDominoes(bones, undefined).reason;
const bothWays = (bone: Bone) => [bone, reversed(bone)];

export const dominoes: Problem<InputOf<"dominoes">, number> = {
  cases(random) {
    const hand = (spec: object) => generateHand({ seed: nextSeed(random), ...spec }).bones;
    const mix = (bones: Bone[]) => scrambled(bones, VALUES, random);
    const bySize = (hands: Bone[][]) => hands.sort((a, b) => a.length - b.length);
    const allShapes = shapes(SET, TINY).slice(1);
    const twos = allShapes.filter((bones) => bones.length === 2) as [Bone, Bone][];
    const tiny = [
      ...SET.flatMap(bothWays).map((bone) => [bone]),
      ...twos.flatMap(([a, b]) =>
        bothWays(a).flatMap((x) =>
          bothWays(b).flatMap((y) => [
            [x, y],
            [y, x],
          ]),
        ),
      ),
      ...allShapes.slice(2).map(mix),
    ];
    const hard = [
      // No hand of another size is beyond counting.
      ...range(TINY, 24).flatMap((bones) =>
        range(1, bones < 12 ? 6 : 2).map(() => hand({ bones, beyondCounting: true })),
      ),
      // These have many components.
      ...[3, 3, 3, 4, 4, 4, 5, 5, 6].map((fewest) => hand({ fewest })),
      ...range(3, 6).flatMap((last) => [true, false].map((loops) => mix(complete(range(0, last), loops)))),
    ];
    const others = range(9, 86).map((at) => mix(shuffled(SET, random).slice(0, at / 3)));
    return [tiny, hard, others].flatMap(bySize).map((bones) => [bones]);
  },

  simpler([bones]) {
    const without = (...gone: Bone[]) => bones.filter((bone) => !gone.includes(bone));
    const used = [...new Set(bones.flat())].sort();
    const steps = [
      ...chunks(bones.length).map(
        ([start, size]) =>
          () =>
            bones.toSpliced(start, size),
      ),
      // One removal changes which values are odd, and often hides the fault. These three steps can avoid that.
      ...complete(used, false).flatMap(([a, b]) => [
        () => bones.filter((bone) => !bone.includes(a) && !bone.includes(b)),
        () => renamed(bones, (value) => (value === b ? a : value)),
      ]),
      ...bones.flatMap((first, at) =>
        bones.slice(0, at).map((second) => () => {
          const ends = [...first, ...second].filter((value) => !(first.includes(value) && second.includes(value)));
          if (ends.length !== 2) return without(first, second);
          // Two bones that meet become one. If the hand has that one already, the triangle goes.
          const third = bones.find((bone) => `${sorted([bone])}` === `${sorted([ends as Bone])}`);
          return third ? without(first, second, third) : [...without(first, second), ends as Bone];
        }),
      ),
      () => renamed(bones, (value) => used.indexOf(value)),
      () => sorted(bones),
    ];
    return steps.map((step) => () => {
      const hand = step();
      return hand.length > 0 ? [hand] : undefined;
    });
  },

  answer: (output) => (typeof output === "number" ? output : undefined),
  wrongType: (output) => msg("judge-not-a-number", { output }),

  fault([bones], output) {
    const fewest = fewestNeeded(bones);
    if (output === fewest) return undefined;
    return sentences(msg("judge-wrong-number", { output: `${output}`, fewest }), reasonFor(bones).message);
  },

  async mistake([bones], output) {
    const { groups, bound } = (reasonFor(bones).evidence as { survey: { groups: number[][]; bound: number } }).survey;
    /** The counting bound as a mistaken program finds it. A half may be rounded either way, or left. */
    const fits = (components: number[][], ends: number[]) =>
      [Math.floor, Math.ceil, Number].some((round) => {
        const odd = (values: number[]) => values.filter((value) => ends.filter((end) => end === value).length % 2);
        return output === components.reduce((sum, values) => sum + Math.max(1, round(odd(values).length / 2)), -1);
      });
    const [ends, doublesOnce] = [bones.flat(), bones.flatMap((bone) => [...new Set(bone)])];
    if (output === bound) return msg("judge-maybe-held");
    if ([VALUES, ...groups].some((values) => fits([values], ends))) return msg("judge-maybe-one-component");
    return fits(groups, doublesOnce) ? msg("judge-maybe-double-once") : undefined;
  },

  fields: ([bones]) => ({ puzzle: "dominoes", bones }),
};
