// A puzzle in a few words.
import { boardOf, bonesOf, type Contents, rosterOf } from "../fields.js";
import { count } from "../wording.js";

export function sketch(contents: Contents): string {
  const { kind, fields } = contents;
  if (kind === "dominoes") {
    const { length } = bonesOf(contents);
    const hand = length === 0 || length > 12 ? count(length, "bone") : `${fields.bones}`;
    return fields.shape === "ring" ? `${hand}, in a ring` : hand;
  }
  if (kind === "trips") {
    const { people, pairs } = rosterOf(contents);
    return `${count(people.length, "person", "people")}, ${count(pairs.length, "pair")}`;
  }
  const { rows, cols, hole } = boardOf(contents);
  return `${rows} × ${cols}, ${hole ? `hole at (${hole})` : "whole"}`;
}
