// The layout and the keys that the three elements share. Each adds its own input and controls.
import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { messageOf, type PuzzleError } from "../../api/error.js";
import { hashOf } from "../../api/language.js";
import { languageCode, msg, t, text } from "../../api/messages.js";
import { isReady } from "../../api/wasm.js";
import type { Command, Message, PanDirection, View } from "../../generated/types.js";
import { AnswerBox } from "./answer-box.js";
import { controlStyles } from "./control-styles.js";
import { frameStyles } from "./frame-styles.js";
import { hintButton, hintText, history, historyKey, verdict } from "./game.js";
import { paletteStyles } from "./palette.js";
import { Player, workings } from "./player.js";
import { isOpen, quizBox, scoreOf } from "./quiz.js";
import { SessionElement } from "./session-element.js";
import { toText } from "./settings.js";
import { button, checkbox, folded, type Icon, prose, segmented } from "./widgets.js";
import "./catalogue.js";

/** A slide show's remote sends these. */
const HOST_KEYS = ["PageUp", "PageDown"];

/** Whether a field or a button acts on this key by itself. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  const presses = key === " " || key === "Enter";
  return (target as HTMLElement).matches(
    presses ? "textarea, select, input, button, summary" : "textarea, select, input",
  );
}

export abstract class PuzzleFrame<Result, Panel> extends SessionElement<Result> {
  static override styles: CSSResultGroup = [paletteStyles, controlStyles, frameStyles];

  #isEditing = false;
  readonly #answerBox = new AnswerBox(
    (answer, isTyped) => this.editAnswer(answer, isTyped),
    () => this.requestUpdate(),
  );
  readonly #player = new Player({
    command: (command) => this.command(command),
    seek: (step) => this.edit({ step }),
    atEnd: () => this.#atEnd(),
    changed: () => this.requestUpdate(),
  });

  /** The fields that set the puzzle, with `renderError()` beside them. In watch and play mode they are folded away. */
  protected abstract renderInput(panel: Panel, view: View): unknown;
  /** In solve mode, under the answer and its reason. */
  protected abstract renderAnswer(panel: Panel, view: View): unknown;
  /** In play mode: the task, buttons for the puzzle's own moves, and anything that follows the verdict. */
  protected abstract renderMoves(panel: Panel, view: View): [task: unknown, buttons: unknown, after?: unknown];

  /** The placeholder of the box for one's own answer. Without one there is no box. */
  protected abstract exampleAnswer(panel: Panel): string | undefined;

  protected editAnswer(answer: string | undefined, _isTyped: boolean): void {
    this.edit({ answer });
  }

  /** In watch mode, above the pseudocode. */
  protected renderMethod(_panel: Panel, _view: View): unknown {
    return nothing;
  }

  /** Buttons beside those that zoom. */
  protected renderCamera(_panel: Panel, _view: View): unknown {
    return nothing;
  }

  protected renderOverPicture(_panel: Panel, _view: View): unknown {
    return nothing;
  }

  /** Over the whole frame, whatever the mode. */
  protected renderOverlay(): unknown {
    return nothing;
  }

  /** Who is setting the property that is being set. */
  protected get changedBy(): "user" | "page" {
    return this.#isEditing || this.isPulling ? "user" : "page";
  }

  /** Sets properties as the user's own edit, which starts the steps afresh. It is not part of the public surface. */
  edit(properties: object): void {
    this.#player.pause();
    this.#isEditing = true;
    Object.assign(this, { step: 0 }, properties);
    this.#isEditing = false;
  }

  next(): void {
    this.drive(() => this.#player.jump("forward"));
  }

  previous(): void {
    this.drive(() => this.#player.jump("back"));
  }

  goTo(phase: string): void {
    this.pause();
    this.drive((session) => session.goTo(phase));
  }

  play(): void {
    this.drive((session) => {
      // The view that was last rendered may be about an earlier step.
      this.view = session.view();
      if (this.view.shown && !this.#player.playing && !isOpen(this.view.quiz)) this.#player.toggle();
    });
  }

  pause(): void {
    // Before the wasm is ready, a call of `play` may be waiting.
    if (this.#player.playing || !isReady()) this.drive(() => this.#player.pause());
  }

  /** Our own instruction, unless the author has given one. */
  protected renderGoal(goal: unknown): unknown {
    return this.#task ? nothing : html`<p>${goal}</p>`;
  }

  get #task(): string | undefined {
    return typeof this.task === "string" ? this.task.trim() : undefined;
  }

  /** The error, unless it is about `answer`, whose own box shows it. */
  protected get inputProblem(): PuzzleError | null {
    const { problem } = this;
    return problem && (messageOf(problem) as Message).id === hashOf("error-in-answer") ? null : problem;
  }

  protected renderError(problem = this.inputProblem): unknown {
    return problem
      ? html`<p id="error" class="error" part="error" role="alert">${text(messageOf(problem))}</p>`
      : nothing;
  }

  /** An answer that cannot be read stops every mode, so then the box is there to fix it. */
  #renderAnswerBox(panel: Panel, isOffered: boolean): unknown {
    const error = this.inputProblem ? nothing : this.renderError(this.problem);
    const example = isOffered ? this.exampleAnswer(panel) : undefined;
    return example || error !== nothing ? this.#answerBox.template(toText(this.answer), example ?? "", error) : nothing;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#player.pause();
  }

  #atEnd(): boolean {
    return !this.view?.shown || this.view.step >= this.view.shown.steps - 1;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    if (this.#atEnd()) this.#player.pause();
  }

  protected override updated(changed: PropertyValues): void {
    if (this.view) this.stage.follow(this.view.motions, this.#player.hurried);
    super.updated(changed);
  }

  protected override render(): TemplateResult {
    const { controls, theme } = this.looks;
    if (this.failure) {
      return html`<div class="frame failed" part="frame" lang=${languageCode()} data-theme=${theme}>
        <p class="error" part="error" role="alert">${text(this.failure)}</p><slot></slot>
      </div>`;
    }
    const { view } = this;
    const hasInput = controls === "full" && view?.withoutSolution === false;
    const modes = [
      ["solve", t("elements-mode-solve")],
      ["watch", t("elements-mode-watch")],
      ["play", t("elements-mode-play")],
    ] as const;
    const hasPanel = controls === "full" || (controls === "minimal" && (view?.summary || view?.mode === "play"));
    return html`<div class="frame" part="frame" lang=${languageCode()} data-theme=${theme} data-controls=${controls}
      data-mode=${view?.mode ?? this.mode} ?data-frozen=${this.isFrozen} ?data-stale=${this.problem !== null} ?data-ask=${!!view?.quiz}
      @keydown=${this.#keyDown} @keyup=${this.#keepTyping} @keypress=${this.#keepTyping}>
      <div class="modes" part="modes">
        ${hasInput ? segmented(t("elements-mode"), modes, view.mode, (mode) => Object.assign(this, { mode })) : nothing}
      </div>
      <div class="main">
        <p id="task" lang=${this.closest("[lang]")?.getAttribute("lang") ?? nothing} ?hidden=${!this.#task}>${this.#task}</p>
        <div class="stage" part="stage">
          ${this.stage.template} ${view?.zoom && controls !== "none" ? this.#renderCamera(view) : nothing}
          ${view ? this.renderOverPicture(view.panel as Panel, view) : nothing}
          <div class="cover">
            ${view?.obstacle ? html`<p class="hint">${prose(view.obstacle)}</p>` : nothing}
            ${hasInput ? nothing : this.renderError(this.problem)}
          </div>
        </div>
        ${view?.quiz ? quizBox(view.quiz, this.#atEnd(), !view.withoutSolution, this.#answer) : nothing}
        ${view?.shown && controls !== "none" ? this.#player.template(view.step, view.shown, view.quiz) : nothing}
      </div>
      ${
        view && hasPanel
          ? html`<div class="panel stack" part="panel" role="group" aria-label=${t("elements-panel")} tabindex="0">
              ${this.#renderPanel(view, hasInput)}
            </div>`
          : nothing
      }
      ${this.renderOverlay()}
      <p id="keys" hidden>${t("elements-keys", { mode: this.isFrozen ? "frozen" : view?.quiz?.pointing ? "ask" : (view?.mode ?? "solve") })} ${view?.zoom ? t("elements-camera-keys") : nothing}</p>
      <p class="unseen" role="status">${view ? this.#renderAnnouncement(view) : nothing}</p>
    </div>`;
  }

  #renderPanel(view: View, hasInput: boolean): unknown {
    const { summary, shown, game, notice } = view;
    const panel = view.panel as Panel;
    const send = (command: Command) => void this.command(command);
    const input = hasInput
      ? html`${this.#renderAnswerBox(panel, summary !== null)} ${this.renderInput(panel, view)}`
      : nothing;
    const said = html`<p class="notice" ?data-refusal=${notice.refusal}>${notice.message ? prose(notice.message) : nothing}</p>`;
    if (summary) {
      // The answer to the last good input stays up, but its verdict must not pass for that of the present one.
      return html`<div class="answer stack" part="answer" data-possible=${summary.possible} data-verdict=${view.review ?? nothing}>
          <p class="headline">${prose(this.problem ? msg("elements-no-answer") : summary.headline)}</p>
          <p class="reason">${prose(summary.reason)}</p>
          ${this.renderAnswer(panel, view)}
        </div>
        ${input} ${said}`;
    }
    // On homework, the run of another method would give the answers away.
    const options = view.withoutSolution
      ? nothing
      : html`${this.renderMethod(panel, view)} ${checkbox(t("elements-ask"), this.ask, (ask) => this.edit({ ask }))}
          ${this.ask && !view.quiz ? html`<p class="quiet">${t("elements-ask-nothing")}</p>` : nothing}`;
    const [task, moves, after] = game ? this.renderMoves(panel, view) : [];
    return html`${shown ? html`${options} ${workings(shown)}` : nothing}
      ${
        game
          ? html`${task}
              <div class="row play">
                <div class="row">${moves}</div>
                <div class="row">${history(game, send)} ${view.withoutSolution ? nothing : hintButton(game, send)}</div>
                ${verdict(game)} ${said} ${hintText(game)}
              </div>
              ${after}`
          : said
      }
      ${hasInput ? folded(t("elements-change-puzzle"), input, this.#keepsInputOpen(view)) : nothing}`;
  }

  /** The pressed button may go, so the focus moves to where the learner acts next. It never lands on an answer. */
  readonly #answer = async (command: Command): Promise<void> => {
    this.#player.pause();
    this.command(command);
    await this.updateComplete;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    if (this.view?.quiz?.pointing) this.focusPicture();
    else (find(".ask .primary") ?? find(".ask p"))?.focus({ preventScroll: true });
  };

  /** A list may stand in the picture's place. */
  protected focusPicture(): void {
    (this.renderRoot.querySelector<HTMLElement>(".people") ?? this.stage.targets).focus({ preventScroll: true });
  }

  /** Once a mistake has opened the folded input, it must stay open while the user fixes the mistake. */
  #keepsInputOpen({ obstacle }: View): boolean {
    const open = this.renderRoot.querySelector<HTMLDetailsElement>(".panel > details:last-of-type:has(:focus)")?.open;
    return open === true || this.problem !== null || obstacle !== null;
  }

  #renderCamera(view: View): TemplateResult {
    const { zoomed = false, canZoomIn = false } = view.zoom ?? {};
    const pan = (direction: PanDirection, label: string, icon: Icon) =>
      button(label, () => this.command({ pan: direction }), { icon });
    const panButtons = [
      pan("left", t("elements-pan-left"), "back"),
      pan("up", t("elements-pan-up"), "up"),
      pan("down", t("elements-pan-down"), "down"),
      pan("right", t("elements-pan-right"), "forward"),
    ];
    return html`<div class="camera" part="camera" role="group" aria-label=${t("elements-zoom")}>
      ${zoomed ? panButtons : nothing}
      ${button(t("elements-zoom-out"), () => this.command("zoom-out"), { icon: "minus", disabled: !zoomed })}
      ${button(t("elements-zoom-in"), () => this.command("zoom-in"), { icon: "plus", disabled: !canZoomIn })}
      ${button(t("elements-fit"), () => this.command("fit"), { disabled: !zoomed })}
      ${this.renderCamera(view.panel as Panel, view)}
    </div>`;
  }

  /** What has just happened, for a screen reader. */
  #renderAnnouncement({ summary, shown, game, notice, obstacle, review, quiz }: View): unknown {
    const step = this.#player.hurried ? undefined : shown?.message;
    // Selecting a thing in the picture says only that.
    const told = !quiz
      ? [step]
      : notice.message
        ? []
        : isOpen(quiz)
          ? [step, quiz.message]
          : [quiz.message, quiz.message && scoreOf(quiz), step];
    const judged = game && game.check.verdict !== "incomplete" ? [game.check.message, game.debrief] : [];
    const said = [
      notice.message,
      obstacle,
      summary?.headline,
      review && summary?.reason,
      ...told,
      ...(game?.hint ? [game.hint.message] : judged),
    ];
    return keyed(
      notice.serial,
      html`<span>${said.flatMap((message) => (message ? text(message) : [])).join(" ")}</span>`,
    );
  }

  readonly #keyDown = (event: KeyboardEvent): void => {
    this.#keepTyping(event);
    if (isForControl(event) || event.altKey) return;
    if (!this.#takesKey(event, event.target === this.stage.targets)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  #takesKey(event: KeyboardEvent, onPicture: boolean): boolean {
    const undo = !this.isFrozen && historyKey(event);
    if (undo) return this.command(undo);
    if (event.ctrlKey || event.metaKey) return false;
    const { quiz, shown } = this.view ?? {};
    // At a question, playing would start the run again. In the picture, the arrows are needed to answer.
    const isKept = onPicture && quiz?.pointing ? /^(Arrow|Home|End|[ k]$)/ : isOpen(quiz) ? /^[ k]$/ : undefined;
    if (shown && !this.isFrozen && !isKept?.test(event.key) && this.#player.key(event)) return true;
    // A dimmed picture does nothing, but its arrows must still not turn the host's pages.
    if (this.problem) return onPicture && !this.isFrozen && event.key.startsWith("Arrow");
    return onPicture && this.act((session) => session.key(event.key, event.shiftKey)) === true;
  }

  /** To the page, a key in one of these controls looks like a key on the element, and so like its own shortcut. */
  readonly #keepTyping = (event: KeyboardEvent): void => {
    if (isForControl(event) && !HOST_KEYS.includes(event.key)) event.stopPropagation();
  };
}
