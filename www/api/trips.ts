// Two trips. The wasm speaks of people by their index; this file puts them back as they were given.
import type { RepairSearch } from "../generated/glue.js";
import type {
  Indexed,
  IndexedPairs,
  IndexedPlan,
  IndexedSolution,
  NarratedStep,
  Reading,
  TripEvidence,
  TripStep as TripStepData,
} from "../generated/types.js";
import groupCatalogue from "../locales/en/groups.ftl";
import planCatalogue from "../locales/en/plan.ftl";
import rosterCatalogue from "../locales/en/roster.ftl";
import catalogue from "../locales/en/trips.ftl";
import { drain } from "./cursor.js";
import { checkControls, DEFAULT_TIME_LIMIT_MS, drive, type Search } from "./jobs.js";
import { addEnglish, english } from "./messages.js";
import { type Check, type Reason, type Step, toCheck, toReason, toStep } from "./narrated.js";
import type { State } from "./states.js";
import { wasm } from "./wasm.js";

// A state of this puzzle may hold groups.
for (const entries of [catalogue, rosterCatalogue, groupCatalogue, planCatalogue]) addEnglish(entries);

/** People come back as they were given; text gives strings. `1` and `"1"` are one person. */
export type Person = string | number;
export type Pair = [Person, Person];
/**
 * Text, a file's bytes, pairs, or pairs plus people who have none.
 * Only `planTrips` can keep people `together`, so the other solvers refuse a roster that has such pairs.
 */
export type Roster =
  | string
  | Uint8Array
  | readonly Pair[]
  | { people?: readonly Person[]; pairs: readonly Pair[]; together?: readonly Pair[] };

export type TripReason = TripEvidence<Person> & Reason;
export type TripStep = TripStepData<Person> & Step;
export type TripMethod = "greedy" | "backtracking" | "propagation" | "bfs" | "dfs";

export function pick(people: readonly Person[], indices: readonly number[]): Person[] {
  return indices.map((index) => people[index] as Person);
}

function pickTrips(people: readonly Person[], [first = [], second = []]: readonly number[][]): [Person[], Person[]] {
  return [pick(people, first), pick(people, second)];
}

/** `ends` is `[a0, b0, a1, b1, ...]`. */
function pickPairs(people: readonly Person[], ends: ArrayLike<number>): [string, string][] {
  const name = (at: number) => people[ends[at] as number] as string;
  const pairs: [string, string][] = [];
  for (let at = 0; at < ends.length; at += 2) pairs.push([name(at), name(at + 1)]);
  return pairs;
}

/**
 * Reads a work history. `reading` is what was chosen or detected, and `pairs` has each pair once.
 * `together` has the pairs that the text says belong together, which are never among `pairs`.
 * `notes` tell of whatever was skipped or looks doubtful.
 */
export function parseRoster(
  text: string | Uint8Array,
  reading?: Reading,
): { people: string[]; pairs: [string, string][]; together: [string, string][]; reading: Reading; notes: string[] } {
  const { people, notes, answer } = wasm().parseRoster(text, reading) as Indexed<IndexedPairs>;
  const [pairs, together] = [pickPairs(people, answer.pairs), pickPairs(people, answer.together)];
  return { people: people as string[], pairs, together, reading: answer.reading, notes: notes.map(english) };
}

/**
 * Two trips on which no co-workers travel together, or an odd cycle that proves there are none.
 *
 * `groups` counts the connected groups. `balance` makes the larger trip as small as it can be.
 * `oddCycle` lists each person once, and is a shortest one whenever people x pairs <= 10^7.
 */
export function solveTrips(
  roster: Roster,
  options?: Reading & { balance?: boolean },
):
  | { possible: true; trips: [Person[], Person[]]; groups: number; reason: TripReason; notes: string[] }
  | { possible: false; oddCycle: Person[]; reason: TripReason; notes: string[] } {
  const { people, answer, ...rest } = wasm().solveTrips(roster, options) as Indexed<IndexedSolution>;
  const notes = rest.notes.map(english);
  const reason = toReason(answer.reason);
  if (reason.kind === "odd-cycle") {
    const oddCycle = pick(people, reason.cycle);
    return { possible: false, oddCycle, reason: { ...reason, cycle: [...oddCycle] }, notes };
  }
  return { possible: true, trips: pickTrips(people, answer.trips), groups: reason.groups, reason, notes };
}

/** 2^groups, as the trips are told apart; 0n if there is no split. */
export function countSplits(roster: Roster, reading?: Reading): bigint {
  const groups = wasm().swappableGroups(roster, reading);
  return groups === undefined ? 0n : 1n << BigInt(groups);
}

