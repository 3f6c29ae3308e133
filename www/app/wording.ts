// The words of the page itself. Sharing and homework keep theirs beside them.
import { text as number } from "../api/messages.js";
import type { Check } from "../generated/types.js";

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${number(value)} ${value === 1 ? one : many}`;

/** Keeps a line from breaking inside a bone or a pair. */
export const unbroken = (text: string): string => text.replace(/(?<=\d)-(?=\d)|–/g, "\u2060$&\u2060");

export const verdicts = {
  correct: "Correct",
  "not-fewest": "Not the fewest",
  incomplete: "Incomplete",
  wrong: "Wrong",
} satisfies Record<Check["verdict"], string>;

export const resumeWords = {
  begun: "This homework was begun earlier in this browser.",
  finished: "This homework was finished earlier in this browser.",
  carryOn: (moves: number) => `Carry on from your ${count(moves, "move")}`,
  openOther: (moves: number) => `Open another try of ${count(moves, "move")}`,
  afresh: "Start afresh",
  stay: "Keep what is on the screen",
  holds: (moves: number, verdict: Check["verdict"]) =>
    `This work has ${count(moves, "move")}. Verdict: ${verdicts[verdict]}.`,
  chooseFirst: "Before you hand in, choose above which work you want.",
  notSaved: "This browser will not save your moves. Keep the link to them before you leave this page.",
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
  notStored: "This browser will not store your work, so a reload may lose some of it.",
  getLink: "Get a link or a file",
  getOwnLink: "Get the link",
  lost: "This puzzle was too long for a link, and it was cleared or the browser has not kept it. Open its file again.",
  saveFile: "Save as a file",

  examples: "Examples",
  try: "Try",
  tryOne: "Try an example…",
  homework: "The solution and the hints are hidden. When you are done, press Hand in.",
  homeworkTitle: "Homework.",
  leave: "Leave the homework",
};
