// The playground: its header, and what is shown above each puzzle.
import { html, nothing, render } from "lit";
import { init } from "../api/init.js";
import { msg, t, text } from "../api/messages.js";
import type { State } from "../api/states.js";
import { isReady, wasm } from "../api/wasm.js";
import { button } from "../elements/shared/widgets.js";
import type { DominoChainElement } from "../elements/types.js";
import type { Message } from "../generated/types.js";
import { Address, type Notice } from "./address/address.js";
import { CodeView } from "./code-view.js";
import { EXAMPLES } from "./examples/index.js";
import { examplesRow } from "./examples/row.js";
import { claimedKind } from "./fields.js";
import { MarkingView } from "./homework/marking-view.js";
import { offerNewPuzzle } from "./homework/new-puzzle.js";
import { WorksheetView } from "./homework/worksheet-view.js";
import { startLanguageSwitch } from "./language-switch.js";
import { fragment } from "./links.js";
import { startMenu } from "./menu.js";
import { offerStrip, showStrip } from "./offer.js";
import { discardExpired } from "./overflow-store.js";
import { showDominoQuestion, showPageText } from "./page-text.js";
import { byId, editAsUser, elementOf, KINDS, type Kind, pausePlayers, restore } from "./puzzles.js";
import { discardExpiredHomework, SavedHomework } from "./saved-homework.js";
import { offerHandIn } from "./share/hand-in.js";
import { offerShare } from "./share/share.js";
import { listenToTabs, type Place, showPlace, VIEWS } from "./tabs.js";
import "./catalogue.js";

/** An example is no longer the figure or the exercise that a link opened. */
const NOT_AUTHORED = {
  show: undefined,
  highlight: undefined,
  task: undefined,
  positions: undefined,
  frozen: false,
  ask: false,
};

