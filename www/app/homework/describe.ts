// A puzzle in a few words.
import { msg } from "../../api/messages.js";
import type { Message } from "../../generated/types.js";
import { allowsNoExtras, boardOf, type Contents, handOf, rosterOf } from "../fields.js";

/** A longer hand is given by its size. */
const MAX_LISTED = 12;

export const listDominoes = (bones: readonly (readonly number[])[], separator: string): string =>
  bones.map((bone) => bone.join("-")).join(separator);

export function describePuzzle(contents: Contents): Message {
  if (contents.kind === "dominoes") {
    const { bones, shape } = handOf(contents);
    const count = bones.length;
    const hand = count === 0 || count > MAX_LISTED ? msg("dominoes-count", { count }) : listDominoes(bones, " ");
    const puzzle = msg("app-describe-hand", { hand, shape });
    return allowsNoExtras(contents) ? msg("app-describe-no-extras", { puzzle }) : puzzle;
  }
  if (contents.kind === "trips") {
    const { people, pairs } = rosterOf(contents);
    return msg("app-describe-roster", { people: people.length, pairs: pairs.length });
  }
  const { rows, cols, hole } = boardOf(contents);
  const size = `${rows} × ${cols}`;
  return hole
    ? msg("app-describe-hole", { size, hole: `(${hole.join(", ")})` })
    : msg("app-describe-no-hole", { size });
}

/** Keeps a line from breaking inside a domino or a pair. Only for display: it adds invisible characters. */
export const unbroken = (text: string): string => text.replace(/(?<=\d)-(?=\d)|–/g, "\u2060$&\u2060");
