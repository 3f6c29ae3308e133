// The one wasm instance that every function and element shares.
import * as glue from "../generated/glue.js";
import { refusal } from "./error.js";
import { msg } from "./messages.js";

let ready = false;

export function isReady(): boolean {
  return ready;
}

export async function start(bytes: BufferSource): Promise<void> {
  const module = await WebAssembly.compile(bytes);
  if (!ready) await glue.default({ module_or_path: module });
  ready = true;
}

export function startSync(bytes: BufferSource): void {
  glue.initSync({ module: bytes });
  ready = true;
}

/** The wasm's exports, once they are loaded. */
export function wasm(): typeof glue {
  if (!ready) throw refusal("not-ready", msg("not-ready"));
  return glue;
}
