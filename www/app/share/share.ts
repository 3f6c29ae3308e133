// The Share dialog: a link, two snippets, a file and a figure, all of one state.

import { html, nothing, type TemplateResult } from "lit";
import { msg, t } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import { saveFile } from "../../elements/shared/downloads.js";
import { TAGS } from "../../elements/shared/kinds.js";
import { button, checkbox, select, textField } from "../../elements/shared/widgets.js";
import type { PuzzleElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import { contentsOf, isPrediction, movesOf } from "../fields.js";
import { fitsLink, isPublic } from "../links.js";
import type { Kind } from "../puzzles.js";
import { forSharing, isPlayed, isSetWork, movesToShare, type Opening, viewOf } from "../states.js";
import { copyable, Dialog, problem } from "../widgets.js";
import { FigurePanel } from "./figure.js";
import { isSelfContained, singleFile } from "./single-file.js";
import * as snippets from "./snippets.js";

const LONGEST_SAFE_IN_MAIL = 2000;
/** A text area with more text makes the dialog slow. */
const LONGEST_SHOWN = 500_000;

const EXAMPLE_ADDRESS = "https://you.github.io/triptych/";

const openingChoices = () =>
  [
    ["solve", t("elements-mode-solve")],
    ["watch", t("elements-mode-watch")],
    ["play", t("elements-mode-play")],
    ["homework", t("app-share-homework")],
    ["predictions", t("app-share-predictions")],
  ] as const;
const controlChoices = () =>
  [
    ["full", t("app-share-controls-full")],
    ["minimal", t("app-share-controls-minimal")],
    ["none", t("app-share-controls-none")],
  ] as const;
const themeChoices = () =>
  [
    ["auto", t("app-share-theme-auto")],
    ["light", t("app-share-theme-light")],
    ["dark", t("app-share-theme-dark")],
  ] as const;

interface Choices extends Pick<snippets.Shared, "controls" | "theme"> {
  opening: Opening;
  withMoves: boolean;
}

class Share {
  readonly dialog = new Dialog(t("app-share"), "share", () => this.#template());
  readonly #figure = new FigurePanel(() => this.dialog.update());
  readonly #kind: Kind;
  readonly #element: PuzzleElement<unknown>;
  readonly #present: State;
  readonly #moves: string[];
  readonly #answers: string[];
  #choices: Choices;
  /** The state for those choices, and why it cannot open that way if it is too large. */
  #chosen: { state: State; obstacle?: Message | null };
  #typedAddress = snippets.rememberedAddress();
  #addressKept = true;
  #failure: Message | undefined;

  constructor(kind: Kind, element: PuzzleElement<unknown>) {
    [this.#kind, this.#element, this.#present] = [kind, element, element.state];
    this.#moves = movesToShare(this.#present);
    this.#answers = element.ask ? movesOf(contentsOf(this.#present)).filter(isPrediction) : [];
    this.#choices = { opening: element.mode, withMoves: element.mode !== "solve", controls: "full", theme: "auto" };
    this.#chosen = this.#prepare();
  }

  /** Solve and Watch do not show the moves, so they carry them along without asking. */
  get #sharedMoves(): string[] {
    const { opening, withMoves } = this.#choices;
    const carried = opening === "solve" || opening === "watch" ? this.#moves : [];
    return withMoves ? [...carried, ...this.#optionalMoves] : carried;
  }

  /** Those that the chosen opening would show. */
  get #optionalMoves(): string[] {
    const { opening } = this.#choices;
    return isPlayed(opening) ? this.#moves : opening === "watch" ? this.#answers : [];
  }

  #prepare(): { state: State; obstacle?: Message | null } {
    const { opening } = this.#choices;
    const state = forSharing(this.#present, opening, this.#sharedMoves);
    const view = opening === "solve" ? undefined : viewOf(state);
    const hasNoQuestions = opening === "predictions" && !view?.quiz;
    return { state, obstacle: hasNoQuestions ? msg("app-share-no-questions") : view?.obstacle };
  }

  #choose(change: Partial<Choices>): void {
    // Moves that were made while trying the puzzle out would give homework away.
    if (change.opening) change.withMoves = change.opening === this.#element.mode;
    this.#choices = { ...this.#choices, ...change };
    if (change.withMoves !== undefined) this.#chosen = this.#prepare();
    this.dialog.update();
  }

  /** The element, for as long as it shows what is being shared. A search may go on behind the dialog. */
  readonly #shown = (): PuzzleElement<unknown> | undefined => {
    const isSame =
      this.#choices.opening === this.#element.mode &&
      this.#sharedMoves.length === movesOf(contentsOf(this.#present)).length;
    return isSame && this.#element.state === this.#present ? this.#element : undefined;
  };

  #template(): TemplateResult {
    const { opening, withMoves, theme } = this.#choices;
    // The picture alone has no Undo, no "It cannot be done" and no verdict.
    const controlSets = controlChoices().filter(
      ([set]) => set !== "none" || !(isPlayed(opening) || isSetWork(opening)),
    );
    const controls = controlSets.some(([set]) => set === this.#choices.controls) ? this.#choices.controls : "minimal";
    const { state, obstacle } = this.#chosen;
    const shared = { kind: this.#kind, state, controls, theme };
    const own = snippets.ownAddress();
    const published = isPublic(own) ? own : snippets.readAddress(this.#typedAddress);
    const file = this.#file(shared, published, !published || !fitsLink(state));
    const links = this.#links(shared, published ?? own);
    return html`<div class="columns">
      <div class="stack">
        <div class="row">
          ${select(t("app-share-opening"), openingChoices(), opening, (opening) => this.#choose({ opening }))}
          ${select(t("app-share-controls"), controlSets, controls, (controls) => this.#choose({ controls }))}
          ${select(t("app-share-theme"), themeChoices(), theme, (theme) => this.#choose({ theme }))}
        </div>
        ${this.#optionalMoves.length > 0 ? checkbox(t("app-share-with-moves", { moves: this.#optionalMoves.length }), withMoves, (withMoves) => this.#choose({ withMoves })) : nothing}
        ${problem(obstacle ?? (this.#element.error && t("app-share-mistake")))}
        ${obstacle ? nothing : isPublic(own) ? [links, file] : [this.#askAddress(file, published), links]}
      </div>
      <section class="stack" aria-label=${t("app-figure")}>
        ${obstacle ? nothing : this.#figure.template(state, this.#shown, TAGS[this.#kind])}
      </section>
    </div>`;
  }

  #askAddress(file: TemplateResult, published: URL | undefined): TemplateResult {
    const edit = (text: string) => {
      this.#typedAddress = text;
      this.#addressKept = snippets.rememberAddress(text);
      this.dialog.update();
    };
    return html`<div class="bar stack">
      <p>${published ? t("app-share-links-lead-to") : html`<b>${t("app-share-unreachable")}</b> ${t("app-share-unreachable-why")}`}</p>
      ${file} ${textField(t("app-share-public-address"), this.#typedAddress, edit, { placeholder: EXAMPLE_ADDRESS })}
      <p class="quiet" role="status">${!published && this.#typedAddress.trim() ? t("app-share-bad-address", { example: EXAMPLE_ADDRESS }) : this.#addressKept ? nothing : t("app-share-address-not-kept")}</p>
    </div>`;
  }

  #links(shared: snippets.Shared, address: URL): TemplateResult {
    const isHomework = isSetWork(this.#choices.opening);
    const element =
      isHomework || shared.state.length > LONGEST_SHOWN
        ? nothing
        : copyable(t("app-share-element"), snippets.elementSnippet(shared, address), 2);
    if (!fitsLink(shared.state)) return html`${problem(t("app-share-too-long"))} ${element}`;
    const link = snippets.link(shared, address);
    return html`${copyable(t("app-share-link"), link)}
      ${link.length > LONGEST_SAFE_IN_MAIL ? html`<p class="quiet">${t("app-share-long-link", { length: link.length })}</p>` : nothing}
      ${element} ${copyable(t("app-share-iframe"), snippets.iframeSnippet(shared, address), 2)}
      ${isHomework ? html`<p class="quiet">${t("app-share-no-element")}</p>` : nothing}
      ${isSelfContained() ? html`<p class="quiet">${t("app-share-needs-site")}</p>` : nothing}`;
  }

  #file(shared: snippets.Shared, published: URL | undefined, primary: boolean): TemplateResult {
    const save = async () => {
      const file = await singleFile(shared, published).catch(() => undefined);
      if (file) saveFile(`${TAGS[this.#kind]}.html`, file);
      this.#failure = file ? undefined : msg("app-share-no-script");
      this.dialog.update();
    };
    return html`<div class="row middle">
        ${button(t("app-share-save-file"), () => void save(), { primary })}<span class="quiet">${t("app-share-about-file")}</span>
      </div>
      ${problem(this.#failure)}`;
  }
}

export function offerShare(kind: Kind, element: PuzzleElement<unknown>): void {
  new Share(kind, element).dialog.open();
}
