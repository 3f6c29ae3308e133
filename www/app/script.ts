// Which classic script a shared puzzle needs.
import type { State } from "../api/states.js";
import { TAGS } from "../elements/shared/kinds.js";
import { claimedKind, isHomework, stateMatches } from "./fields.js";

export const FULL_SCRIPT = "embed.js";

/** The smallest script that loses nothing. Only embed.js opens files, which a roster that can be edited offers. */
export function scriptFor(state: State, controls: string | undefined): string {
  // Any of the three can say what is wrong with a state that names none of them.
  const kind = claimedKind(state) ?? "dominoes";
  const opensFiles =
    kind === "trips" && controls !== "minimal" && controls !== "none" && !stateMatches(state, isHomework);
  return opensFiles ? FULL_SCRIPT : `${TAGS[kind]}.js`;
}
