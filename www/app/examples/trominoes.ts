import type { TrominoBoardElement } from "../../elements/types.js";
import type { Example } from "./example.js";

function example(name: string, board: Partial<TrominoBoardElement>): Example<TrominoBoardElement> {
  return { name, properties: { n: undefined, rows: undefined, cols: undefined, hole: undefined, ...board } };
}

export const examples: Example<TrominoBoardElement>[] = [
  example("The chessboard", { n: 3, hole: "3,4" }),
  example("A corner missing", { n: 5, hole: "0,0" }),
  example("67 million a side", { n: 26, hole: "12345678,45678901" }),
  example("A whole 5 × 9", { rows: 5, cols: 9 }),
  example("A 7 × 10 with a hole", { rows: 7, cols: 10, hole: "2,3" }),
  example("5 × 5, wrong hole", { rows: 5, cols: 5, hole: "1,2" }),
  example("The cut-off corner", { rows: 5, cols: 8, hole: "2,1" }),
];
