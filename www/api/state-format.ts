// Unpacks a state string (docs/state.md). It needs no wasm, and it validates nothing.
import type { State } from "./states.js";

export function toBase64Url(text: string): string {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It throws if the text is not base64url. */
export function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** The fields as they are stored. It may throw if the state is damaged. */
export function storedFields(state: State): Partial<Record<string, string>> {
  const bytes = fromBase64Url(state.split(".")[2] ?? "");
  const lines = new TextDecoder().decode(bytes).split("\n");
  const fields = lines.map((line) => {
    const at = line.indexOf("=");
    return [line.slice(0, at), line.slice(at + 1).replace(/\\([n\\])/g, (_, sign) => (sign === "n" ? "\n" : sign))];
  });
  return Object.fromEntries(fields);
}
