// Brings the names that students put in their links together with the names that were pasted.
import { nameBefore, withoutName } from "../named-state.js";
import { isDoubtful, isIdentifier, mayBeTitle } from "./names.js";
import type { HandedIn, Paste, Reading } from "./read-links.js";

/** In these, the text that is taken for a name may well be something else, such as "Thanks". */
const GUESSED: Reading["layout"][] = ["above", "below", "first", "paragraph", "link"];

function wordsOf(name: string): Set<string> {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return new Set(plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]);
}

/** 1 for the same words in any order, less if one name has more of them, and 0 if each has a word of its own. */
function likeness(one: string, other: string): number {
  const [ones, others] = [wordsOf(one), wordsOf(other)];
  const shared = [...ones].filter((word) => others.has(word)).length;
  return shared < Math.min(ones.size, others.size) ? 0 : shared / Math.max(ones.size, others.size);
}

/** A name on the link's own line comes first: it is from the teacher's list, and a link may be a friend's. */
function named(line: HandedIn, layout: Reading["layout"]): HandedIn {
  if (!line.state) return line;
  const [pasted, inLink] = [line.name, nameBefore(line.state)];
  const plain = { ...line, name: pasted || inLink, state: withoutName(line.state) };
  if (!pasted || !inLink || likeness(pasted, inLink) === 1) return plain;
  const isUnsure = GUESSED.includes(layout) || isDoubtful(pasted) || isIdentifier(pasted) || mayBeTitle(pasted);
  return isUnsure
    ? { ...plain, name: inLink, otherName: { from: "paste", name: pasted } }
    : { ...plain, otherName: { from: "link", name: inLink } };
}

/** How far the links bear a reading out. Each name that they contradict counts against it. */
function support({ lines }: Reading): number {
  return lines.reduce((sum, { name, state = "" }) => {
    const inLink = nameBefore(state);
    return name && inLink ? sum + (likeness(name, inLink) || -0.5) : sum;
  }, 0);
}

function bestSupported(readings: Reading[]): Reading | undefined {
  const scores = readings.map(support);
  const best = Math.max(...scores);
  const at = scores.indexOf(best);
  return best > 0 && at === scores.lastIndexOf(best) ? readings[at] : undefined;
}

/** `byLinks` takes no name from another line. It is the answer if nothing else is, and every link has a name. */
export function withLinkNames(paste: Paste, byLinks: Reading): Paste {
  const isAllNamed = byLinks.lines.every(({ state }) => !state || nameBefore(state));
  const hasNames = byLinks.lines.some(({ state }) => state && nameBefore(state));
  const clear = paste.clear ?? bestSupported(paste.readings) ?? (hasNames && isAllNamed ? byLinks : undefined);
  const all = clear === byLinks ? [byLinks, ...paste.readings] : paste.readings;
  const withNames = (reading: Reading): Reading => ({
    ...reading,
    lines: reading.lines.map((line) => named(line, reading.layout)),
  });
  const readings = all.map(withNames);
  return { readings, clear: clear && (readings[all.indexOf(clear)] ?? withNames(clear)) };
}
