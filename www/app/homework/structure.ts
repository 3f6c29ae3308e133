// What is left of a puzzle when its people are renamed, its pips renumbered, or its board turned or mirrored.
import { boardOf, type Contents, handOf, rosterOf } from "../fields.js";

/** How many vertices lie at each distance from `start`, by breadth-first search. */
function distanceCounts(neighbours: number[][], start: number): number[] {
  const [seen, counts] = [new Set([start]), [] as number[]];
  for (let level = [start]; level.length > 0; ) {
    counts.push(level.length);
    level = level.flatMap((vertex) => neighbours[vertex] ?? []).filter((next) => seen.size < seen.add(next).size);
  }
  return counts;
}

/**
 * Colour refinement (Weisfeiler-Leman), starting from loops, triangles and distances. Isomorphic graphs always give the
 * same text. Other graphs very rarely do, and then a new puzzle is only taken for a repeat.
 */
export function graphInvariant(vertices: number, edges: [number, number][]): string {
  const neighbours = Array.from({ length: vertices }, (): number[] => []);
  for (const [one, other] of edges) {
    neighbours[one]?.push(other);
    neighbours[other]?.push(one);
  }
  let labels = neighbours.map((near, vertex) => {
    const triangles = near.flatMap((next) => neighbours[next] ?? []).filter((far) => near.includes(far)).length;
    return `${near.includes(vertex)} ${triangles} ${distanceCounts(neighbours, vertex)}`;
  });
  const first = labels.toSorted();
  for (let colourCount = 0; ; ) {
    const palette = new Map([...new Set(labels)].sort().map((label, colour) => [label, colour]));
    if (palette.size === colourCount) return JSON.stringify([first, labels.sort()]);
    colourCount = palette.size;
    const colours = labels.map((label) => palette.get(label));
    labels = neighbours.map((near, vertex) => `${colours[vertex]}:${near.map((next) => colours[next]).sort()}`);
  }
}

/** Among puzzles with the same rules, two that give different texts are really different. */
export function structure(contents: Contents): string {
  if (contents.kind === "dominoes") {
    const { maxPips, bones } = handOf(contents);
    return graphInvariant(maxPips + 1, bones);
  }
  if (contents.kind === "trips") {
    const { people, pairs } = rosterOf(contents);
    return graphInvariant(people.length, pairs);
  }
  const { rows, cols, hole } = boardOf(contents);
  const side = (length: number, at: number | undefined) =>
    `${length} ${at === undefined ? "" : Math.min(at, length - 1 - at)}`;
  return [side(rows, hole?.[0]), side(cols, hole?.[1])].sort().join();
}
