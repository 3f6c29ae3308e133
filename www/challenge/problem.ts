import { english } from "../api/messages.js";
import type { Message } from "../generated/types.js";
import "./catalogue.js";

/** Why a program could not be run at all. It is never the program's fault. */
export class Problem extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(english(reason));
    this.reason = reason;
  }
}
