// Pins and keep-together rules name their people, so they must follow a name that the user corrects.
import { attempt } from "../../../api/attempt.js";
import { PuzzleError } from "../../../api/error.js";
import { parseRoster } from "../../../api/trips.js";
import type { TripList } from "../../../generated/types.js";
import { toText } from "../../shared/settings.js";
import type { TwoTripsElement } from "../../types.js";
import { type Chosen, toReading } from "../chosen.js";

type Rules = Pick<TwoTripsElement, "together" | "pinned">;
type RuleTexts = Record<keyof Rules, string | undefined>;

const isAlike = (one: string, other: string): boolean =>
  one.slice(0, 2) === other.slice(0, 2) || one.slice(-3) === other.slice(-3);

export class Renames {
  /**
   * The last people and rules for each number of people. A name that stands in two cells is two people until both
   * are corrected, and a half-typed name may be someone else's, so the number changes and then comes back.
   */
  readonly #earlier = new Map<number, { people: string[]; rules: RuleTexts }>();
  /** The rules after the last key. Any others were made by a click, and make the earlier ones out of date. */
  #expected = "";

  /** The properties to change if one person of the `shown` groups has another name in the new `text`. */
  follow({ together, pinned }: Rules, shown: TripList[], text: string, chosen: Chosen): object {
    const rules = { together: toText(together) ?? undefined, pinned: toText(pinned) ?? undefined };
    if (JSON.stringify(rules) !== this.#expected) this.#earlier.clear();
    const people = shown.flatMap(({ names }) => names);
    this.#earlier.set(people.length, { people, rules });
    const roster = (together || pinned) && attempt(() => parseRoster(text, toReading(chosen)));
    const now = !roster || roster instanceof PuzzleError ? [] : roster.people;
    const renamed = this.#rename(now, now.length === people.length);
    this.#expected = JSON.stringify(renamed ?? rules);
    return renamed ?? {};
  }

  /** Unless the change `isDirect`, a name that is not alike is a newcomer in place of someone who has left. */
  #rename(people: string[], isDirect: boolean): RuleTexts | undefined {
    const before = this.#earlier.get(people.length);
    const gone = new Set(before?.people);
    const added = people.filter((name) => !gone.delete(name));
    if (!before || people.length === 0 || added.length > 1) return undefined;
    const [from = "", to = ""] = [...gone, ...added];
    if (!isDirect && !isAlike(from, to)) return undefined;
    const rename = (rules?: string) => rules?.replaceAll(JSON.stringify(from), () => JSON.stringify(to));
    return { together: rename(before.rules.together), pinned: rename(before.rules.pinned) };
  }
}
