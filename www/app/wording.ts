// The words of the page itself. Sharing and homework keep theirs beside them.
import { number } from "../elements/shared/wording.js";

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** Keeps a line from breaking inside a bone or a pair. */
export const unbroken = (text: string): string => text.replace(/(?<=\d)-(?=\d)|–/g, "\u2060$&\u2060");

export const resumeWords = {
  begun: "This homework was begun earlier in this browser.",
  carryOn: (moves: number) => `Carry on from your ${count(moves, "move")}`,
  afresh: "Start afresh",
};

export const words = {
  share: "Share",
  handIn: "Hand in",
  close: "Close",
  copy: "Copy",
  copyOf: (what: string) => `Copy: ${what}`,
  copied: "Copied",
  copyByHand: "Press Ctrl+C",

  notOpened: (why: string) => `${why} The puzzle below is not the one from the link.`,
  dismiss: "Dismiss",
  tooLong: "This puzzle is too long for a link, so the address does not hold it. This tab keeps it over a reload.",
  notKept: "This puzzle is too long for a link, and the browser will not store it, so a reload would lose it.",
  lost: "This puzzle was too long for a link, and the browser has not kept it. Open its file again.",
  saveFile: "Save as a file",

  examples: "Examples",
  try: "Try",
  tryOne: "Try an example…",
  homework: "The solution and the hints are hidden. When you are done, press Hand in.",
  homeworkTitle: "Homework.",
  leave: "Leave the homework",
};
