// Judging a program that splits people between two trips.
import { msg, sentences } from "../messages.js";
import { checkTrips, generateRoster, solveTrips } from "../trips.js";
import { wasm } from "../wasm.js";
import { chunks, complete, type Edge, renamed, reversed, scrambled, shapes, sorted } from "./graphs.js";
import type { InputOf, Problem } from "./problem.js";
import { nextSeed, range } from "./random.js";

type Input = InputOf<"trips">;
type Split = [number[], number[]] | null;

/** Sizes for the hard families. They grow slowly, so that the first failure is already small. */
const SIZES = [7, 8, 9, 10, 11, 13, 16, 21, 33, 65, 101, 257, 499, 500];

export const toRoster = ([people, pairs]: Input): { people: number[]; pairs: Edge[] } => ({
  people: range(1, people),
  pairs,
});

/** The roster of those who are kept, numbered from 1 again. */
function only(kept: number[], pairs: Edge[]): Input {
  const numbers = new Map(kept.map((person, at) => [person, at + 1]));
  const left = renamed(pairs, (person) => numbers.get(person) ?? 0);
  return [kept.length, left.filter(([a, b]) => a && b && a !== b)];
}

export const trips: Problem<Input, Split> = {
  cases(random) {
    const mix = ([people, pairs]: Input): Input => [people, scrambled(pairs, range(1, people), random)];
    const everyPair = (people: number) => complete(range(1, people), false);
    const generated = (people: number, groups: number, oddCycle?: number): Input => {
      const { roster } = generateRoster({ seed: nextSeed(random), people, groups, oddCycle });
      return mix([people, roster.pairs.map((pair) => pair.map((name) => roster.people.indexOf(name) + 1) as Edge)]);
    };
    /** Each pair is left out, or given in one of the ways that `ways` lists. */
    const every = (people: number, ways: (pair: Edge) => Edge[]) =>
      everyPair(people)
        .reduce<Edge[][]>(
          (lists, pair) => lists.concat(lists.flatMap((list) => ways(pair).map((way) => [...list, way]))),
          [[]],
        )
        .map((pairs): Input => [people, pairs]);
    const tiny = [
      ...range(1, 3).flatMap((people) => every(people, (pair) => [pair, reversed(pair)])),
      ...every(4, (pair) => [pair]),
      ...range(4, 6).flatMap((people) =>
        shapes(everyPair(people), 15).flatMap((pairs) =>
          // Few shapes have a split, and on those the numbering and the order matter most.
          range(1, solveTrips(pairs).possible ? 9 - people - +(people > 5) : 1).map(() => mix([people, pairs])),
        ),
      ),
    ];
    const hard = SIZES.flatMap((people) => {
      const path = range(2, people).map((person): Edge => [person - 1, person]);
      const plain: Edge[][] = [
        path,
        [...path, [people, 1]],
        // The only odd cycle is at the far end, and then in a component of its own.
        [...path, [people, people - 2]],
        [...path.toSpliced(-3, 1), [people, people - 2]],
        range(2, people).map((person) => [1, person]),
        everyPair(Math.min(people, 65)).filter(([a, b]) => (a + b) % 2),
      ];
      return [
        ...plain.map((pairs): Input => [people, pairs]),
        mix([people, path]),
        generated(people, 1, (people - 1) | 1),
        generated(people, people >> 1),
        generated(people, 3, (people - 3) | 1),
      ];
    });
    const others = range(1, 60).map((at) => {
      const people = 7 + Math.floor(at ** 3 / 440);
      return generated(people, 1 + random(3), at % 3 ? undefined : 3 + 2 * random(2));
    });
    return [...tiny, ...hard, ...others];
  },

  simpler([people, pairs]) {
    const everyone = range(1, people);
    /** The others take the place of `person`, with all their pairs. */
    const merge = (person: number, others: number[]) => {
      const merged = renamed(pairs, (each) => (others.includes(each) ? person : each));
      return only(
        everyone.filter((each) => !others.includes(each)),
        merged,
      );
    };
    const coWorkers = (person: number) => pairs.flatMap(([a, b]) => (a === person ? b : b === person ? a : []));
    return [
      ...chunks(people).map(
        ([start, size]) =>
          () =>
            size < people ? only(everyone.toSpliced(start, size), pairs) : undefined,
      ),
      ...chunks(pairs.length).map(
        ([start, size]) =>
          (): Input => [people, pairs.toSpliced(start, size)],
      ),
      // Removal cannot shorten a cycle. The first merge shortens one by two, so that it stays odd or even.
      ...everyone.flatMap((person) => [
        () => merge(person, coWorkers(person)),
        () => merge(person, coWorkers(person).slice(0, 1)),
      ]),
      () => only([...new Set([...pairs.flat(), ...everyone])], pairs),
      () => [people, sorted(pairs)],
    ];
  },

  answer(output) {
    const isTwoLists = Array.isArray(output) && output.length === 2 && output.every(Array.isArray);
    return output === null || isTwoLists ? (output as Split) : undefined;
  },
  wrongType: (output) => msg("judge-not-two-lists", { output }),

  fault(input, output) {
    const roster = toRoster(input);
    if (output === null) return solveTrips(roster).possible ? msg("judge-has-split") : undefined;
    const { verdict, message } = wasm().checkTrips(roster, output, undefined);
    if (verdict === "correct") return undefined;
    const placed = output.flat().map(Number);
    const person = roster.people.find((each) => !placed.includes(each)) as number;
    const fault = verdict === "wrong" ? message : msg("judge-left-out", { person });
    return solveTrips(roster).possible ? fault : sentences(fault, msg("judge-no-split"));
  },

  async mistake([people, pairs], output, passes) {
    if (output) {
      const placed = output.flat();
      if (placed.includes(0)) return msg("judge-maybe-from-zero");
      const first = new Set([1]);
      for (const person of first) for (const pair of pairs) if (pair.includes(person)) first.add(pair[0]).add(pair[1]);
      const inside = output.map((trip) => trip.filter((person) => first.has(person))) as typeof output;
      const component = { people: [...first], pairs: pairs.filter(([a]) => first.has(a)) };
      // A person who is never reached is left out, or stays on the trip that everyone starts on.
      const isRestUntouched = output.some((trip) => trip.every((person) => first.has(person)));
      if (first.size < people && isRestUntouched && checkTrips(component, inside).verdict === "correct") {
        return msg("judge-maybe-one-component");
      }
      if (placed.length < people && `${[...new Set(pairs.flat())].sort()}` === `${placed.sort()}`) {
        return msg("judge-maybe-lone");
      }
    }
    return (await passes([people, pairs.map(reversed)])) ? msg("judge-maybe-one-way") : undefined;
  },

  fields: (input) => ({ puzzle: "trips", pairs: JSON.stringify(toRoster(input)) }),
};
