import type { TrominoBoardElement } from "../../elements/types.js";
import type { Example } from "./example.js";

export const examples: Example<TrominoBoardElement>[] = [];
