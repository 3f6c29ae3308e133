import type { ErrorCode, Message, Reading, TripQuestion } from "../generated/types.js";
import { english } from "./messages.js";

/** The only thing that bad input throws (or rejects with). The message says what, where and how to fix it. */
export class PuzzleError extends Error {
  /**
   * - "syntax": text that cannot be read
   * - "ambiguous": text with two plausible readings
   * - "unsupported-format": a recognised format that is not read
   * - "invalid": a wrong type, a value out of range, a repeated bone, an unknown option
   * - "too-large": past one of `limits`
   * - "not-ready": called in a browser before `init()` finished
   */
  code: ErrorCode | "not-ready" = "invalid";
  override name = "PuzzleError";
  /** Where in the text, from 1. */
  declare line?: number;
  declare column?: number;
  /** For "ambiguous": the choices, each ready to pass back in. */
  declare readings?: Reading[];
}

const messages = new WeakMap<PuzzleError, Message>();
const questions = new WeakMap<PuzzleError, TripQuestion>();

/** The error's message as data, for the page to show in its own language. Not part of the public surface. */
export function messageOf(error: PuzzleError): Message | string {
  return messages.get(error) ?? error.message;
}

/** What the page shows for a roster that a choice can settle. Not part of the public surface. */
export function questionOf(error: PuzzleError): TripQuestion | undefined {
  return questions.get(error);
}

/** Not part of the public surface, so that the class has no constructor of its own to keep. */
export function refusal(
  code: PuzzleError["code"],
  message: Message,
  details?: Pick<PuzzleError, "line" | "column" | "readings">,
  question?: TripQuestion | null,
): PuzzleError {
  const error = Object.assign(new PuzzleError(english(message)), { code }, details);
  messages.set(error, message);
  if (question) questions.set(error, question);
  return error;
}
