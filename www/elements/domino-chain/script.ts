// The entry of dist/domino-chain.js.
import { defineLast } from "../define.js";
import { DominoChain } from "./element.js";

defineLast("dominoes", DominoChain);
