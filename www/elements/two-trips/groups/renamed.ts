// Pins and keep-together rules name their people, so they must follow a name that the user corrects.
import { attempt } from "../../../api/attempt.js";
import { PuzzleError } from "../../../api/error.js";
import { parseRoster } from "../../../api/trips.js";
import type { TripList } from "../../../generated/types.js";
import { toText } from "../../shared/settings.js";
import type { TwoTripsElement } from "../../types.js";
import { type Chosen, toReading } from "../chosen.js";

type Rules = Pick<TwoTripsElement, "together" | "pinned">;

/** The properties to change if exactly one person of the `shown` groups has another name in the new `text`. */
export function followRename({ together, pinned }: Rules, shown: TripList[], text: string, chosen: Chosen): object {
  const roster = (together || pinned) && attempt(() => parseRoster(text, toReading(chosen)));
  if (!roster || roster instanceof PuzzleError) return {};
  const gone = new Set(shown.flatMap(({ names }) => names));
  const added = roster.people.filter((name) => !gone.delete(name));
  if (gone.size !== 1 || added.length !== 1) return {};
  const [from = "", to = ""] = [...gone, ...added].map((name) => JSON.stringify(name));
  const rename = (rules: unknown) => toText(rules)?.replaceAll(from, () => to);
  return { together: rename(together), pinned: rename(pinned) };
}
