// `import "triptych-puzzles/elements"` defines the three tags. Where there is no DOM it does nothing.
import { DominoChain } from "./domino-chain/element.js";
import { TrominoBoard } from "./tromino-board/element.js";
import { TwoTrips } from "./two-trips/element.js";

export type { DominoChainElement, TrominoBoardElement, TwoTripsElement } from "./types.js";

const TAGS: Record<string, CustomElementConstructor> = {
  "domino-chain": DominoChain,
  "two-trips": TwoTrips,
  "tromino-board": TrominoBoard,
};

// A page may include the script twice.
for (const [tag, element] of Object.entries(TAGS)) {
  if (typeof document !== "undefined" && !customElements.get(tag)) customElements.define(tag, element);
}
