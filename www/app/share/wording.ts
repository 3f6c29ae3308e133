import { count } from "../wording.js";

export const words = {
  title: "Share",
  opening: "Opens in",
  openings: [
    ["solve", "Solve"],
    ["watch", "Watch"],
    ["play", "Play"],
    ["homework", "Homework: no solution"],
  ] as const,
  controls: "Controls",
  controlSets: [
    ["full", "All"],
    ["minimal", "Few"],
    ["none", "Picture only"],
  ] as const,
  theme: "Theme",
  themes: [
    ["auto", "The reader’s"],
    ["light", "Light"],
    ["dark", "Dark"],
  ] as const,
  withMoves: (moves: number) => `Start from my ${count(moves, "move")}`,
  mistake: "The input has a mistake, so this shares the last puzzle that had none.",

  unreachable: "Links to this copy will not reach other people.",
  unreachableWhy: "It runs from your own computer or network. Send the file, or say where your copy is published.",
  publicAddress: "Public address of your copy",
  addressExample: "https://you.github.io/triptych/",
  badAddress: "That is not a public web address. Give one that begins like https://you.github.io/triptych/.",
  addressNotKept: "This browser will not store the address, so you will have to give it again.",
  linksLeadTo: "Links lead to the public address below.",

  link: "Link",
  element: "Element, for your own page",
  iframe: "Iframe, for Canvas or a Moodle Page",
  noElement: "For homework in your own page, use the iframe. An element has no way to hand in.",
  tooLong: "This puzzle is too long for a link or an iframe. Send the file instead.",
  longLink: (letters: number) =>
    `The link has ${count(letters, "character")}, and some mail programs cut one that long.`,
  needsSite: "The snippets need the whole of dist/site at that address.",

  saveFile: "Save as one HTML file",
  aboutFile: "It opens from disk, with no network.",
  noScript: "The file could not be made, as a script did not load from this site. Check the connection and try again.",

  figure: "Figure",
  preview: "The figure as it will be saved",
  monochrome: "Black and white",
  save: (format: string) => `Save ${format}`,
  textFormat: "Figure as text",
  formats: [
    ["tikz", "TikZ"],
    ["svg", "SVG"],
  ] as const,
  source: { tikz: "TikZ source", svg: "SVG source" },

  handIn: "Hand in",
  handInHow: "Send this to your teacher. It holds the puzzle and your moves.",
  yourWork: "Your work",
};
