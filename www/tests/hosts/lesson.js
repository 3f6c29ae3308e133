// The lesson that every host shows: one of each element, and clicks that work only if they land in the right place.

/** A click is the start of a target's name. `edit` changes `property` to `edited`, and `move` is a move in play mode. */
export const PUZZLES = [
  {
    tag: "domino-chain",
    tab: "Domino chain",
    attributes: 'bones="1-2 2-3"',
    property: "bones",
    edit: ["5-6,"],
    edited: /^1-2 2-3 5-6$/,
    move: ["2-3,", "The place for the first domino"],
  },
  {
    tag: "two-trips",
    tab: "Two trips",
    attributes: 'pairs="{(Ann,Bob),(Bob,Cy)}"',
    property: "pairs",
    edit: ["Ann:", "Cy:"],
    edited: /Ann, ?Cy/,
    move: ["Bob:"],
  },
  {
    tag: "tromino-board",
    tab: "Tromino board",
    attributes: 'n="2" hole="0,0"',
    property: "hole",
    edit: ["Row 2, column 1:"],
    edited: /^2,1$/,
    move: ["Row 2, column 1:"],
  },
];

export const markup = ({ tag, attributes }, more = "") => `<${tag} ${attributes}${more && ` ${more}`}></${tag}>`;

/** All three, each with these further attributes. */
export const lesson = (more) => PUZZLES.map((puzzle) => markup(puzzle, more)).join("\n");
