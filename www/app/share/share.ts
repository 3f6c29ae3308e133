// The Share dialog. It leads with a link, its QR code and the figure, and folds the rest away.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { msg, t } from "../../api/messages.js";
import { saveFile } from "../../elements/shared/downloads.js";
import { TAGS } from "../../elements/shared/kinds.js";
import { button, checkbox, folded, select } from "../../elements/shared/widgets.js";
import type { PuzzleElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import { fitsLink, isOnThisComputer } from "../links.js";
import type { Kind } from "../puzzles.js";
import { isSetWork } from "../states.js";
import { copyable, Dialog, problem } from "../widgets.js";
import { Choices } from "./choices.js";
import { FigurePanel } from "./figure.js";
import { PublicAddress } from "./public-address.js";
import { qrCode } from "./qr-code.js";
import { isSelfContained, singleFile } from "./single-file.js";
import * as snippets from "./snippets.js";

const LONGEST_SAFE_IN_MAIL = 2000;
/** A text area with more text makes the dialog slow. */
const LONGEST_SHOWN = 500_000;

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

const note = (text: string): TemplateResult => html`<p class="quiet">${text}</p>`;

class Share {
  readonly dialog = new Dialog(t("app-share"), "share", () => this.#template());
  readonly #figure = new FigurePanel(() => this.dialog.update());
  readonly #address = new PublicAddress(() => this.dialog.update());
  readonly #kind: Kind;
  readonly #element: PuzzleElement<unknown>;
  readonly #choices: Choices;
  #failure: Message | undefined;

  constructor(kind: Kind, element: PuzzleElement<unknown>) {
    [this.#kind, this.#element, this.#choices] = [kind, element, new Choices(element)];
  }

  /** A control's handler that also draws the dialog again. */
  #updating<Value>(change: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      change(value);
      this.dialog.update();
    };
  }

  #template(): TemplateResult {
    const choices = this.#choices;
    const { opening, withMoves, optionalMoves, obstacle } = choices;
    const open = this.#updating((opening: Choices["opening"]) => choices.open(opening));
    const setHomework = this.#updating((isHomework: boolean) => choices.setHomework(isHomework));
    const setMoves = this.#updating((withMoves: boolean) => choices.open(opening, withMoves));
    const setRules = this.#updating((withRules: boolean) => choices.setRules(withRules));
    return html`<div class="stack">
      <div class="row opening">
        ${select(t("app-share-opening"), openingChoices(), opening, open)}
        ${checkbox(t("app-share-set-homework"), isSetWork(opening), setHomework)}
        ${optionalMoves.length > 0 ? checkbox(t("app-share-with-moves", { moves: optionalMoves.length }), withMoves, setMoves) : nothing}
        ${choices.hasRules ? checkbox(t("app-share-with-rules"), choices.withRules, setRules) : nothing}
      </div>
      ${choices.revealsRules && !obstacle ? html`<p class="hint" role="status">${t("app-share-reveals-rules")}</p>` : nothing}
      ${problem(obstacle ?? (this.#element.error && t("app-share-mistake")))} ${obstacle ? nothing : this.#ways()}
    </div>`;
  }

  #ways(): TemplateResult {
    const { state, controls, theme, shown } = this.#choices;
    const shared = { kind: this.#kind, state, controls, theme };
    const published = this.#address.url;
    const address = published ?? snippets.ownAddress();
    const link = fitsLink(state) ? snippets.link(shared, address) : undefined;
    // Where a link will not do, the file takes its place in view.
    const needsFile = !published || !link;
    const file = this.#file(shared, needsFile);
    const figure = this.#figure.parts(state, shown, TAGS[this.#kind]);
    return html`${link ? copyable(t("app-share-link"), link) : nothing}
      ${link && link.length > LONGEST_SAFE_IN_MAIL ? note(t("app-share-long-link", { length: link.length })) : nothing}
      <div class="columns">
        <div class="stack">${this.#scan(link, address, needsFile ? file : nothing)} ${this.#address.field()}</div>
        <section class="stack" aria-label=${t("app-figure")}>${figure.preview}</section>
      </div>
      <div>
        ${folded(t("app-share-more-embed"), [this.#snippets(shared, address), needsFile ? nothing : file])}
        ${folded(t("app-share-more-appearance"), this.#appearance())}
        ${figure.options ? folded(t("app-share-more-figure"), figure.options) : nothing}
      </div>`;
  }

  /** The QR code, or why there is none. */
  #scan(link: string | undefined, address: URL, file: unknown): TemplateResult {
    if (!link) return html`<div class="pane"><p role="alert">${t("app-share-too-long")}</p>${file}</div>`;
    if (isOnThisComputer(address)) {
      return html`<div class="pane"><p><b>${t("app-share-unreachable")}</b> ${t("app-qr-this-computer")}</p>${file}</div>`;
    }
    return html`${guard([link], () => qrCode(link))} ${this.#address.url ? nothing : note(t("app-qr-this-network"))} ${file}`;
  }

  #appearance(): TemplateResult {
    const choices = this.#choices;
    const sets = controlChoices().filter(([set]) => set !== "none" || !choices.needsControls);
    const choose = this.#updating((change: Partial<Choices>) => Object.assign(choices, change));
    return html`<div class="row">
      ${select(t("app-share-controls"), sets, choices.controls, (controls) => choose({ controls }))}
      ${select(t("app-share-theme"), themeChoices(), choices.theme, (theme) => choose({ theme }))}
    </div>`;
  }

  #snippets(shared: snippets.Shared, address: URL): unknown {
    const isHomework = isSetWork(this.#choices.opening);
    const element =
      isHomework || shared.state.length > LONGEST_SHOWN
        ? nothing
        : copyable(t("app-share-element"), snippets.elementSnippet(shared, address), 2);
    if (!fitsLink(shared.state)) return element === nothing ? note(t("app-share-too-long")) : element;
    return html`${element} ${copyable(t("app-share-iframe"), snippets.iframeSnippet(shared, address), 2)}
      ${isHomework ? note(t("app-share-no-element")) : nothing}
      ${isSelfContained() ? note(t("app-share-needs-site")) : nothing}`;
  }

  #file(shared: snippets.Shared, primary: boolean): TemplateResult {
    const save = async () => {
      const file = await singleFile(shared, this.#address.url).catch(() => undefined);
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
