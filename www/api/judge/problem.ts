// What the judge needs to know about a puzzle.

import type { Bone, Message } from "../../generated/types.js";
import type { StateFields } from "../state-fields.js";
import type { Random } from "./random.js";

/** The function that a learner writes for each puzzle. */
export interface Programs {
  /** 1 to 28 distinct bones of the double-six set, in any order and orientation. */
  dominoes: (bones: Bone[]) => number;
  /** People are 1..people, at most 500. Null says that there is no split. */
  trips: (people: number, pairs: [number, number][]) => [number[], number[]] | null;
  /** n is 1 to 6; the hole counts from 0. Any valid tiling with any labels passes. */
  trominoes: (n: number, row: number, col: number) => (number | string)[][];
}

export type Puzzle = keyof Programs;
export type InputOf<Name extends Puzzle> = Parameters<Programs[Name]>;

export interface Problem<Input, Answer = unknown> {
  /** Every tiny input, then the hard families, then random inputs. Within each, smaller inputs come first. */
  cases(random: Random): Input[];
  /** Ways to simplify an input, the largest steps first. They are functions because most are never needed. */
  simpler(input: Input): (() => Input | undefined)[];
  /** The output as the checker takes it, or undefined if it has the wrong type. */
  answer(output: unknown): Answer | undefined;
  /** Says which type the output must have. */
  wrongType(output: string): Message;
  /** What is wrong with an answer, if anything. It may throw a `PuzzleError` that says so. */
  fault(input: Input, answer: Answer): Message | undefined;
  /** The well-known mistake that would explain a wrong answer. `passes` runs the program on another input. */
  mistake(input: Input, answer: Answer, passes: (input: Input) => Promise<boolean>): Promise<Message | undefined>;
  /** The fields of a state that draws an input. */
  fields(input: Input): StateFields;
}
