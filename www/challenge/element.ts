// <code-challenge>: a task, an editor, and the judge's verdict on what is in the editor.
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { languageCode, msg, t, text } from "../api/messages.js";
import { controlStyles } from "../elements/shared/control-styles.js";
import { Downloads } from "../elements/shared/downloads.js";
import { type Kind, TAGS } from "../elements/shared/kinds.js";
import { inLanguageOf } from "../elements/shared/languages.js";
import { paletteStyles } from "../elements/shared/palette.js";
import { TranslatedElement } from "../elements/shared/translated-element.js";
import { button, segmented } from "../elements/shared/widgets.js";
import type { CodeChallengeElement } from "../elements/types.js";
import type { Message } from "../generated/types.js";
import { Draft } from "./draft.js";
import { draftNotice, earlierVersions } from "./draft-view.js";
import { Editor } from "./editor.js";
import { embedded, type Job, Judging, type Progress } from "./judging.js";
import { Problem } from "./problem.js";
import type { Language } from "./protocol.js";
import { pythonFolder } from "./python-files.js";
import { ResultView } from "./result-view.js";
import { claimKey, read, write } from "./storage.js";
import { challengeStyles } from "./styles.js";
import { solutionView, taskView } from "./task-view.js";
import { starterOf, TASKS } from "./tasks.js";

type Judgement = Awaited<ReturnType<CodeChallengeElement["run"]>>;

const LANGUAGES = [
  ["javascript", "JavaScript"],
  ["python", "Python"],
] as const;
const CHOICES = {
  puzzle: Object.keys(TAGS),
  language: LANGUAGES.map(([name]) => name),
  theme: ["auto", "light", "dark"],
};
const EXTENSIONS = { javascript: "js", python: "py" };

/** The editor has only line feeds. */
const normalise = (code: unknown): string => String(code ?? "").replace(/\r\n?/g, "\n");

export class CodeChallenge extends TranslatedElement implements CodeChallengeElement {
  static override styles: CSSResultGroup = [paletteStyles, controlStyles, challengeStyles];
  static override properties: PropertyDeclarations = {
    puzzle: {},
    language: { converter: (value: string | null) => value ?? "javascript" },
    python: {},
    theme: { converter: (value: string | null) => value ?? "auto" },
    withoutSolution: { type: Boolean, attribute: "without-solution" },
    // It is last, as Lit passes on in this order the properties that were set before the tag was defined.
    code: { attribute: false, noAccessor: true },
  };

  /** The attribute is the starter, and so is not the property. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit reads the properties of the class that it is called on.
    return [...super.observedAttributes, "code"];
  }

  declare puzzle: Kind;
  declare language: Language;
  declare python: string | undefined;
  declare theme: CodeChallengeElement["theme"];
  declare withoutSolution: boolean;

  readonly #judging = new Judging();
  readonly #downloads = new Downloads(this);
  readonly #drafts = new Map<string, Draft>();
  /** The name in storage, which is known once the element is in a page. */
  #key: { puzzle: Kind; name: string } | undefined;
  /** Code that was set before that. */
  #pendingCode: string | undefined;
  #editor: Editor | undefined;
  #job: { stop: AbortController; progress: Progress; isRun: boolean; puzzle: Kind; language: Language } | undefined;
  #preparing: Promise<unknown> | undefined;
  /** How the last job ended. */
  #ending: { puzzle: Kind; language: Language; view?: ResultView; problem?: Message } | undefined;

  constructor() {
    super();
    this.language = "javascript";
    this.theme = "auto";
  }

  get code(): string {
    if (this.#pendingCode !== undefined || this.#mistake) return this.#pendingCode ?? "";
    return (
      this.#draft?.text ?? this.#givenStarter ?? inLanguageOf(this, () => starterOf(TASKS[this.puzzle], this.language))
    );
  }

  set code(code: string) {
    this.#pendingCode = normalise(code);
    this.#open();
    this.requestUpdate();
  }

  async run(): Promise<Judgement> {
    // Properties that were set before the tag was defined arrive with the first update.
    if (this.isConnected && !this.hasUpdated) await this.updateComplete;
    const { puzzle, language, code } = this;
    if (this.#job?.isRun === false && this.#job.language === language) {
      // Python is on its way, and starting again would lose what has been downloaded.
      this.#job.isRun = true;
      this.requestUpdate();
      await this.#preparing;
    }
    const result = await this.#work(true, (job) => this.#judging.judge(puzzle, code, job));
    const view = new ResultView(this, result, { puzzle, language, code });
    this.#ending = { puzzle, language, view };
    this.requestUpdate();
    if (code === this.code) this.#editor?.mark(view.line);
    const detail = result.judgement as Judgement;
    this.dispatchEvent(new CustomEvent("triptych-judged", { detail, bubbles: true, composed: true }));
    return detail;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name !== "code") return;
    if (this.#givenStarter !== undefined) this.#draft?.offer(this.#givenStarter);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Jupyter and reveal.js look for these before they take a key or a swipe.
    this.setAttribute("data-lm-suppress-shortcuts", "true");
    this.setAttribute("data-prevent-swipe", "");
    addEventListener("storage", this.#syncDrafts);
    this.#open();
    this.#syncDrafts();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.#syncDrafts);
    // The sandbox's frame is unloaded even if the element is only being moved.
    this.#job?.stop.abort();
    this.#judging.close();
  }

  get #mistake(): Message | undefined {
    const name = (["puzzle", "language", "theme"] as const).find(
      (name) => !(CHOICES[name] as string[]).includes(this[name]),
    );
    return (
      name && msg("must-be-one-of", { name, choices: { or: CHOICES[name].map((text) => msg("quoted", { text })) } })
    );
  }

  /** The `code` attribute is in the language of the `language` attribute. */
  get #givenStarter(): string | undefined {
    const isGiven = this.hasAttribute("code") && this.language === (this.getAttribute("language") ?? "javascript");
    return isGiven ? normalise(this.getAttribute("code")) : undefined;
  }

