// The words on this element's controls. Its sentences come from the session.
export const words = {
  hand: "Hand",
  placeholder: "3-6 2-4 4-6 1-1",
  clear: "Clear",
  copyChain: "Copy the chain",
  set: "Set",
  double: (pips: number) => `Double-${pips}`,
  shape: "Shape",
  shapes: [
    ["row", "Row"],
    ["ring", "Ring"],
  ] as const,
  supply: "Extras from",
  supplies: [
    ["set", "The set"],
    ["unlimited", "Unlimited"],
  ] as const,
  how: "Tap a bone and then an end of the chain, or drag it there. Tap an end bone to take it back.",
  turn: "Turn the bone",
};
