// An element's public members, and the lifecycle callbacks that keep its session. It lays out nothing.
import type { LitElement, PropertyDeclarations, PropertyValues } from "lit";
import type { PuzzleError } from "../../api/error.js";
import { init } from "../../api/init.js";
import type { FigureOptions, State } from "../../api/states.js";
import { isReady, wasm } from "../../api/wasm.js";
import type { Session } from "../../generated/glue.js";
import type { Command, Message, Mode, View } from "../../generated/types.js";
import type { PuzzleElement } from "../types.js";
import { ChangeEvents } from "./events.js";
import { toPNG } from "./figures.js";
import type { Kind } from "./kinds.js";
import { SessionLink } from "./link.js";
import { LookChecker, type Looks } from "./looks.js";
import { ANSWER, ITEMS, setting, toText } from "./settings.js";
import { Stage } from "./stage.js";
import { Startup } from "./startup.js";
import { TranslatedElement } from "./translated-element.js";
import { BackgroundWork } from "./work.js";

const LOOK = { reflect: true, useDefault: true, converter: { toAttribute: toText } };

export abstract class SessionElement<Result> extends TranslatedElement implements PuzzleElement<Result> {
  static override properties: PropertyDeclarations = {
    mode: setting("mode", "text", "solve"),
    step: setting("step", "number", 0),
    withoutSolution: setting("without-solution", "flag"),
    answer: setting("answer", "text", undefined, { long: true, array: ANSWER }),
    show: setting("show", "text"),
    highlight: setting("highlight", "text", undefined, { long: true, array: ITEMS }),
    frozen: setting("frozen", "flag"),
    task: setting("task", "text", undefined, { long: true }),
    ask: setting("ask", "flag"),
    controls: LOOK,
    theme: LOOK,
  };

  /** Lit reads every property that it knows of, and reading `state` would start an element that is out of view. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each puzzle's class has attributes of its own.
    return [...super.observedAttributes, "state"];
  }

  declare mode: Mode;
  declare step: number;
  declare withoutSolution: boolean;
  declare answer: PuzzleElement<Result>["answer"];
  declare show: string | undefined;
  declare highlight: PuzzleElement<Result>["highlight"];
  declare frozen: boolean;
  declare task: string | undefined;
  declare ask: boolean;
  declare controls: PuzzleElement<Result>["controls"];
  declare theme: PuzzleElement<Result>["theme"];

  /** What to show beside the canvas, once the element has started. */
  protected view: View | undefined;
  protected readonly stage: Stage;

  readonly #link: SessionLink;
  readonly #work = new BackgroundWork(
    () => this.#link.session,
    (finished) => (finished ? this.#changed() : this.requestUpdate()),
  );
  readonly #startup = new Startup(this);
  readonly #looks = new LookChecker(this);
  readonly #events = new ChangeEvents(this);
  #cached: { revision: number; result: Result | null } | undefined;

  constructor(kind: Kind) {
    super();
    this.controls = "full";
    this.theme = "auto";
    this.#link = new SessionLink(this, kind);
    this.stage = new Stage({
      element: this,
      session: () => this.#link.session,
      controls: () => this.looks.controls,
      pointed: (item, picked) => this.#events.point(item, picked),
      live: () => this.#link.error === null,
      changed: () => this.#changed(),
      resized: () => this.requestUpdate(),
    });
  }

  abstract next(): void;
  abstract previous(): void;
  abstract play(): void;
  abstract pause(): void;
  abstract goTo(phase: string): void;

  /** What the public function gives for the present input, which is known to be good. */
  protected abstract solve(): Result | null;

