// Runs a JavaScript program.
import { LOOP_GUARD, type Outcome, SECONDS } from "../protocol.js";
import type { Printer } from "./printer.js";
import { LONGEST_TEXT, show, toData } from "./values.js";

declare function importScripts(url: string): void;

/** Reading the clock in every round would make a tight loop many times slower. */
const ROUNDS_PER_CHECK = 16;
const PROGRAM = "$triptychProgram";
const now = Date.now;

const urlOf = (source: string): string => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

function errorIn(url: string): unknown {
  try {
    return importScripts(url);
  } catch (error) {
    return error;
  }
}

/** A syntax error has no stack in the learner's code, but the browser reports its line. */
function syntaxError(error: unknown): Outcome {
  let line: number | undefined;
  addEventListener("error", ({ lineno }) => (line = lineno), { once: true });
  reportError(error);
  return { type: "threw", error: String(error).replace(/Failed to execute .*?': /, ""), line, early: true };
}

/** `run` runs the program from its first line, and returns its `solve`. The wrapper adds no line above the code. */
function compile(code: string): { url: string; run: () => unknown } | Outcome {
  const url = urlOf(`self.${PROGRAM} = function () {${code}\n;return typeof solve === "function" && solve}`);
  const error = errorIn(url);
  if (!error) return { url, run: Reflect.get(self, PROGRAM) };
  // A stray bracket closes the wrapper, and is then reported on the wrong line.
  return syntaxError(errorIn(urlOf(`throw null;${code}`)) ?? error);
}

/** The innermost line of the stack that is in the learner's code. */
function lineOf(error: unknown, url: string): number | undefined {
  const frames = error instanceof Error ? String(error.stack).split(`${url}:`).slice(1) : [];
  return frames[0] === undefined ? undefined : Number.parseInt(frames[0], 10);
}

export function startJavaScript(printer: Printer): (code: string, input: unknown[]) => Promise<Outcome> {
  const print = (...values: unknown[]) => void (printer.isFull || printer.write(`${values.map(show).join(" ")}\n`));
  Object.assign(console, {
    log: print,
    info: print,
    warn: print,
    error: print,
    debug: print,
    table: print,
    dir: print,
  });

  let [deadline, rounds, checkedAt] = [0, 0, 0];
  let stoppedAt: number | undefined;
  Reflect.set(self, LOOP_GUARD, (line: number) => {
    if (--rounds > 0) return;
    const time = now();
    if (time > deadline) {
      // It throws in every round from now on, in case the program catches it.
      stoppedAt ??= line;
      throw null;
    }
    // Slow rounds may each allocate a lot, so none of them is skipped.
    rounds = time === checkedAt ? ROUNDS_PER_CHECK : 1;
    checkedAt = time;
  });

  // Each run has a new worker, so there is only one program.
  let program: ReturnType<typeof compile> | undefined;
  return async (code, input) => {
    program ??= compile(code);
    if ("type" in program) return program;
    [deadline, stoppedAt] = [now() + 1000 * SECONDS.javascript, undefined];
    let early = true;
    let outcome: Outcome;
    try {
      // No variable keeps its value from an earlier input, so a failure depends only on the input that is shown.
      const solve = program.run.call(undefined);
      if (typeof solve !== "function") return { type: "no-function" };
      early = false;
      outcome = { type: "returned", value: toData(await solve(...input)) };
    } catch (error) {
      outcome = { type: "threw", error: show(error).slice(0, LONGEST_TEXT), line: lineOf(error, program.url), early };
    }
    return stoppedAt === undefined ? outcome : { type: "timed-out", line: stoppedAt, early };
  };
}
