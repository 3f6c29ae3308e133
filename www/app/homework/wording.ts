import { text as number } from "../../api/messages.js";
import { count } from "../wording.js";

export const wishWords = {
  title: "New puzzle",
  make: "Make it",
  any: "any",
  none: "none",
  leftEmpty: "not set",
  ticked: "yes",
  notTicked: "not set",
  bones: "Bones",
  fewest: "Extras needed",
  beyondCounting: "Counting is not enough",
  people: "People",
  groups: "Groups",
  oddCycle: "Shortest odd cycle",
  rows: "Rows",
  cols: "Columns",
  answer: "Answer",
  splits: [
    ["yes", "A split"],
    ["no", "No split"],
    ["either", "Either"],
  ] as const,
  tilings: [
    ["yes", "Can be tiled"],
    ["no", "Cannot be tiled"],
    ["either", "Either"],
  ] as const,
  notWhole: (label: string, text: string, least: number, most: number) =>
    `${label} must be a whole number from ${least} to ${number(most)}, but it is ${text ? `“${text}”` : "empty"}.`,
};

export const sheetWords = {
  title: "Worksheet",
  puzzle: "Puzzle",
  variants: "Variants",
  batch: "Batch",
  code: "Code",
  codeField: "Code from a printed sheet",
  aboutCode: "Type the code to make the same variants and their key again.",
  badCode: "That is not a whole code. Copy every digit from the foot of the sheet.",
  notKept: "This browser will not store these choices. The code on each sheet brings them back.",
  paper: "Paper",
  papers: [
    ["a4", "A4"],
    ["letter", "Letter"],
  ] as const,
  perPage: "To a page",
  perPages: [
    ["1", "One"],
    ["2", "Two"],
  ] as const,
  part: "Part",
  parts: [
    ["puzzles", "Puzzles"],
    ["key", "Answer key"],
  ] as const,
  print: { puzzles: "Print the puzzles", key: "Print the answer key" },
  making: (done: number, wanted: number) => `Making variant ${done + 1} of ${wanted}…`,
  ready: (made: number) => `${count(made, "variant")}${made > 1 ? ", all different" : ""}.`,
  fewDifferent: (made: number, different: number) =>
    `${count(made, "variant")}, but only ${count(different, "really different puzzle")}.`,
  repeats: {
    dominoes: "The later variants repeat earlier ones with other numbers.",
    trips: "The later variants repeat earlier ones with other names.",
    trominoes: "The later variants are earlier ones, turned or mirrored.",
  },
  tooFew: (made: number, wanted: number) =>
    `Only ${count(made, "variant")} of this kind turned up, not ${wanted}. Leave a choice open, or ask for a larger puzzle.`,

  variant: (number: number) => `Variant ${number}`,
  batchOf: (batch: number) => `batch ${batch}`,
  name: "Name",
  working: "Your answer, and why it is right",
  keyTitle: (puzzle: string) => `Answer key: ${puzzle}`,

  chainTask: (shape: string, pips: number) =>
    `Lay all of these bones in one ${shape}, so that touching ends are equal. You may turn a bone round, and borrow others from the rest of the double-${pips} set, which has each bone from 0-0 to ${pips}-${pips} once. Borrow as few as you can, and explain why fewer will not do.`,
  tripsTask:
    "A line joins two people who have worked together. Send everyone on one of two trips, so that no two people on a trip have worked together. If that cannot be done, show why not.",
  boardTask: (hasHole: boolean) =>
    `Cover every square${hasHole ? " but the hole" : ""} with L-shaped tiles of three squares. Tiles may be turned, and may not overlap or stick out. If that cannot be done, show why not.`,
  hand: "Bones",
  pairs: "Pairs",
  alone: (names: string[]) => `; with no co-worker: ${names.join(", ")}`,
  board: "Board",
  chain: "One way",
  noPairs: "none",
  trip: (at: number) => (at === 0 ? "First trip" : "Second trip"),
};

export const markWords = {
  title: "Marking",
  how: "Paste a name and a link on each line, from a spreadsheet or from mail. Each verdict is worked out afresh from the moves.",
  handedIn: "Names and links",
  example: "Ada Lovelace, https://…#1.dominoes.…",
  set: "The link or links that you set (optional)",
  badSet: (why: string) => `The link that you set cannot be used. ${why}`,
  headings: ["Name", "Puzzle", "Verdict", "Hints used"],
  fileHeadings: ["Line", "Name", "Puzzle", "Description", "Verdict", "Hints used", "Solution hidden", "Detail"],
  unread: "Not marked",
  failed: "This link could not be opened. It may be too large for this browser.",
  waiting: "Marking…",
  progress: (done: number, all: number) => `Marked ${number(done)} of ${count(all, "link")}…`,
  question: "It is not clear which name belongs to which link. Where are the names?",
  layout: "Where the names are",
  layouts: {
    beside: "On the same line as the link",
    above: "Above each link",
    first: "On the first line of each message",
    below: "Under each link",
    paragraph: "In the same paragraph as the link",
    columns: "In all the columns of text",
  },
  column: (at: number) => `In column ${at + 1}`,
  messages: (lines: number[]) =>
    `Lines that were read as messages, and not as names: ${lines.slice(0, 20).join(", ")}${lines.length > 20 ? "…" : "."}`,
  notKept: "This browser will not store the list, so a reload would lose it.",
  lost: "The browser has not kept the list that was here. Paste it again.",
  saveList: "Save the list as a file",
  noName: "(no name)",
  line: (line: number) => `Line ${line}`,
  noLink: "There is no link on this line.",
  noPuzzle: "This link holds no puzzle: the part after # is missing. Ask for the whole link again.",
  other: { set: "not the one that you set", usual: "not the one that most handed in" },
  falseClaims: (count: number) =>
    `Claimed ${count === 1 ? "once" : `${count} times`}, wrongly, that it cannot be done.`,
  onOther: (verdict: string) => `${verdict}, but another puzzle`,
  solutionOpen: "solution was not hidden",
  yes: "yes",
  no: "no",
  open: "Opens this work in a new tab",
  puzzle: (number: number) => `Puzzle ${number}`,
  nothingYet: "The marks will appear here.",
  summary: (marked: number, verdicts: string[], puzzles: number, others: number, unread: number) =>
    [
      `${count(marked, "link")} marked: ${verdicts.join(", ")}`,
      puzzles > 1 && `${puzzles} different puzzles`,
      others > 0 && `${others} on another puzzle`,
      unread > 0 && `${count(unread, "line")} not marked`,
    ]
      .filter(Boolean)
      .join(" · "),
  save: "Save as CSV",
  table: "The table, for a spreadsheet",
  results: "Marks",
};
