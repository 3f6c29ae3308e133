// Judges a program that runs as a process, one for each case.
import { setMaxListeners } from "node:events";
import { refusal } from "../api/error.js";
import { MOST_OUTPUT } from "../api/judge/output.js";
import type { InputOf, Puzzle } from "../api/judge/problem.js";
import { type Fault, type Judgement, judgeWith, type Outcome } from "../api/judge/run.js";
import { english, msg, sentences } from "../api/messages.js";
import type { Message } from "../generated/types.js";
import { type Finished, runChild } from "./child.js";
import { inputText, readOutput } from "./formats.js";

type Input = InputOf<Puzzle>;

interface Run extends Outcome {
  stdout: string;
  stderr: string;
  note?: Message;
}

export interface Program {
  puzzle: Puzzle;
  inputs: Input[];
  command: string[];
  seconds: number;
  /** How many cases may run at once. */
  jobs: number;
  /** The executable is itself one of many submissions, so if it cannot start, only that submission fails. */
  isSubmission?: boolean;
}

export interface Result {
  judgement: Judgement;
  /** Of the run on the failing input. */
  stdout: string;
  stderr: string;
}

function toRun({ puzzle, seconds }: Program, input: Input, { stdout, stderr, stopped, code, signal }: Finished): Run {
  const failed = (verdict: Fault, message: Message): Run => ({ stdout, stderr, failure: { verdict, message } });
  if (stopped === "time") return failed("timed-out", msg("cli-timed-out", { seconds }));
  if (stopped) return failed("wrong", msg("cli-endless-output", { limit: MOST_OUTPUT }));
  if (signal) return failed("crashed", msg("cli-signal", { signal }));
  if (code !== 0) return failed("crashed", msg("cli-exit-code", { code: `${code}` }));
  const reading = readOutput(puzzle, input, stdout);
  return "unreadable" in reading
    ? { ...failed("wrong", reading.unreadable), output: stdout }
    : { stdout, stderr, ...reading };
}

async function runOnce(program: Program, input: Input, signal: AbortSignal): Promise<Run> {
  const { puzzle, command, seconds, isSubmission } = program;
  return runChild(command, inputText(puzzle, input), seconds, signal).then(
    (finished) => toRun(program, input, finished),
    ({ code = "" }: NodeJS.ErrnoException) => {
      const name = command[0] as string;
      // Any other error, such as too many processes, is the machine's.
      if (!isSubmission || !["ENOENT", "EACCES", "ENOEXEC"].includes(code)) {
        throw refusal("invalid", msg("cli-cannot-start", { program: name, code }));
      }
      const message = msg("cli-not-executable");
      return { stdout: "", stderr: "", failure: { verdict: "crashed", message } };
    },
  );
}

/** `show` gets a line of progress. Cases run ahead, but are judged in order, so `jobs` does not change the result. */
export async function judgeProgram(program: Program, show?: (progress: Message) => void): Promise<Result> {
  const { puzzle, inputs, jobs } = program;
  const [runningAhead, never] = [new AbortController(), new AbortController().signal];
  setMaxListeners(0, runningAhead.signal);
  const started: Promise<Run>[] = [];
  let [next, tries] = [0, 0];

  function execute(input: Input): Promise<Run> {
    if (runningAhead.signal.aborted) {
      show?.(msg("cli-shrinking", { tries: ++tries }));
      return runOnce(program, input, never);
    }
    while (started.length < jobs && next < inputs.length) {
      const run = runOnce(program, inputs[next++] as Input, runningAhead.signal);
      // It is awaited in its turn, which may never come.
      run.catch(() => {});
      started.push(run);
    }
    return started.shift() as Promise<Run>;
  }

  const { judgement, message, run } = await judgeWith(puzzle, execute, {
    inputs,
    onProgress: ({ done, total }) => show?.(msg("cli-cases-done", { done, total })),
    onShrink: () => runningAhead.abort(),
  });
  if (run?.note) judgement.message = english(sentences(message, run.note));
  return { judgement, stdout: run?.stdout ?? "", stderr: run?.stderr ?? "" };
}
