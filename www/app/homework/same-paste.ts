import { readRows } from "./paste-rows.js";

const linksIn = (text: string): string[] => readRows(text).flatMap(({ links }) => links);

/**
 * Whether an edit only corrects text inside one line. Equal links alone do not show that it is the same paste, as
 * students who solve a puzzle in the same way hand in the same link.
 */
export function isSamePaste(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [prefix, suffix] = [0, 0];
  while (prefix < shorter && before[prefix] === after[prefix]) prefix++;
  while (prefix + suffix < shorter && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  const changed = [before, after].map((text) => text.slice(prefix, text.length - suffix)).join(" ");
  return !changed.includes("\n") && linksIn(changed).length === 0 && `${linksIn(before)}` === `${linksIn(after)}`;
}
