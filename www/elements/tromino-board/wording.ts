// The words on this element's controls. Its sentences come from the session.
import { number } from "../shared/wording.js";

export const words = {
  order: "n (side 2ⁿ)",
  rows: "Rows",
  cols: "Columns",
  hole: "Hole (row, column)",
  none: "none",
  noHole: "No hole",
  numbering: "Rows and columns count from 0 at the top left.",
  clickForHole: "Click a square to move the hole.",
  numbers: "Tile numbers",
  more: "Colours and more",
  palette: "Colour by",
  palettes: [
    ["three", "Neighbours apart"],
    ["depth", "Depth of recursion, or strip"],
    ["orientation", "Orientation"],
  ] as const,
  allowed: "Shade where a hole is allowed",
  key: "Key",
  copy: "Copy the numbers",
  copyLimit: (squares: number) => `Copying takes up to ${number(squares)} squares.`,
  count: "Count the tilings",
  counting: "Counting the tilings",
  cancel: "Cancel",
  toHole: "Go to the hole",
  toHoleShort: "Hole",
  method: "Method",
  task: (hole: boolean) =>
    `Cover every square${hole ? " but the hole" : ""} with tiles, or say that it cannot be done.`,
  how: "Tap a square to lay a tile, near a corner to aim it. Tap a tile to take it off. Keys: Enter lays, R turns, Delete removes.",
  place: "Place",
  turn: "Turn",
  remove: "Remove",
};
