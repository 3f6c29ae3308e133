import { msg } from "../../api/messages.js";
import type { DominoChainElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import type { Example } from "./example.js";

function fullSet(top: number): string {
  const values = Array.from({ length: top + 1 }, (_, value) => value);
  return values.flatMap((low) => values.slice(low).map((high) => `${low}-${high}`)).join(" ");
}

function example(name: Message, bones: string, rules: Partial<DominoChainElement> = {}): Example<DominoChainElement> {
  return { name, properties: { bones, maxPips: 6, shape: "row", supply: "set", ...rules } };
}

export const examples: Example<DominoChainElement>[] = [
  example(msg("app-example-one-short"), "3-6 2-4 4-6 1-1"),
  example(msg("app-example-counting"), "0-1 0-2 0-3 1-2 1-3 2-3"),
  example(msg("app-example-doubles"), "0-0 1-1 2-2 3-3 4-4 5-5 6-6"),
  example(msg("app-example-two-loops"), "1-2 2-3 3-1 4-5 5-6 6-4", { shape: "ring" }),
  example(msg("app-example-whole-set"), fullSet(6)),
  example(msg("app-example-double-nine"), fullSet(9), { maxPips: 9 }),
];