  get result(): Result | null {
    if (!this.#wake() || this.error || this.withoutSolution) return null;
    const { revision } = this.#link;
    if (this.#cached?.revision !== revision) this.#cached = { revision, result: this.solve() };
    return this.#cached.result;
  }

  get error(): PuzzleError | null {
    this.#wake();
    return this.problem;
  }

  /** The error, without starting an element that is out of view. */
  protected get problem(): PuzzleError | null {
    return this.#link.error ?? this.#looks.error;
  }

  /** Whether the session is setting a property, as it does for an edit in the picture. */
  protected get isPulling(): boolean {
    return this.#link.isPulling;
  }

  protected get isFrozen(): boolean {
    return toText(this.frozen) === "true";
  }

  /** A frozen figure has no controls. In watch mode it keeps the sentence of its step. */
  protected get looks(): Looks {
    const looks = this.#looks.valid;
    if (!this.isFrozen) return looks;
    return { ...looks, controls: this.mode === "watch" && looks.controls !== "none" ? "minimal" : "none" };
  }

  /** Why the wasm could not be loaded. */
  protected get failure(): Message | undefined {
    return this.#startup.failure;
  }

  get state(): State {
    return this.#wake()?.state() ?? this.#link.waitingState;
  }

  set state(state: State) {
    if (state === null || state === undefined || state === "") this.#link.dropRefusal();
    else this.#link.give(state);
    // Once it runs, properties that are set after this one change the state that it opened.
    if (this.#link.session) this.#sync();
    this.requestUpdate();
  }

  get stepCount(): number {
    return this.#wake()?.view().shown?.steps ?? 0;
  }

  /** For a call from the page. It starts an element that is out of view, and waits for the wasm if it must. */
  protected drive(action: (session: Session) => unknown): void {
    // `failure` shows why the wasm did not load.
    if (this.#wake()) this.act(action);
    else init().then(() => this.drive(action), Boolean);
  }

  toSVG(options?: FigureOptions): string {
    return this.#inView().svg(options);
  }

  toTikZ(options?: FigureOptions): string {
    return this.#inView().tikz(options);
  }

  async toPNG(options?: FigureOptions): Promise<Blob> {
    await init();
    return toPNG(this.#inView(), options);
  }

  #inView(): Session {
    wasm();
    const session = this.#wake() as Session;
    // The mode decides how much room the canvas has.
    if (this.isConnected && this.isUpdatePending) this.performUpdate();
    this.stage.measure(session);
    return session;
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === "state") this.state = text ?? "";
    else super.attributeChangedCallback(name, old, text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A state that was set before the tag was defined hides the accessor.
    if (Object.hasOwn(this, "state")) {
      const { state } = this;
      Reflect.deleteProperty(this, "state");
      this.state = state;
    }
    this.#startup.connect();
    this.stage.connect();
    addEventListener("beforeprint", this.#beforePrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#startup.disconnect();
    this.stage.disconnect();
    removeEventListener("beforeprint", this.#beforePrint);
    this.#parkSoon();
  }

  /** A style sheet belongs to one document, so a move to another has dropped them all. */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync((this.constructor as typeof LitElement).elementStyles.join(""));
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  /** An element that is only being moved is back by then. */
  #parkSoon(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#startup.started = false;
      this.#link.park();
    });
  }

  readonly #beforePrint = (): void => {
    if (!this.#wake()) return;
    this.requestUpdate();
    for (const show of [() => this.performUpdate(), () => this.stage.paint()]) {
      try {
        show();
      } catch (error) {
        // Inside a script's print(), Chromium lets Lit make no new template. The picture needs none, and the rest follows.
        if (!String(error).includes("TrustedTypePolicy")) throw error;
        this.requestUpdate();
      }
    }
  };

  /** Someone wants an answer, so the element starts even if it is out of view. */
  #wake(): Session | undefined {
    this.#startup.start();
    if (this.hasUpdated && !this.isConnected) this.#parkSoon();
    return this.#sync();
  }

  #sync(): Session | undefined {
    if (!this.#startup.started || !isReady()) return undefined;
    const before = this.#link.session;
    if (this.#link.sync()) this.#events.stateMayHaveChanged = true;
    const { session } = this.#link;
    // Whether there are zoom buttons depends on the size, which may not change again.
    if (session && session !== before) this.stage.measure(session);
    return session;
  }

  #changed(): void {
    this.#sync();
    this.#events.stateMayHaveChanged = true;
    this.requestUpdate();
  }

  /** Does something to the session, if there is one, and shows the outcome. */
  protected act<Outcome>(action: (session: Session) => Outcome): Outcome | undefined {
    const session = this.#sync();
    const outcome = session && action(session);
    this.#changed();
    return outcome;
  }

  /** Presses a button of the session or of the puzzle. Returns whether it was taken. */
  protected command(command: Command): boolean {
    return this.act((session) => session.command(command)) ?? false;
  }

  protected override willUpdate(): void {
    const session = this.#sync();
    if (session) this.view = session.view();
    // Jupyter and reveal.js look for these before they take a key or a swipe.
    for (const name of ["data-lm-suppress-shortcuts", "data-prevent-swipe"]) {
      if (this.isFrozen) this.removeAttribute(name);
      else if (!this.hasAttribute(name)) this.setAttribute(name, "true");
    }
  }

  protected override updated(_changed: PropertyValues): void {
    const { session, news } = this.#link;
    if (!session || !this.view) return;
    // A busy element's task also holds a slice of its work, so only its first picture is painted there.
    if (this.view.busy && this.#events.hasSent) this.stage.paintSoon();
    else this.stage.paint();
    if (this.view.busy) void this.#work.run();
    this.#events.send(session, this.problem, news.splice(0));
  }
}
