// The entry of dist/embed.js: the elements, and the functions as the global `Triptych`.
import * as api from "../api/index.js";
import { judgeWith } from "../api/judge/run.js";
import { addEnglish, text } from "../api/messages.js";
import { BRIDGE, type Bridge } from "./shared/bridge.js";
import { inLanguageOf } from "./shared/languages.js";
import "./index.js";

// If the script is included twice, the first copy's tags stand, and so must its PuzzleError and its wasm.
(globalThis as { Triptych?: typeof api }).Triptych ??= api;
(globalThis as { [BRIDGE]?: Bridge })[BRIDGE] ??= {
  judgeWith,
  addEnglish,
  text: (message, element) => inLanguageOf(element, () => text(message)),
};
