// The page's three elements, and the work in each.
import type { State } from "../api/states.js";
import type { Kind } from "../elements/shared/kinds.js";
import type { PuzzleFrame } from "../elements/shared/puzzle-frame.js";
import type { PuzzleElement } from "../elements/types.js";

export type { Kind };

/** Printed worksheet codes depend on this order. */
export const KINDS: readonly Kind[] = ["dominoes", "trips", "trominoes"];

/** The properties with the input as it was typed. They are stored by index, so a new one goes last. */
const TYPED: Record<Kind, string[]> = {
  dominoes: ["bones", "maxPips", "shape", "supply", "answer"],
  trips: ["pairs", "format", "header", "delimiter", "columns", "roles", "exactNames", "together", "pinned", "answer"],
  trominoes: ["n", "rows", "cols", "hole", "answer"],
};

export interface Work {
  /** Contains only the last input that had no mistake, as it was understood. */
  state: State;
  /** The values of the `TYPED` properties. */
  typed?: unknown[];
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const elementOf = (kind: Kind): PuzzleElement<unknown> =>
  byId(kind).querySelector(".puzzle") as PuzzleElement<unknown>;

export function pausePlayers(): void {
  for (const kind of KINDS) (elementOf(kind) as PuzzleFrame<unknown, unknown>).pause();
}

const typedIn = (kind: Kind): unknown[] => TYPED[kind].map((name) => Reflect.get(elementOf(kind), name) ?? null);

export function workOf(kind: Kind): Work {
  return { state: elementOf(kind).state, typed: typedIn(kind) };
}

/** Lists are compared by their items, as storage gives back copies. */
export const sameInput = (one: Pick<Work, "typed">, other: Pick<Work, "typed">): boolean =>
  one.typed?.every((value, at) => String(value) === String(other.typed?.[at] ?? null)) ?? false;

/** Calls `listener` whenever the element shows another input. */
export function afterInput(kind: Kind, listener: () => void): void {
  let typed = typedIn(kind);
  const hostUpdated = () => {
    const before = typed;
    typed = typedIn(kind);
    if (!sameInput({ typed }, { typed: before })) listener();
  };
  (elementOf(kind) as PuzzleFrame<unknown, unknown>).addController({ hostUpdated });
}

/** Whether the text of the hand or the roster is empty. */
export const isCleared = ({ typed }: Work): boolean => String(typed?.[0]).trim() === "";

/** The wasm must be ready. */
export function restore(kind: Kind, { state, typed }: Work): void {
  const element = elementOf(kind);
  element.state = state;
  // Reading it opens the state, which would otherwise win over what is set next.
  void element.state;
  if (!typed) return;
  const input = Object.fromEntries(TYPED[kind].map((name, at) => [name, typed[at] ?? undefined]));
  editAsUser(kind, { ...input, step: element.step });
}

export function editAsUser(kind: Kind, properties: object): void {
  (elementOf(kind) as PuzzleFrame<unknown, unknown>).edit(properties);
}
