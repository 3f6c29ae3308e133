// Unpacks a state string (docs/state.md). It needs no wasm, and it validates nothing.
import type { State } from "./states.js";

/** The fields as they are stored. It may throw if the state is damaged. */
export function storedFields(state: State): Partial<Record<string, string>> {
  const binary = atob((state.split(".")[2] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const lines = new TextDecoder().decode(bytes).split("\n");
  const fields = lines.map((line) => {
    const at = line.indexOf("=");
    return [line.slice(0, at), line.slice(at + 1).replace(/\\([n\\])/g, (_, sign) => (sign === "n" ? "\n" : sign))];
  });
  return Object.fromEntries(fields);
}
