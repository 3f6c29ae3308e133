// An element's life and its public members: starting, stopping, state, errors and events. It lays out nothing.
import { LitElement, type PropertyDeclarations, type PropertyValues } from "lit";
import { PuzzleError } from "../../api/error.js";
import { init } from "../../api/init.js";
import type { FigureOptions, State } from "../../api/states.js";
import { isReady, wasm } from "../../api/wasm.js";
import type { Session } from "../../generated/glue.js";
import type { Mode, View } from "../../generated/types.js";
import type { PuzzleElement, PuzzleEventMap } from "../types.js";
import { toPNG } from "./figures.js";
import type { Kind } from "./kinds.js";
import { SessionLink } from "./link.js";
import { setting, toText } from "./settings.js";
import { Stage } from "./stage.js";
import { words } from "./wording.js";
import { BackgroundWork } from "./work.js";

const LOOKS = { controls: ["full", "minimal", "none"], theme: ["auto", "light", "dark"] } as const;
const LOOK = { reflect: true, useDefault: true, converter: { toAttribute: toText } };

export abstract class SessionElement<Result> extends LitElement implements PuzzleElement<Result> {
  static override properties: PropertyDeclarations = {
    mode: setting("mode", "text", "solve"),
    step: setting("step", "number", 0),
    withoutSolution: setting("without-solution", "flag"),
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
  declare controls: PuzzleElement<Result>["controls"];
  declare theme: PuzzleElement<Result>["theme"];

  /** What to show beside the canvas, once the element has started. */
  protected view: View | undefined;
  /** Why the wasm could not be loaded. */
  protected failure: string | undefined;
  protected readonly stage: Stage;

  readonly #link: SessionLink;
  readonly #work = new BackgroundWork(
    () => this.#link.session,
    (finished) => (finished ? this.#changed() : this.requestUpdate()),
  );
  readonly #visibility = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: "200px" },
  );
  #started = false;
  #mayHaveChanged = false;
  #goodLooks: typeof this.looks = { controls: "full", theme: "auto" };
  #lookError: PuzzleError | null = null;
  #solved: { revision: number; result: Result } | undefined;
  /** What the page was last told. */
  #told: { state?: State; error?: PuzzleError | null; finishes?: number } = {};

  constructor(kind: Kind) {
    super();
    this.controls = "full";
    this.theme = "auto";
    this.#link = new SessionLink(this, kind);
    this.stage = new Stage({
      session: () => this.#link.session,
      editable: () => this.looks.controls === "full",
      live: () => this.#link.error === null,
      changed: () => this.#changed(),
      resized: () => this.requestUpdate(),
    });
  }

  /** What the public function gives for the present input, which is known to be good. */
  protected abstract solve(): Result;

  get result(): Result | null {
    if (!this.#wake() || this.error || this.withoutSolution) return null;
    const { revision } = this.#link;
    if (this.#solved?.revision !== revision) this.#solved = { revision, result: this.solve() };
    return this.#solved.result;
  }

  get error(): PuzzleError | null {
    this.#wake();
    return this.problem;
  }

  /** The error, without starting an element that is out of view. */
  protected get problem(): PuzzleError | null {
    const wrong = (["controls", "theme"] as const).find((name) => !this.#look(name));
    const message = wrong && words.notOneOf(wrong, LOOKS[wrong]);
    if (message !== this.#lookError?.message) this.#lookError = message ? new PuzzleError(message) : null;
    return this.#link.error ?? this.#lookError;
  }

  /** Whether the session is setting a property, as it does for an edit in the picture. */
  protected get isPulling(): boolean {
    return this.#link.isPulling;
  }

  /** The last `controls` and `theme` that were good. */
  protected get looks(): Pick<PuzzleElement<Result>, "controls" | "theme"> {
    const { controls, theme } = this.#goodLooks;
    this.#goodLooks = { controls: this.#look("controls") ?? controls, theme: this.#look("theme") ?? theme };
    return this.#goodLooks;
  }

  #look<Name extends keyof typeof LOOKS>(name: Name): (typeof LOOKS)[Name][number] | undefined {
    const choices: readonly (typeof LOOKS)[Name][number][] = LOOKS[name];
    return choices.find((choice) => choice === (this[name] ?? choices[0]));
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
    // The wasm loads even out of view, as printing cannot wait for it.
    this.#load();
    // Jupyter and reveal.js look for these before they take a key or a swipe.
    this.setAttribute("data-lm-suppress-shortcuts", "true");
    this.setAttribute("data-prevent-swipe", "");
    this.#visibility.observe(this);
    this.stage.connect();
    addEventListener("beforeprint", this.#beforePrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#visibility.disconnect();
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
      this.#started = false;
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

  #start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#load();
  }

  #load(): void {
    init()
      .then(
        () => undefined,
        (cause: unknown) => words.cannotStart(cause instanceof Error ? cause.message : String(cause)),
      )
      .then((failure) => {
        this.failure = failure;
        this.requestUpdate();
      });
  }

  /** Someone wants an answer, so the element starts even if it is out of view. */
  #wake(): Session | undefined {
    this.#start();
    if (this.hasUpdated && !this.isConnected) this.#parkSoon();
    return this.#sync();
  }

  #sync(): Session | undefined {
    if (!this.#started || !isReady()) return undefined;
    const before = this.#link.session;
    if (this.#link.sync()) this.#mayHaveChanged = true;
    const { session } = this.#link;
    if (session && session !== before) {
      this.#told.finishes = 0;
      // Whether there are zoom buttons depends on the size, which may not change again.
      this.stage.measure(session);
    }
    return session;
  }

  #changed(): void {
    this.#sync();
    this.#mayHaveChanged = true;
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
  protected command(name: string): boolean {
    return this.act((session) => session.command(name)) ?? false;
  }

  protected override willUpdate(): void {
    const session = this.#sync();
    if (session) this.view = session.view();
  }

  protected override updated(_changed: PropertyValues): void {
    const { session } = this.#link;
    if (!session || !this.view) return;
    // A busy element's task also holds a slice of its work, so only its first picture is painted there.
    if (this.view.busy && this.#told.state !== undefined) this.stage.paintSoon();
    else this.stage.paint();
    if (this.view.busy) void this.#work.run();
    this.#announce(session, this.view);
  }

  /** Listeners may change or remove the element, so everything is read before the first of them runs. */
  #announce(session: Session, { game }: View): void {
    const [before, error] = [this.#told, this.problem];
    const state = this.#mayHaveChanged || before.state === undefined ? session.state() : before.state;
    this.#mayHaveChanged = false;
    this.#told = { state, error, finishes: game?.finishes ?? before.finishes };
    if (error && error !== before.error) this.emit("triptych-error", { error });
    // A first input that is refused leaves a blank puzzle, which is no one's state.
    if (state !== before.state && !(error && before.state === undefined)) this.emit("triptych-change", { state });
    const verdict = game?.check.verdict;
    if (game && game.finishes > (before.finishes ?? 0) && (verdict === "correct" || verdict === "not-fewest")) {
      this.emit("triptych-solved", { state, verdict, hints: game.hintsUsed });
    }
  }

  protected emit<Name extends keyof PuzzleEventMap>(name: Name, detail: PuzzleEventMap[Name]["detail"]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
