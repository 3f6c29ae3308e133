import { example } from "./manual.js";

/** A state string, written by the recipe in docs/state.md. No value may hold a line feed or a backslash. */
export function writeState(puzzle, fields) {
  const lines = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
  const parts = { VERSION: 1, PUZZLE: puzzle, FIELDS: Buffer.from(lines.join("\n")).toString("base64url") };
  const state = example("docs/state.md", "VERSION")
    .trim()
    .replace(/VERSION|PUZZLE|FIELDS/g, (part) => parts[part]);
  const body = state.slice(0, state.lastIndexOf("."));
  const hash = Buffer.from(body).reduce((hash, byte) => Math.imul(hash ^ byte, 16_777_619), 0x811c9dc5);
  return state.replace(/CHECK$/, (hash >>> 0).toString(16).padStart(8, "0"));
}
