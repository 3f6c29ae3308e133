// Keeps an element's properties and its session in step, in both directions.
import type { ReactiveElement } from "lit";
import { attempt } from "../../api/attempt.js";
import { type PuzzleError, refusal } from "../../api/error.js";
import { msg } from "../../api/messages.js";
import { openSession } from "../../api/session.js";
import { wasm } from "../../api/wasm.js";
import type { Session } from "../../generated/glue.js";
import type { SessionEvent } from "../../generated/types.js";
import { type Kind, TAGS } from "./kinds.js";
import { inLanguageOf } from "./languages.js";
import { fromText, isSetting, type Setting, toText, typeError } from "./settings.js";
import "./catalogue.js";

/** These take effect even while the input has a mistake in it. */
const COMMON = ["without-solution", "mode", "step", "show", "highlight", "frozen", "task", "ask"];

export class SessionLink {
  session: Session | undefined;
  /** Rises whenever the puzzle's own settings change. */
  revision = 0;
  /** Whether it is setting properties to what the session has. */
  isPulling = false;
  /** The wins and answers that the page has yet to hear of. */
  readonly news: Exclude<SessionEvent, { kind: "setting-changed" }>[] = [];

  readonly #kind: Kind;
  /** Almost any call may draw the picture, so each is made in the element's language. */
  readonly #translated: ProxyHandler<Session>;
  readonly #values: Record<PropertyKey, unknown>;
  readonly #settings: [property: PropertyKey, Setting][] = [];
  /** Each property's value when it was last looked at, and the text that the session has for each setting. */
  readonly #seen = new Map<PropertyKey, unknown>();
  readonly #applied = new Map<string, string | null>();
  /** A state that is yet to be opened. One that was `parked` is the element's own, so its properties still stand. */
  #incoming: { state: unknown; parked: boolean } | undefined;
  /** Why the last state that was given could not be opened. It stands until the next edit. */
  #refusal: PuzzleError | null = null;
  #settingError: PuzzleError | null = null;

  constructor(host: ReactiveElement, kind: Kind) {
    this.#kind = kind;
    this.#translated = {
      get:
        (session, method) =>
        (...args: unknown[]) =>
          inLanguageOf(host, () => Reflect.get(session, method).apply(session, args)),
    };
    this.#values = host as unknown as Record<PropertyKey, unknown>;
    for (const [property, declaration] of (host.constructor as typeof ReactiveElement).elementProperties) {
      if (!isSetting(declaration)) continue;
      this.#settings.push([property, declaration]);
      if (declaration.initial !== undefined) this.#values[property] = declaration.initial;
    }
  }

  get error(): PuzzleError | null {
    return this.#refusal ?? this.#settingError;
  }

  get waitingState(): string {
    return typeof this.#incoming?.state === "string" ? this.#incoming.state : "";
  }

  give(state: unknown): void {
    this.#incoming = { state, parked: false };
  }

  dropRefusal(): void {
    this.#refusal = null;
  }

  /** Frees the session, and keeps what it takes to make it again. */
  park(): void {
    if (!this.session) return;
    this.#incoming ??= { state: this.session.state(), parked: true };
    this.session.free();
    this.session = undefined;
    this.#applied.clear();
  }

  /** Passes on whatever has changed, and returns whether anything had. The wasm must be ready. */
  sync(): boolean {
    this.session ??= new Proxy(new (wasm().Session)(this.#kind), this.#translated);
    const opening = this.#incoming !== undefined;
    const given = this.#incoming?.parked === false;
    const stateError = opening ? this.#open() : null;
    const edited = this.#settings.some(
      ([key]) => !this.#seen.has(key) || !Object.is(this.#seen.get(key), this.#values[key]),
    );
    if (edited || given || stateError) this.#refusal = stateError;
    if (edited || opening) this.#settingError = this.#push(this.session);
    return this.#pull(this.session, true) || edited || opening;
  }

  #open(): PuzzleError | null {
    const { state, parked } = this.#incoming ?? {};
    this.#incoming = undefined;
    return attempt(() => {
      const opened = openSession(state);
      const kind = opened.kind() as Kind;
      if (kind !== this.#kind) {
        opened.free();
        throw refusal("invalid", msg("elements-other-puzzle", { owner: TAGS[kind], here: TAGS[this.#kind] }));
      }
      this.session?.free();
      this.session = new Proxy(opened, this.#translated);
      this.#pull(opened, !parked);
      return null;
    });
  }

  #push(session: Session): PuzzleError | null {
    const changes: [string, string | null][] = [];
    let mistyped: PuzzleError | null = null;
    for (const [property, declaration] of this.#settings) {
      const { setting, initial } = declaration;
      const value = this.#values[property];
      this.#seen.set(property, value);
      const error = typeError(declaration, value);
      mistyped ??= error;
      if (error) continue;
      const text = toText(value ?? initial);
      if (text !== (this.#applied.get(setting) ?? null)) changes.push([setting, text]);
    }
    const apply = (some: typeof changes) =>
      attempt(() => {
        if (some.length > 0) session.configure(some);
        for (const [name, text] of some) this.#record(name, text);
        return null;
      });
    const error = mistyped ?? apply(changes);
    if (error) for (const change of changes.filter(([name]) => COMMON.includes(name))) apply([change]);
    return error;
  }

  #pull(session: Session, intoProperties: boolean): boolean {
    const events = session.takeEvents();
    for (const event of events) {
      if (event.kind !== "setting-changed") {
        this.news.push(event);
        continue;
      }
      const { name, value: text } = event;
      this.#record(name, text);
      const [property, declaration] = this.#settings.find(([, { setting }]) => setting === name) ?? [];
      if (!intoProperties || !property || !declaration) continue;
      this.isPulling = true;
      this.#values[property] = fromText(declaration, text);
      this.isPulling = false;
      this.#seen.set(property, this.#values[property]);
      this.#applied.set(name, toText(this.#values[property]));
    }
    return events.length > 0;
  }

  #record(name: string, text: string | null): void {
    this.#applied.set(name, text);
    if (!COMMON.includes(name)) this.revision++;
  }
}
