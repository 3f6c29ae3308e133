// `import "triptych-puzzles/elements"` defines the three tags. Where there is no DOM it does nothing.
import { define } from "./define.js";
import { DominoChain } from "./domino-chain/element.js";
import { TrominoBoard } from "./tromino-board/element.js";
import { TwoTrips } from "./two-trips/element.js";
import { Files } from "./two-trips/files.js";
import { Renames } from "./two-trips/groups/renamed.js";
import { enableReaders } from "./two-trips/input.js";

export type { CodeChallengeElement, DominoChainElement, TrominoBoardElement, TwoTripsElement } from "./types.js";

enableReaders(Files, Renames);
define("dominoes", DominoChain);
define("trips", TwoTrips);
define("trominoes", TrominoBoard);
