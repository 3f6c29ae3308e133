import { loadBytes } from "./bytes.js";
import { isReady, start } from "./wasm.js";

let loading: Promise<void> | undefined;

/** Loads the wasm; safe to call twice. Node needs no call: the package is ready on import. */
export function init(): Promise<void> {
  if (isReady()) return Promise.resolve();
  loading ??= loadBytes()
    .then(start)
    .catch((error: unknown) => {
      // A failed download may be tried again.
      loading = undefined;
      throw error;
    });
  return loading;
}
