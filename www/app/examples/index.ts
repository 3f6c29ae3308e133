import type { Kind } from "../puzzles.js";
import { examples as dominoes } from "./dominoes.js";
import type { Example } from "./example.js";
import { examples as trips } from "./trips.js";
import { examples as trominoes } from "./trominoes.js";

export const EXAMPLES: Record<Kind, Example<unknown>[]> = { dominoes, trips, trominoes };
