// Judges a JavaScript function.
import type { Message } from "../../generated/types.js";
import { refusal } from "../error.js";
import { checkControls, type Job } from "../jobs.js";
import { msg } from "../messages.js";
import type { State } from "../states.js";
import { classOf } from "../values.js";
import { preview } from "./output.js";
import type { Programs } from "./problem.js";
import { judgeWith, type Outcome, PROBLEMS } from "./run.js";

const KEYS = ["seed", "signal", "onProgress"];

function argumentFault(puzzle: string, solve: unknown, options: { seed?: number }): Message | undefined {
  const puzzles = Object.keys(PROBLEMS);
  if (!puzzles.includes(puzzle)) return msg("must-be-one-of", { name: "puzzle", choices: { or: puzzles } });
  if (typeof solve !== "function") return msg("must-be-function", { name: "solve" });
  if (classOf(options) !== "Object") return msg("must-be-object", { name: "options" });
  const key = Object.keys(options).find((name) => !KEYS.includes(name));
  if (key !== undefined) return msg("unknown-key", { key: msg("quoted", { text: key }), name: "options", known: KEYS });
  const { seed = 0 } = options;
  return Number.isSafeInteger(seed) && seed >= 0 ? undefined : msg("must-be-whole", { name: "seed" });
}

/**
 * Runs `solve` on several hundred inputs, and shrinks the first on which it fails. `input` is then the arguments, and
 * `state` draws them with the fault marked. The same seed and program give the same judgement.
 *
 * `solve` may be async, and gets its own copy of each input. It runs in the caller's thread, so nothing here can stop
 * an endless loop.
 */
export async function judge<Puzzle extends keyof Programs>(
  puzzle: Puzzle,
  solve: (...input: Parameters<Programs[Puzzle]>) => unknown,
  options: Job & { seed?: number } = {},
): Promise<
  | { verdict: "passed"; cases: number; message: string }
  | {
      verdict: "wrong" | "crashed";
      cases: number;
      message: string;
      input: Parameters<Programs[Puzzle]>;
      output?: unknown;
      state: State;
    }
> {
  const fault = argumentFault(puzzle, solve, options);
  if (fault) throw refusal("invalid", fault);
  checkControls(options);
  // An abort must also end the wait for a promise that never settles.
  let stopWaiting: (outcome: Outcome) => void;
  const onAbort = () => stopWaiting?.({});
  const execute = (input: Parameters<Programs[Puzzle]>) =>
    new Promise<Outcome>((resolve) => {
      stopWaiting = resolve;
      (async () => solve(...input))().then(
        (output) => resolve({ output }),
        (error) => resolve({ failure: { verdict: "crashed", message: msg("judge-threw", { error: preview(error) }) } }),
      );
    });
  options.signal?.addEventListener("abort", onAbort);
  try {
    // This executor never reports "timed-out".
    return (await judgeWith(puzzle, execute, options)).judgement as Awaited<ReturnType<typeof judge<Puzzle>>>;
  } finally {
    options.signal?.removeEventListener("abort", onAbort);
  }
}
