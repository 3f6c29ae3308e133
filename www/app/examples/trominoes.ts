import { msg } from "../../api/messages.js";
import type { TrominoBoardElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import type { Example } from "./example.js";

function example(name: Message, board: Partial<TrominoBoardElement>): Example<TrominoBoardElement> {
  return { name, properties: { n: undefined, rows: undefined, cols: undefined, hole: undefined, ...board } };
}

export const examples: Example<TrominoBoardElement>[] = [
  example(msg("app-example-chessboard"), { n: 3, hole: "3,4" }),
  example(msg("app-example-corner"), { n: 5, hole: "0,0" }),
  example(msg("app-example-huge"), { n: 26, hole: "12345678,45678901" }),
  example(msg("app-example-no-hole"), { rows: 5, cols: 9 }),
  example(msg("app-example-one-hole"), { rows: 7, cols: 10, hole: "2,3" }),
  example(msg("app-example-wrong-hole"), { rows: 5, cols: 5, hole: "1,2" }),
  example(msg("app-example-cut-off"), { rows: 5, cols: 8, hole: "2,1" }),
];