  get #draft(): Draft | undefined {
    if (!this.#key || this.#key.puzzle !== this.puzzle || this.#mistake) return undefined;
    const key = `${this.#key.name} ${this.language}`;
    let draft = this.#drafts.get(key);
    if (!draft) {
      draft = new Draft(key);
      this.#drafts.set(key, draft);
      if (this.#givenStarter !== undefined) draft.offer(this.#givenStarter);
    }
    return draft;
  }

  /** Finds the saved code for the present puzzle. */
  #open(): void {
    if (!this.isConnected || this.#mistake) return;
    if (this.#key?.puzzle !== this.puzzle) {
      this.#key = { puzzle: this.puzzle, name: claimKey(this, this.puzzle) };
      const chosen = read(`${this.#key.name} language`) as Language;
      const mayChoose = !this.hasUpdated && this.#pendingCode === undefined;
      if (mayChoose && CHOICES.language.includes(chosen)) this.language = chosen;
    }
    if (this.#pendingCode !== undefined) this.#draft?.replace(this.#pendingCode, "page");
    this.#pendingCode = undefined;
  }

  readonly #syncDrafts = (): void => {
    for (const draft of this.#drafts.values()) draft.sync();
    this.requestUpdate();
  };

  /** Does one job at a time, with a progress bar. A new one stops the last. */
  async #work<Value>(isRun: boolean, action: (job: Job) => Promise<Value>): Promise<Value> {
    this.#job?.stop.abort();
    const { puzzle, language } = this;
    const stop = new AbortController();
    const job = { stop, isRun, puzzle, language, progress: { message: msg("challenge-testing") } as Progress };
    [this.#job, this.#ending] = [job, undefined];
    this.#editor?.mark(undefined);
    const onProgress = (progress: Progress) => {
      // There may be a thousand reports in a second.
      const isNews =
        progress.message.id !== job.progress.message.id ||
        Number(progress.fraction) - (job.progress.fraction ?? 0) >= 0.01;
      if (!isNews) return;
      job.progress = progress;
      this.requestUpdate();
    };
    this.requestUpdate();
    try {
      if (this.#mistake) throw new Problem(this.#mistake);
      const parent = this.isConnected ? this.renderRoot : document.documentElement;
      return await action({ language, folder: pythonFolder(this.python), parent, signal: stop.signal, onProgress });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (this.#job === job) this.#ending = { puzzle, language, problem: error.reason };
      throw new (embedded.Triptych?.PuzzleError ?? Error)(error.message, { cause: error });
    } finally {
      if (this.#job === job) this.#job = undefined;
      if (!this.isConnected && !this.#job) this.#judging.close();
      this.requestUpdate();
    }
  }

  /** For a job that the learner started. The element has said what went wrong. */
  readonly #ignoreShown = (error: Error): void => {
    if (error.name !== "AbortError" && !(error.cause instanceof Problem)) throw error;
  };

  readonly #pressRun = async (): Promise<void> => {
    const judgement = await this.run().catch(this.#ignoreShown);
    await this.updateComplete;
    const find = (selector: string) => this.renderRoot.querySelector(selector) as HTMLDetailsElement | null;
    const [task, side, result] = [find(".task"), find(".side"), find(".result")];
    const isBeside = side && getComputedStyle(side).display !== "contents";
    // The picture needs the task's room.
    if (isBeside && task && find(".picture")) task.open = false;
    if (isBeside) side.scrollTop = 0;
    if (judgement) result?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };

  #pressStop(): void {
    this.#job?.stop.abort();
    this.#ending = { puzzle: this.puzzle, language: this.language };
  }

  #chooseLanguage(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    write(`${this.#key?.name} language`, language);
    if (language !== "python") return;
    this.#preparing = this.#work(false, (job) => this.#judging.prepare(job));
    this.#preparing.catch(this.#ignoreShown);
  }

  /** The button that was pressed may be gone afterwards, so the focus goes to the editor. */
  readonly #changeDraft = (change: () => void): void => {
    change();
    this.requestUpdate();
    this.#editor?.focus();
  };

  protected override willUpdate(changed: PropertyValues): void {
    this.#open();
    const isOutdated = (it?: { puzzle: Kind; language: Language }) =>
      it?.puzzle !== this.puzzle || it.language !== this.language;
    if (isOutdated(this.#job)) this.#job?.stop.abort();
    if (isOutdated(this.#ending)) this.#ending = undefined;
    if (changed.has("language")) this.#downloads.clear();
    const draft = this.#draft;
    if (!draft) return;
    this.#editor ??= new Editor(this.renderRoot as ShadowRoot, {
      run: this.#pressRun,
      edited: (code) => {
        this.#draft?.edit(code);
        this.#downloads.clear();
        this.requestUpdate();
      },
    });
    this.#editor.show(draft, this.language, this.code, t("challenge-editor", { language: this.language }));
  }

  protected override render(): unknown {
    const [mistake, draft] = [this.#mistake, this.#draft];
    if (mistake) {
      return html`<div class="frame failed" part="frame" lang=${languageCode()} data-theme=${this.theme === "dark" ? "dark" : "auto"}>
        <p class="error" part="error" role="alert">${text(mistake)}</p></div>`;
    }
    if (!draft) return nothing;
    const { puzzle, language } = this;
    return html`<div class="frame" part="frame" lang=${languageCode()} data-theme=${this.theme}
      @keydown=${keepKey} @keyup=${keepKey} @keypress=${keepKey}>
      <div class="side">
        ${keyed(puzzle, taskView(TASKS[puzzle], language))}
        <div class="result stack" role="group" aria-label=${t("challenge-result")}>${this.#renderResult()}</div>
        <div class="more">
          ${earlierVersions(draft, this.#changeDraft)}
          ${this.withoutSolution ? nothing : keyed(puzzle, solutionView(TASKS[puzzle], language))}
        </div>
      </div>
      <div class="work">${this.#renderWork(draft)}</div>
      <p class="unseen" role="status">${this.#job ? text(this.#job.progress.message) : this.#ending?.view?.summary.join(". ")}</p>
    </div>`;
  }

  #renderWork(draft: Draft): unknown {
    const { puzzle, language } = this;
    const job = this.#job;
    const save = () => this.#downloads.download(`${puzzle}.${EXTENSIONS[language]}`, "text/plain", this.code);
    const restart = () => this.#changeDraft(() => draft.replace(undefined, "restart"));
    return html`<div class="row tools">
        ${segmented(t("challenge-language"), LANGUAGES, language, (chosen) => this.#chooseLanguage(chosen))}
        ${button(t("challenge-save"), save)} ${button(t("challenge-restart"), restart, { disabled: draft.text === undefined })}
      </div>
      <div class="notices">
        ${draft.isUnsaved ? html`<p class="error" part="error" role="alert">${t("challenge-not-stored")}</p>` : nothing}
        <div role="status">${draftNotice(draft, this.#changeDraft)}</div>
        ${this.#downloads.template}
      </div>
      <div class="editor">${this.#editor?.element}</div>
      <div class="row run">
        ${button(job?.isRun ? t("challenge-stop") : t("challenge-run"), job?.isRun ? () => this.#pressStop() : this.#pressRun, { primary: true })}
        ${job ? html`<label class="quiet">${text(job.progress.message)} <progress value=${job.progress.fraction ?? nothing}></progress></label>` : nothing}
        <p id="keys" class="quiet" ?hidden=${job !== undefined}>${t("challenge-keys")}</p>
      </div>`;
  }

  #renderResult(): unknown {
    const ending = this.#ending;
    const isOffline = this.language === "python" && !pythonFolder(this.python);
    const problem = isOffline ? msg("challenge-python-offline") : ending?.problem;
    if (problem) return html`<p class="error" part="error" role="alert">${text(problem)}</p>`;
    if (!ending) return html`<p class="quiet">${t("challenge-before-run")}</p>`;
    if (!ending.view) return html`<p role="status">${t("challenge-stopped")}</p>`;
    const { theme, withoutSolution } = this;
    return html`${ending.view.render({ theme, withoutSolution, goToLine: (line) => this.#editor?.focus(line) })}
      ${ending.view.program.code === this.code ? nothing : html`<p class="quiet stale">${t("challenge-stale")}</p>`}`;
  }
}

/** To the page, a key in the editor looks like a key on the element, and so like its own shortcut. */
function keepKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isPress = (event.key === " " || event.key === "Enter") && target.matches("button, summary");
  if (isPress || (target.matches(".cm-content, textarea, pre") && event.key !== "Tab")) event.stopPropagation();
}
