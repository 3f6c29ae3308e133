// Runs the cases and shrinks the first failure. The function, the command and the element differ only in their executor.
import type { Message } from "../../generated/types.js";
import catalogue from "../../locales/en/judge.ftl";
import { attempt } from "../attempt.js";
import { messageOf, PuzzleError } from "../error.js";
import { type Job, yieldToEventLoop } from "../jobs.js";
import { addEnglish, english, msg, sentences } from "../messages.js";
import { makeState, type StateFields } from "../state-fields.js";
import type { State } from "../states.js";
import { dominoes } from "./dominoes.js";
import { preview, snapshot } from "./output.js";
import type { InputOf, Problem, Puzzle } from "./problem.js";
import { seeded } from "./random.js";
import { trips } from "./trips.js";
import { trominoes } from "./trominoes.js";

addEnglish(catalogue);

export const PROBLEMS: { [Name in Puzzle]: Problem<InputOf<Name>> } = { dominoes, trips, trominoes };

/** Each costs the whole time limit, so shrinking stops after this many. */
const MOST_TIMEOUTS = 4;
const SLICE_MS = 10;

export type Fault = "wrong" | "crashed" | "timed-out";

/** One run: what the program returned, or why it gave no answer. An executor may add fields, such as what was printed. */
export interface Outcome {
  output?: unknown;
  failure?: { verdict: Fault; message: Message };
}

export interface Failure<Name extends Puzzle> {
  verdict: Fault;
  /** How many cases were run, the failing one included. */
  cases: number;
  message: string;
  input: InputOf<Name>;
  output?: unknown;
  state: State;
}

export type Judgement<Name extends Puzzle = Puzzle> =
  { verdict: "passed"; cases: number; message: string } | Failure<Name>;

export interface Report<Name extends Puzzle, Run extends Outcome> {
  /** As `judge` gives it, in English. */
  judgement: Judgement<Name>;
  /** The judgement's message, for any language. */
  message: Message;
  /** The run on `judgement.input`, if the program failed. */
  run?: Run;
}

interface Options<Name extends Puzzle> extends Job {
  seed?: number;
  /** The cases, if the caller has made them already. */
  inputs?: InputOf<Name>[];
  /** Called when a case has failed. Every later input is one that shrinking tries. */
  onShrink?: () => void;
}

/** Each input comes once. */
export function casesOf<Name extends Puzzle>(puzzle: Name, seed = 0): InputOf<Name>[] {
  return [...new Map(PROBLEMS[puzzle].cases(seeded(seed)).map((input) => [`${input}`, input])).values()];
}

/** `message` says what is wrong, if anything. `answer` is set if the checker could read the output. */
function assess<Input>(
  problem: Problem<Input>,
  input: Input,
  { output: returned, failure }: Outcome,
): { message?: Message; output?: unknown; answer?: unknown } {
  let output: unknown;
  try {
    output = snapshot(returned);
  } catch {
    return { message: failure?.message ?? msg("judge-too-large") };
  }
  if (failure) return { message: failure.message, output };
  const answer = problem.answer(output);
  if (answer === undefined) return { message: problem.wrongType(preview(returned)), output };
  const fault = attempt(() => problem.fault(input, answer));
  if (fault instanceof PuzzleError) return { message: msg("judge-unreadable", { error: messageOf(fault) }), output };
  return { message: fault, output, answer };
}

function stateOf(fields: StateFields, answer: unknown): State {
  // NaN would become "null" as JSON, which is a claim.
  const text = typeof answer === "object" ? JSON.stringify(answer) : `${answer}`;
  const drawn = answer !== undefined && attempt(() => makeState({ ...fields, answer: text }));
  // An answer that cannot be drawn leaves the picture of the right one.
  return typeof drawn === "string" ? drawn : makeState(fields);
}

/** `execute` gets its own copy of each input, one at a time. If it throws, so does this. */
export async function judgeWith<Name extends Puzzle, Run extends Outcome>(
  puzzle: Name,
  execute: (input: InputOf<Name>) => Run | Promise<Run>,
  { seed, inputs = casesOf(puzzle, seed), signal, onProgress, onShrink }: Options<Name> = {},
): Promise<Report<Name, Run>> {
  type Input = InputOf<Name>;
  const problem = PROBLEMS[puzzle];
  const passed = new Map<string, boolean>();
  let [timeouts, sliceEnd] = [0, 0];

  /** Gives the failure, if there is one. */
  async function test(input: Input) {
    if (performance.now() > sliceEnd) {
      await yieldToEventLoop();
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
    const run = await execute(JSON.parse(JSON.stringify(input)));
    signal?.throwIfAborted();
    const { message, output, answer } = assess(problem, input, run);
    const verdict = run.failure?.verdict ?? "wrong";
    if (verdict === "timed-out") timeouts++;
    passed.set(`${input}`, !message);
    return message && { verdict, message, input, output, answer, run };
  }

  let cases = 0;
  let found: Awaited<ReturnType<typeof test>>;
  for (const input of inputs) {
    found = await test(input);
    cases++;
    onProgress?.({ done: cases, total: inputs.length });
    if (found) break;
  }
  if (!found) {
    const message = msg("judge-passed", { cases });
    return { judgement: { verdict: "passed", cases, message: english(message) }, message };
  }

  // Go round the steps until a whole round changes nothing. Starting again after each success would take quadratic time.
  onShrink?.();
  let steps = problem.simpler(found.input);
  for (let at = 0, left = steps.length; left > 0 && timeouts < MOST_TIMEOUTS; ) {
    const input = steps[at]?.();
    const smaller = input && !passed.has(`${input}`) && (await test(input));
    if (smaller) {
      found = smaller;
      steps = problem.simpler(found.input);
      left = steps.length;
      if (at >= left) at = 0;
    } else {
      at = (at + 1) % steps.length;
      left--;
    }
  }

  const { verdict, input, output, answer, run } = found;
  const passes = async (other: Input) => passed.get(`${other}`) ?? !(await test(other));
  const mistake = answer !== undefined && (await problem.mistake(input, answer, passes));
  const message = mistake ? sentences(found.message, mistake) : found.message;
  const state = stateOf(problem.fields(input), answer);
  const judgement = {
    verdict,
    cases,
    message: english(message),
    input,
    ...(output !== undefined && { output }),
    state,
  };
  return { judgement, message, run };
}
