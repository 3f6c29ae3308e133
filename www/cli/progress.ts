// One line of progress on standard error, shown only on a terminal.
import { text } from "../api/messages.js";
import type { Message } from "../generated/types.js";

/** With no message, it clears the line. */
export function showProgress(message?: Message): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  // A line that wraps could not be written over.
  const line = message ? text(message).slice(0, (stderr.columns || 80) - 1) : "";
  stderr.write(`\r${line}\x1b[K`);
}
