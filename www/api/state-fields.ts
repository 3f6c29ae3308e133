// A state as plain data. The session checks each setting, so a new one needs only its type here.
import type { Reading } from "../generated/types.js";
import { attempt } from "./attempt.js";
import type { Bone, DominoRules, Hand } from "./dominoes.js";
import { PuzzleError, refusal } from "./error.js";
import { msg, sentences } from "./messages.js";
import { using, withSession } from "./session.js";
import { isPair, toText } from "./setting-text.js";
import { storedFields } from "./state-format.js";
import type { State } from "./states.js";
import type { Pair, Person, TripMethod } from "./trips.js";
import type { Square, Tiling } from "./trominoes.js";
import { classOf, keysOf, memberOf } from "./values.js";
import { wasm } from "./wasm.js";

/** A thing in a puzzle. An area is given by two opposite corners, and a tile by its id in the solver's tiling. */
export type Item =
  | { bone: Bone }
  | { value: number }
  | { person: Person }
  | { pair: Pair }
  | { square: Square }
  | { area: [Square, Square] }
  | { tile: number };

/** `puzzle`, the element's properties under their own names, and the learner's work. docs/state.md has each field. */
export type StateFields = {
  mode?: "solve" | "watch" | "play";
  step?: number;
  withoutSolution?: boolean;
  answer?: string | number | readonly (string | readonly unknown[])[] | Tiling;
  show?: string;
  highlight?: readonly Item[] | string;
  frozen?: boolean;
  ask?: boolean;
  task?: string;
  moves?: readonly string[];
  hints?: number;
  falseClaims?: number;
} & (
  | ({ puzzle: "dominoes"; bones?: Hand; valueNames?: Readonly<Record<number, string>> | string } & DominoRules)
  | ({
      puzzle: "trips";
      pairs?: string | readonly Pair[];
      method?: TripMethod;
      balance?: boolean;
      trips?: number;
      seats?: number | readonly number[] | string;
      together?: readonly Pair[] | string;
      pinned?: readonly [Person, number][] | string;
      tripNames?: readonly string[] | string;
      positions?: Readonly<Record<string, readonly [number, number]>> | string;
      layout?: "columns";
      swaps?: string;
      plan?: string;
      groups?: string;
      places?: string;
    } & Omit<Reading, "encoding">)
  | {
      puzzle: "trominoes";
      n?: number;
      rows?: number;
      cols?: number;
      hole?: string | readonly [number, number];
      method?: "calls" | "levels" | "induction";
      palette?: "three" | "depth" | "orientation";
      numbers?: boolean;
      allowed?: boolean;
    }
);

/** A session takes these only as it opens. The step is among them, as answers decide how far it can go. */
const PROGRESS = ["step", "hints", "false-claims"];
/** These stay text even if they look like JSON. */
const TEXT = /^(pairs|answer|task|swaps|groups)$/;
/** Most text is a valid `task` or `pairs`, so the session cannot catch a value of the wrong type there. */
const CLASSES: Partial<Record<string, RegExp>> = { task: /^String$/, pairs: /^(String|Array)$/ };

function wrongType(rule: ReturnType<typeof msg>, value: unknown): PuzzleError {
  return refusal("invalid", sentences(rule, msg("found-type", { class: classOf(value) })));
}

/** The state that an element with these properties and moves would have. */
export function makeState(fields: StateFields): State {
  const keys = classOf(fields) === "Object" && keysOf(fields);
  if (!keys) throw wrongType(msg("must-be-object", { name: "fields" }), fields);
  const settings: [string, string | null][] = [];
  for (const key of keys.filter((key) => key !== "puzzle" && key !== "moves")) {
    const value = memberOf(fields, key) ?? "";
    const text = toText(memberOf(fields, key));
    const isData = (CLASSES[key] ?? /^(String|Number|Boolean|Array|Object)$/).test(classOf(value));
    const isUnreadable = typeof value === "object" && text === classOf(value);
    if (!isData || isUnreadable || (key === "pairs" && Array.isArray(value) && !value.every(isPair)))
      throw wrongType(msg("must-be-property", { name: key }), value);
    if (key.includes("-")) throw refusal("invalid", msg("unknown-setting", { name: msg("quoted", { text: key }) }));
    settings.push([key.replace(/[A-Z]/g, "-$&").toLowerCase(), text]);
  }
  const { stateWithField, Session } = wasm();
  let state = using(new Session(memberOf(fields, "puzzle")), (session) => {
    session.configure(settings.filter(([name]) => !PROGRESS.includes(name)));
    return session.state();
  });
  for (const [name, text] of settings) if (PROGRESS.includes(name)) state = stateWithField(state, name, text);
  return withMoves(state, memberOf(fields, "moves") ?? []);
}

function withMoves(state: State, moves: unknown): State {
  if (!Array.isArray(moves)) throw wrongType(msg("must-be-array", { name: "moves" }), moves);
  const index = moves.findIndex((move) => typeof move !== "string" || !/^[^;]+$/.test(move));
  const after = (count: number) =>
    withSession(wasm().stateWithField(state, "moves", moves.slice(0, count).join(";")), (session) => session.state());
  const made = index < 0 && attempt(() => after(moves.length));
  if (typeof made === "string") return made;
  if (made && made.code !== "invalid") throw made;
  // A session only says that some move is illegal. Bisection finds the first, unless the fault is in no move at all.
  after(0);
  let [legal, illegal] = [0, index < 0 ? moves.length : index + 1];
  while (illegal - legal > 1) {
    const middle = (legal + illegal) >> 1;
    if (attempt(() => after(middle)) instanceof PuzzleError) illegal = middle;
    else legal = middle;
  }
  throw refusal("invalid", msg("illegal-move", { index: `${legal}` }));
}

/** Numbers, flags, arrays and objects are stored as JSON. */
function toValue(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return toText(value) === text ? value : text;
  } catch {
    return text;
  }
}

/** What `makeState` takes to make this state again, as plain JSON. */
export function readState(state: State): StateFields {
  return withSession(state, (session) => {
    const stored = storedFields(session.state());
    const fields: Record<string, unknown> = { puzzle: session.kind() };
    const settings = session.takeEvents().flatMap((event) => ("name" in event ? [[event.name, event.value]] : []));
    for (const [name, text] of [...settings, ...PROGRESS.map((name) => [name, stored[name]])]) {
      if (!name || typeof text !== "string") continue;
      fields[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = TEXT.test(name) ? text : toValue(text);
    }
    return { ...fields, moves: stored.moves?.split(";") ?? [] } as unknown as StateFields;
  });
}