/** Every split once, made on demand. */
export function allSplits(roster: Roster, reading?: Reading): IterableIterator<[Person[], Person[]]> {
  const cursor = new (wasm().SplitCursor)(roster, reading);
  const people = cursor.people();
  return drain(cursor, (trips) => pickTrips(people, trips));
}

/** The fast way in: vertices 0..count-1, edges as [a0, b0, a1, b1, ...]; loops are ignored. */
export function splitGraph(
  count: number,
  edges: Uint32Array,
): { possible: true; side: Uint8Array } | { possible: false; oddCycle: Uint32Array } {
  const answer = wasm().splitGraph(count, edges);
  return answer instanceof Uint8Array ? { possible: true, side: answer } : { possible: false, oddCycle: answer };
}

async function runSearch(
  search: RepairSearch,
  { signal, timeLimitMs = DEFAULT_TIME_LIMIT_MS, onProgress }: Search = {},
) {
  try {
    const bounds = () => ({ best: search.best(), lowerBound: search.lowerBound() });
    await drive(search, { signal, timeLimitMs, afterSlice: () => onProgress?.(bounds()) });
    const { best, lowerBound } = bounds();
    const plan = search.plan() as Indexed<IndexedPlan>;
    return { ...plan, notes: plan.notes.map(english), lowerBound, proved: best === lowerBound };
  } finally {
    search.free();
  }
}

/** The fewest people to leave home so that the rest fit two trips. `proved` means `home.length === lowerBound`. */
export async function fewestLeftHome(
  roster: Roster,
  options?: Reading & Search,
): Promise<{ home: Person[]; trips: [Person[], Person[]]; lowerBound: number; proved: boolean; notes: string[] }> {
  checkControls(options);
  const { people, answer, ...rest } = await runSearch(wasm().RepairSearch.fewestLeftHome(roster, options), options);
  return { home: pick(people, answer.home), trips: pickTrips(people, answer.trips), ...rest };
}

/** The fewest trips that take everyone. `proved` means `trips.length === lowerBound`. */
export async function fewestTrips(
  roster: Roster,
  options?: Reading & Search,
): Promise<{ trips: Person[][]; lowerBound: number; proved: boolean; notes: string[] }> {
  checkControls(options);
  const { people, answer, ...rest } = await runSearch(wasm().RepairSearch.fewestTrips(roster, options), options);
  return { trips: answer.trips.map((trip) => pick(people, trip)), ...rest };
}

/**
 * Judges someone's own split. "incomplete": no clash, but someone is on neither trip.
 * The rules are "unknown-person", "repeated-person", "on-both-trips" and "clash". Text has two lists of people.
 */
export function checkTrips(roster: Roster, trips: readonly (readonly Person[])[] | string, reading?: Reading): Check {
  return toCheck(wasm().checkTrips(roster, trips, reading));
}

/**
 * Judges someone's own odd cycle, in which the first person may be named again at the end. "incomplete": a chain
 * of co-workers that is still open. The rules are "unknown-person", "repeated-person", "not-co-workers" and "even-cycle".
 */
export function checkOddCycle(roster: Roster, cycle: readonly Person[], reading?: Reading): Check {
  return toCheck(wasm().checkOddCycle(roster, cycle, reading));
}

/** Changes the step in place, as copying each one would slow a long run. */
function withPeople(people: readonly Person[], step: TripStep): TripStep {
  if ("coWorker" in step) step.coWorker = people[step.coWorker as number] as Person;
  if ("person" in step) step.person = people[step.person as number] as Person;
  else if ("order" in step) step.order = pick(people, step.order as number[]);
  else if ("cycle" in step) step.cycle = pick(people, step.cycle as number[]);
  else if ("trips" in step) step.trips = pickTrips(people, step.trips as number[][]);
  return step;
}

/** The steps of one method (by default "bfs"), made on demand. Backtracking stops after 20,000 undos. */
export function tripSteps(roster: Roster, options?: Reading & { method?: TripMethod }): IterableIterator<TripStep> {
  const cursor = new (wasm().TripStepCursor)(roster, options);
  const people = cursor.people();
  return drain(cursor, (told) => withPeople(people, toStep(told as NarratedStep<TripStepData<number>>)));
}

/**
 * A roster of `people` (by default 10) in `groups` connected groups (by default 1). It has a split, unless `oddCycle`
 * gives the length of its shortest odd cycle. The same wish gives the same roster everywhere; `state` opens in play mode.
 */
export function generateRoster(wish: { seed: number; people?: number; groups?: number; oddCycle?: number }): {
  roster: { people: string[]; pairs: [string, string][] };
  state: State;
} {
  const { people, answer } = wasm().generateRoster(wish) as Indexed<[ends: number[], state: string]>;
  return { roster: { people: people as string[], pairs: pickPairs(people, answer[0]) }, state: answer[1] };
}
