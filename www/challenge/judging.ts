// One run of the judge on a learner's code. The judge is embed.js's, and stays outside the sandbox.
import type { Outcome as Judged, Report } from "../api/judge/run.js";
import { msg, sentences } from "../api/messages.js";
import { BRIDGE, type Bridge } from "../elements/shared/bridge.js";
import type { Kind } from "../elements/shared/kinds.js";
import type { Message } from "../generated/types.js";
import catalogue from "../locales/en/challenge.ftl";
import { guardLoops } from "./loop-guard.js";
import { Problem } from "./problem.js";
import { type Language, SECONDS } from "./protocol.js";
import { downloadPython } from "./python-files.js";
import { type Attempt, Runner } from "./runner.js";

export interface Progress {
  message: Message;
  /** From 0 to 1, if it is known. */
  fraction?: number;
}

export interface Job {
  language: Language;
  /** Where Python's files are. */
  folder: string | undefined;
  parent: ParentNode;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export type Result = Report<Kind, Judged & Attempt>;

export const embedded = globalThis as { [BRIDGE]?: Bridge; Triptych?: typeof import("../api/index.js") };

async function bridge(): Promise<Bridge> {
  const found = embedded[BRIDGE];
  if (!found) throw new Problem(msg("challenge-needs-embed"));
  await embedded.Triptych?.init().catch((cause: unknown) => {
    throw new Problem(msg("challenge-no-wasm", { cause: String(cause) }));
  });
  // The judge's messages quote ours.
  found.addEnglish(catalogue);
  return found;
}

function toJudged(attempt: Attempt, language: Language): Judged {
  if (attempt.type === "returned") return { output: attempt.value };
  if (attempt.type === "no-function") return { failure: { verdict: "crashed", message: msg("challenge-no-function") } };
  if (attempt.type === "timed-out")
    return { failure: { verdict: "timed-out", message: msg("challenge-timed-out", { seconds: SECONDS[language] }) } };
  const threw = msg("judge-threw", { error: attempt.error });
  const message = attempt.error.startsWith("EOFError") ? sentences(msg("challenge-no-input"), threw) : threw;
  return { failure: { verdict: "crashed", message } };
}

export class Judging {
  /** Python takes seconds to start, so it stays for the next run. */
  #python: Runner | undefined;

  /** Downloads and starts the language, if that is still to do. */
  async prepare({ language, folder, parent, signal, onProgress }: Job): Promise<Runner> {
    if (language === "javascript") return new Runner(parent, undefined);
    const onBytes = (fraction: number) => onProgress({ message: msg("challenge-downloading"), fraction });
    const files = await downloadPython(folder, signal, onBytes);
    signal.throwIfAborted();
    this.#python ??= new Runner(parent, files);
    const runner = this.#python;
    onProgress({ message: msg("challenge-starting") });
    await runner.start(signal);
    return runner;
  }

  async judge(puzzle: Kind, code: string, job: Job): Promise<Result> {
    const { language, signal, onProgress } = job;
    const { judgeWith } = await bridge();
    const runner = await this.prepare(job);
    const program = language === "javascript" ? guardLoops(code) : code;
    const execute = async (input: unknown[]) => {
      const attempt = await runner.call(program, input, signal);
      return { ...attempt, ...toJudged(attempt, language) };
    };
    try {
      onProgress({ message: msg("challenge-testing"), fraction: 0 });
      return await judgeWith(puzzle, execute, {
        signal,
        onProgress: ({ done, total }) => onProgress({ message: msg("challenge-testing"), fraction: done / total }),
        onShrink: () => onProgress({ message: msg("challenge-shrinking") }),
      });
    } finally {
      if (runner !== this.#python) runner.close();
    }
  }

  close(): void {
    this.#python?.close();
    this.#python = undefined;
  }
}
