// Planning any number of trips under hard rules.
import type { Indexed, IndexedOutcome, PlanEvidence, Reading } from "../generated/types.js";
import { checkControls, DEFAULT_TIME_LIMIT_MS, drive, type Search } from "./jobs.js";
import { english } from "./messages.js";
import { type Reason, toReason } from "./narrated.js";
import { type Pair, type Person, pick, type Roster } from "./trips.js";
import { wasm } from "./wasm.js";

function withPeople(people: readonly Person[], reason: PlanEvidence<number> & Reason): PlanEvidence<Person> & Reason {
  const named = (indices: number[]) => pick(people, indices);
  if ("chain" in reason) return { ...reason, chain: named(reason.chain) };
  if ("people" in reason) return { ...reason, people: named(reason.people) };
  if ("parties" in reason) return { ...reason, parties: reason.parties.map(named), pinned: reason.pinned.map(named) };
  return reason;
}

/**
 * Keeps every hard rule (sizes, `together`, `pinned`), and puts as few of the roster's pairs as it can on one trip.
 *
 * "planned": `proved` means `clashes.length === lowerBound`. "impossible": the hard rules contradict each other, and
 * the reason names the people and the rules. "unknown": time ran out before any plan kept the hard rules.
 * `onProgress` is called only once there is a plan.
 */
export async function planTrips(
  roster: Roster,
  options?: Reading &
    Search & {
      /** 2 to 100; default 2. They count from 0. */
      trips?: number;
      /** The most on any trip, or on each. Left out, sizes differ by at most one. */
      seats?: number | readonly number[];
      /** Added to the roster's own. */
      together?: readonly Pair[];
      pinned?: readonly [Person, number][];
      /** Another seed gives another plan, where there is one as good. */
      seed?: number;
    },
): Promise<
  | { status: "planned"; trips: Person[][]; clashes: Pair[]; lowerBound: number; proved: boolean; notes: string[] }
  | { status: "impossible"; reason: PlanEvidence<Person> & Reason; notes: string[] }
  | { status: "unknown"; notes: string[] }
> {
  checkControls(options);
  const search = new (wasm().PlanSearch)(roster, options);
  try {
    const { signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS, onProgress } = options ?? {};
    const afterSlice = () => {
      const best = search.best();
      if (best !== undefined) onProgress?.({ best, lowerBound: search.lowerBound() });
    };
    await drive(search, { signal, timeLimitMs, afterSlice });
    const { people, answer, ...found } = search.outcome() as Indexed<IndexedOutcome>;
    const notes = found.notes.map((note) => english(note));
    if (answer.status === "unknown") return { status: "unknown", notes };
    if (answer.status === "impossible") {
      return { status: "impossible", reason: withPeople(people, toReason(answer.reason)), notes };
    }
    const trips = answer.trips.map((trip) => pick(people, trip));
    const clashes = answer.clashes.map((pair) => pick(people, pair) as Pair);
    const lowerBound = search.lowerBound();
    return { status: "planned", trips, clashes, lowerBound, proved: clashes.length === lowerBound, notes };
  } finally {
    search.free();
  }
}
