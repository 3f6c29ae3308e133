// The words on this element's controls. Its sentences come from the session.
import { number } from "../shared/wording.js";

const DETECT = ["", "Detect"] as const;

export const words = {
  history: "Who has worked together",
  example: "{(1,2),(2,3),(3,4)}",
  placeholder: "Ann, Bob\nBob, Cy\n…or paste cells, or drop a file",
  tooLong: (letters: number) => `The text has ${number(letters)} characters, too many to edit here.`,
  open: "Open a file",
  drop: "Drop the file to read it",
  reading: (name: string | undefined) => `Reading ${name ?? "the text"}…`,
  tooLarge: (name: string, bytes: number, limit: number) =>
    `${name} has ${number(bytes)} bytes, but the limit is ${number(limit)}.`,
  unreadable: (name: string) => `${name} could not be opened. Choose a file, such as a CSV, and not a folder.`,
  clear: "Clear",

  /** What follows this in an error is for programmers. The page has buttons in its place. */
  choicesFollow: " Choose how to read it:",
  readAs: (description: string) => `Read as ${description}`,

  /** How a note begins, the button that stands for its advice to programmers, and what that chooses. */
  offers: [
    ["The first row is read as", "Read it as a heading", { header: "true" }],
    ["Taken as a heading", "Read it as people", { header: "false" }],
    ["Read as a person, not as the name of a team", "Read as teams", { format: "teams" }],
  ] as const,
  advice: /; if it is [a-z ]+, set \w+ to \w+/,

  overrule: "Read it another way",
  overruled: "Read the way you chose",
  detectAll: "Detect everything again",
  format: "Format",
  formats: [
    DETECT,
    ["pairs", "Pairs"],
    ["adjacency", "A person, then co-workers"],
    ["teams", "Teams"],
    ["matrix", "Matrix"],
    ["counted", "Counts, then pairs"],
    ["dimacs", "DIMACS"],
    ["dot", "DOT"],
    ["json", "JSON"],
  ] as const,
  header: "First row",
  headers: [DETECT, ["true", "A heading"], ["false", "People"]] as const,
  delimiter: "Separator",
  delimiters: [
    DETECT,
    [",", "Comma"],
    [";", "Semicolon"],
    ["\t", "Tab"],
    ["|", "Bar"],
    [" ", "Spaces"],
    ["  ", "Two or more spaces"],
    ["-", "Dash"],
    [" -", "Pairs as in 1-2 2-3"],
    [" ,", "Pairs as in 1,2 2,3"],
  ] as const,
  /** A space and a mark stand for pairs side by side. */
  otherDelimiter: (mark: string) =>
    /^ [-,;|&+>:/]$/.test(mark) ? `Pairs as in 1${mark[1]}2 2${mark[1]}3` : `“${mark.trim()}”`,
  columns: ["Column of people or teams", "Other column"] as const,
  detect: DETECT,

  editing: "Edit in the picture",
  howToEdit: (addsOnGap: boolean) =>
    `Click two people to join or part them${addsOnGap ? ", or a gap to add someone" : ""}.`,
  editKeys:
    "Drag people to move them. Keys: Enter selects, N adds, Delete removes, X swaps a group, and W, A, S and D move.",
  addPerson: "Add a person",
  tidy: "Tidy the picture",

  swap: "Swap group",
  move: "Move",
  remove: "Remove",
  undo: "Undo edit",
  inColumns: "Columns",
  find: "Find a name",
  findShort: "Find…",

  lists: "Who goes where",
  nobody: "nobody",
  previous: "Previous split",
  next: "Next split",
  balance: "Most even",
  download: "Download CSV",
  copy: "Copy CSV",
  fileName: (search = "trips") => `${search}.csv`,
  waysOn: "What to show",
  searches: [
    ["show-cycle", "Odd cycle"],
    ["fewest-home", "Fewest home"],
    ["fewest-trips", "Fewest trips"],
  ] as const,
  whatNow: "What now? Leave as few people home as possible, or run as few trips as will take everyone.",
  stop: "Stop",
  searchOn: "Search on",
  atLeast: (bound: number) => `At least ${number(bound)}`,
  best: (best: number) => `Best found ${number(best)}`,

  method: "Method",
  comparison: "Compare the methods",
  efforts: ["Method", "Steps", "Placed", "Undos", "Ends"],

  task: "Put everyone on a trip, with no co-workers together, or show that it cannot be done.",
  howToPlace: "Tap a person for the first trip, again for the second, and again for neither. Keys: 1, 2 and Delete.",
  claimTask: "Prove that there is no split: pick out a cycle of co-workers with an odd number of people.",
  howToPick: "Tap them in order round the cycle. Tap the last again to drop them.",
  withdraw: "Back to placing",
  clearCycle: "Clear the cycle",
};
