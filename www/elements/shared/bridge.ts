// What embed.js lends to challenge.js, which has no wasm of its own. It is not part of the public surface.
import type { judgeWith } from "../../api/judge/run.js";
import type { addEnglish, text } from "../../api/messages.js";

/** The key of the global. */
export const BRIDGE: unique symbol = Symbol.for("triptych.bridge");

export interface Bridge {
  judgeWith: typeof judgeWith;
  addEnglish: typeof addEnglish;
  text: typeof text;
}
