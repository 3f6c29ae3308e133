// This imports nothing, so that the script of embed.html can use it without the wasm's glue.
export const TAGS = { dominoes: "domino-chain", trips: "two-trips", trominoes: "tromino-board" } as const;

export type Kind = keyof typeof TAGS;

/** The key of `checkState` on each element's class. The script for one puzzle has no global to offer it through. */
export const CHECK_STATE: unique symbol = Symbol.for("triptych.checkState");
