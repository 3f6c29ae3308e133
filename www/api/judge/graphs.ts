// A hand and a roster are both lists of edges, so their cases are made and shrunk in the same ways.
import { type Random, shuffled } from "./random.js";

export type Edge = [number, number];

export const reversed = ([a, b]: Edge): Edge => [b, a];
const lowFirst = (edge: Edge): Edge => (edge[0] > edge[1] ? reversed(edge) : edge);
export const sorted = (edges: Edge[]): Edge[] => edges.map(lowFirst).sort((x, y) => x[0] - y[0] || x[1] - y[1]);

/** Every edge between the vertices, with or without loops. */
export const complete = (vertices: number[], loops: boolean): Edge[] =>
  vertices.flatMap((a, at) => vertices.slice(loops ? at : at + 1).map((b): Edge => [a, b]));

/** Renames the vertices. Edges that become equal are kept once. */
export function renamed(edges: Edge[], name: (vertex: number) => number): Edge[] {
  const all = edges.map((edge) => edge.map(name) as Edge);
  return [...new Map(all.map((edge) => [`${lowFirst(edge)}`, edge])).values()];
}

/** The same graph, with its vertex names, edge order and edge directions chosen at random. */
export function scrambled(edges: Edge[], vertices: number[], random: Random): Edge[] {
  const names = shuffled(vertices, random);
  const named = renamed(edges, (vertex) => names[vertex - (vertices[0] as number)] as number);
  return shuffled(named, random).map((edge) => (random(2) ? edge : reversed(edge)));
}

/**
 * Counts the walks between each two vertices. Isomorphic graphs have the same counts, and a test shows that the small
 * graphs used here differ otherwise.
 */
function fingerprint(edges: Edge[]): string {
  const rows = [...new Set(edges.flat())].map((start) => {
    let walks = new Int32Array(7);
    walks[start] = 1;
    for (let length = 0; length < 4; length++) {
      const longer = walks.map((count) => 31 * count);
      for (const [a, b] of edges) {
        (longer[a] as number) += walks[b] as number;
        (longer[b] as number) += walks[a] as number;
      }
      walks = longer;
    }
    return walks.sort().reduce((hash, count) => Math.imul(hash, 1_000_003) ^ count);
  });
  return rows.sort().join();
}

/** One graph of each shape (isomorphism class) that up to `most` of the edges can form. Vertices are 0 to 6. */
export function shapes(all: Edge[], most: number): Edge[][] {
  const found = new Map<string, Edge[]>([["", []]]);
  // The loop also visits what it adds, so this is a breadth-first search.
  for (const edges of found.values()) {
    for (const edge of edges.length < most ? all : []) {
      if (edges.includes(edge)) continue;
      const grown = [...edges, edge];
      const key = fingerprint(grown);
      if (!found.has(key)) found.set(key, grown);
    }
  }
  return [...found.values()];
}

/** Halves of a list, then quarters, and so on down to single items, as delta debugging removes them. */
export function chunks(length: number): [start: number, size: number][] {
  const result: [number, number][] = [];
  for (let size = 1; size <= length; size *= 2) {
    for (let start = 0; start < length; start += size) result.push([start, size]);
  }
  return result.reverse();
}
