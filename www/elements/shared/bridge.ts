// What embed.js lends to challenge.js, which has no wasm of its own. It is not part of the public surface.
import type { judgeWith } from "../../api/judge/run.js";
import type { addEnglish } from "../../api/messages.js";
import type { Message } from "../../generated/types.js";

/** The key of the global. */
export const BRIDGE: unique symbol = Symbol.for("triptych.bridge");

export interface Bridge {
  judgeWith: typeof judgeWith;
  addEnglish: typeof addEnglish;
  /** In the language of the element. */
  text(message: Message, element: Element): string;
}
