// Runs a learner's program on one input at a time, and replaces the sandbox when it stops answering.
import { msg } from "../api/messages.js";
import { Problem } from "./problem.js";
import { type Language, MOST_PRINTED, type Outcome, type PythonFiles, type Reply, SECONDS } from "./protocol.js";
import { Sandbox } from "./sandbox.js";

/** The worker normally stops a slow program itself. After this much longer, the page ends the worker. */
const GRACE_SECONDS = 2;
/** A frame that the host's policy blocks says nothing at all. */
const PING_SECONDS = 10;
const START_SECONDS = 120;

export type Attempt = Outcome & { printed: string };

/** The program shares the worker with the code that replies, so it could send anything. */
function toOutcome(reply: Reply | undefined, lines: number): Outcome {
  if (reply?.type === "returned") return { type: reply.type, value: reply.value };
  if (reply?.type === "no-function") return { type: reply.type };
  if (reply?.type !== "threw" && reply?.type !== "timed-out") return { type: "timed-out" };
  // An unclosed bracket is reported after the last line.
  const line = Number.isInteger(reply.line) && Number(reply.line) > 0 ? Math.min(Number(reply.line), lines) : undefined;
  const place = { line, early: reply.early === true };
  if (reply.type === "timed-out") return { type: reply.type, ...place };
  return { type: reply.type, error: String(reply.error).slice(0, MOST_PRINTED), ...place };
}

export class Runner {
  readonly language: Language;
  readonly #parent: ParentNode;
  readonly #files: PythonFiles | undefined;
  #sandbox: Sandbox | undefined;

  /** Without files, the language is JavaScript. */
  constructor(parent: ParentNode, files: PythonFiles | undefined) {
    [this.#parent, this.#files, this.language] = [parent, files, files ? "python" : "javascript"];
  }

  async start(signal: AbortSignal): Promise<Sandbox> {
    if (this.#sandbox) return this.#sandbox;
    let sandbox: Sandbox | undefined;
    try {
      sandbox = new Sandbox(this.#parent);
      const reply =
        (await sandbox.ask({ type: "ping" }, PING_SECONDS, signal)) &&
        (await sandbox.ask({ type: "start", files: this.#files }, START_SECONDS, signal));
      if (reply?.type === "failed") throw new Problem(msg("challenge-python-not-started", { cause: reply.error }));
      if (!reply) throw new Problem(msg("challenge-no-sandbox"));
      this.#sandbox = sandbox;
      return sandbox;
    } catch (error) {
      sandbox?.close();
      // A policy that requires trusted types refuses the frame at once.
      throw sandbox ? error : new Problem(msg("challenge-no-sandbox"));
    }
  }

  async call(code: string, input: unknown[], signal: AbortSignal): Promise<Attempt> {
    const sandbox = await this.start(signal);
    let printed = "";
    const print = (text: string) => {
      printed += text.slice(0, MOST_PRINTED + 1 - printed.length);
    };
    let reply: Reply | undefined;
    try {
      reply = await sandbox.ask({ type: "call", code, input }, SECONDS[this.language] + GRACE_SECONDS, signal, print);
      return { ...toOutcome(reply, code.trimEnd().split("\n").length), printed };
    } finally {
      if (!reply || (reply as { fatal?: unknown }).fatal) this.close();
    }
  }

  close(): void {
    this.#sandbox?.close();
    this.#sandbox = undefined;
  }
}