export class Playground {
  #place: Place = { kind: claimedKind(fragment()) ?? "dominoes" };
  /** Where the user went before the wasm was ready. */
  #early: Place | undefined;
  readonly #views = {
    code: new CodeView(),
    worksheet: new WorksheetView(byId("worksheet")),
    marking: new MarkingView(byId("marking")),
  };
  readonly #saved = new SavedHomework();
  #notice: Notice | undefined;
  /** The name of the language that could not be loaded. */
  #missingLanguage: string | undefined;
  readonly #address = new Address({
    place: () => this.#place,
    leave: () => this.#saved.close(),
    show: (place) => this.#show(place),
    notify: (notice) => {
      this.#notice = notice;
      this.#renderNotices();
    },
  });

  async start(): Promise<void> {
    showPageText();
    this.#show(this.#place);
    startLanguageSwitch(byId("language") as HTMLSelectElement, (failed) => this.#translate(failed));
    // In the Code view, another tab gives its own challenge, and the selected tab goes back to its puzzle.
    listenToTabs((kind) =>
      this.#go(this.#place.view === "code" && kind !== this.#place.kind ? { kind, view: "code" } : { kind }),
    );
    byId("main").addEventListener("triptych-change", ({ detail }) => {
      this.#saved.save(detail.state);
      this.#renderTools();
      this.#renderNotices();
    });
    // Another tab has saved moves.
    addEventListener("storage", () => this.#renderNotices());
    startMenu();
    // Where the wasm cannot start, the elements say why.
    const started = init().then(
      () => this.#address.start(this.#early).then(() => true),
      () => false,
    );
    const press = (id: string, action: () => void) =>
      byId(id).addEventListener("click", async () => (await started) && action());
    press("share-button", () => this.#share());
    press("new-button", () => this.#newPuzzle());
    for (const view of VIEWS) {
      press(`${view}-button`, () => this.#go({ ...this.#place, view: view === this.#place.view ? undefined : view }));
    }
    await started;
    // Only now, as this tab may have been open for longer than its own work is kept.
    discardExpiredHomework();
    await discardExpired();
  }

  /** The elements follow the page's `lang` by themselves. */
  #translate(missingLanguage?: string): void {
    this.#missingLanguage = missingLanguage;
    const { kind, view } = this.#place;
    showPageText();
    if (view) this.#views[view].show(kind);
    this.#renderTools();
    this.#renderNotices();
  }

  #go(place: Place): void {
    if (!isReady()) this.#early = place;
    this.#address.visit(() => this.#show(place));
  }

  #show(wanted: Place): void {
    // The Code view has a model solution, so homework is shown in its place.
    const place = wanted.view === "code" && elementOf(wanted.kind).withoutSolution ? { kind: wanted.kind } : wanted;
    this.#place = place;
    pausePlayers();
    showPlace(place);
    if (place.view) this.#views[place.view].show(place.kind);
    this.#renderTools();
    this.#openHomework();
  }

  #openHomework(): void {
    this.#saved.open(isReady() && this.#isHomework ? elementOf(this.#place.kind).state : undefined);
    this.#renderNotices();
  }

  readonly #answerOffer = (state?: State): void => {
    const { kind } = this.#place;
    if (state) this.#address.visit(() => restore(kind, { state }));
    this.#renderNotices();
    byId(`${kind}-tab`).focus();
  };

  get #isHomework(): boolean {
    return !this.#place.view && elementOf(this.#place.kind).withoutSolution;
  }

  /** Homework offers nothing that leads to the solution of the same puzzle. */
  #renderTools(): void {
    for (const id of ["code-button", "new-button", "menu"]) byId(id).hidden = this.#isHomework;
    byId("share-button").textContent = this.#isHomework ? t("app-hand-in") : t("app-share");
    const dominoes = elementOf("dominoes") as DominoChainElement;
    showDominoQuestion(dominoes);
    for (const kind of KINDS) {
      const element = elementOf(kind);
      byId(kind).classList.toggle("homework", element.withoutSolution);
      byId(kind).dataset.mode = element.mode;
      byId(`${kind}-tab`).title = element.withoutSolution ? t("app-homework-title") : "";
      const take = (at: number) =>
        this.#address.visit(() => {
          const { properties, chosen } = EXAMPLES[kind][at] ?? {};
          Object.assign(element, { step: 0, answer: undefined }, NOT_AUTHORED, properties);
          if (chosen) editAsUser(kind, chosen);
        });
      const row = element.withoutSolution
        ? html`<div class="examples"><p><b>${t("app-homework-title")}</b> ${t("app-homework-how")}</p>
            ${button(t("app-leave-homework"), () => this.#leaveHomework(kind))}</div>`
        : examplesRow(kind, take, element === dominoes ? this.#backToDominoes(dominoes) : nothing);
      render(row, byId(kind).querySelector(".above") as HTMLElement);
    }
  }

  /** The page has no other control for what is shown, or for the names. */
  #backToDominoes(element: DominoChainElement): unknown {
    const clear = (property: "show" | "valueNames") => () =>
      this.#address.visit(() => Object.assign(element, { [property]: undefined }));
    if (element.show) return button(t("app-show-dominoes"), clear("show"));
    return element.valueNames ? button(t("app-remove-names"), clear("valueNames")) : nothing;
  }

  /** It opens the first example, not the homework's own puzzle. Back returns. */
  #leaveHomework(kind: Kind): void {
    this.#address.visit(() => {
      const blank = new (wasm().Session)(kind);
      restore(kind, { state: blank.state() });
      blank.free();
      Object.assign(elementOf(kind), EXAMPLES[kind][0]?.properties);
    });
    this.#openHomework();
    byId(`${kind}-tab`).focus();
  }

  #share(): void {
    const { kind } = this.#place;
    if (this.#place.view) this.#go({ kind });
    pausePlayers();
    if (this.#isHomework) offerHandIn(elementOf(kind), this.#saved, this.#answerOffer);
    else offerShare(kind, elementOf(kind));
  }

  #newPuzzle(): void {
    pausePlayers();
    const { kind } = this.#place;
    offerNewPuzzle(kind, (state) =>
      this.#address.visit(() => {
        restore(kind, { state });
        this.#show({ kind });
      }),
    );
  }

  #renderNotices(): void {
    const resumed = this.#saved.resume();
    if (resumed) restore(this.#place.kind, { state: resumed });
    showStrip(byId("earlier"), offerStrip(this.#saved, this.#answerOffer));
    render(this.#noticeBar(), byId("notice"));
  }

  #noticeBar(): unknown {
    const bar = (message: Message, label: string, action: () => void, className = "bar") =>
      html`<div class=${className}><p>${text(message)}</p>${button(label, action)}</div>`;
    const share = () => this.#share();
    const dismiss = () => {
      this.#address.dismissBadLink();
      byId(`${this.#place.kind}-tab`).focus();
    };
    const notice = this.#notice;
    if (notice?.about === "link") return bar(notice.message, t("app-dismiss"), dismiss, "bar error");
    if (this.#isHomework && this.#saved.failed)
      return bar(msg("app-moves-not-saved"), t("app-get-own-link"), share, "bar error");
    const name = this.#missingLanguage;
    if (name)
      return bar(msg("app-language-not-loaded", { name }), t("app-dismiss"), () => this.#translate(), "bar error");
    if (notice?.about === "size") return bar(notice.message, t("app-save-file"), share);
    // Homework and the views have storage of their own, and say when that fails.
    return notice && !this.#isHomework && !this.#place.view ? bar(notice.message, t("app-get-link"), share) : nothing;
  }
}
