import { msg, text } from "../../api/messages.js";
import type { DominoChainElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import type { Example } from "./example.js";

function fullSet(top: number): string {
  const values = Array.from({ length: top + 1 }, (_, value) => value);
  return values.flatMap((low) => values.slice(low).map((high) => `${low}-${high}`)).join(" ");
}

/** In their order round the graph, clockwise from the top, which is how they lie on a map. */
const PLACES = [msg("app-place-north"), msg("app-place-east"), msg("app-place-south"), msg("app-place-island")];

function example(name: Message, bones: string, rules: Partial<DominoChainElement> = {}): Example<DominoChainElement> {
  return {
    name,
    properties: { bones, maxPips: 6, shape: "row", supply: "set", show: undefined, valueNames: undefined, ...rules },
  };
}

export const examples: Example<DominoChainElement>[] = [
  example(msg("app-example-one-short"), "3-6 2-4 4-6 1-1"),
  example(msg("app-example-counting"), "0-1 0-2 0-3 1-2 1-3 2-3"),
  example(msg("app-example-doubles"), "0-0 1-1 2-2 3-3 4-4 5-5 6-6"),
  example(msg("app-example-two-loops"), "1-2 2-3 3-1 4-5 5-6 6-4", { shape: "ring" }),
  example(msg("app-example-whole-set"), fullSet(6)),
  example(msg("app-example-double-nine"), fullSet(9), { maxPips: 9 }),
  {
    name: msg("app-example-bridges"),
    // The names are read when the example is chosen, so that they are in the page's language.
    get properties(): Partial<DominoChainElement> {
      const valueNames = Object.fromEntries(PLACES.map((place, value) => [value, text(place)]));
      const bones = "0-3 0-3 2-3 2-3 1-3 0-1 1-2";
      return { bones, maxPips: 6, shape: "row", supply: "none", show: "graph answer legend", valueNames };
    },
  },
];
