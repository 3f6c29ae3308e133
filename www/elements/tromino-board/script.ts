// The entry of dist/tromino-board.js.
import { defineLast } from "../define.js";
import { TrominoBoard } from "./element.js";

defineLast("trominoes", TrominoBoard);
