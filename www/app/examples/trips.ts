import type { TwoTripsElement } from "../../elements/types.js";
import type { Example } from "./example.js";

export const examples: Example<TwoTripsElement>[] = [];
