// The playground: its header, and what stands above each puzzle.
import { html, nothing, render, type TemplateResult } from "lit";
import { init } from "../api/init.js";
import type { State } from "../api/states.js";
import { isReady, wasm } from "../api/wasm.js";
import { button } from "../elements/shared/widgets.js";
import { Address, type Notice } from "./address/address.js";
import { EXAMPLES } from "./examples/index.js";
import { MarkingView } from "./homework/marking-view.js";
import { offerNewPuzzle } from "./homework/new-puzzle.js";
import { WorksheetView } from "./homework/worksheet-view.js";
import { claimedKind, fragment } from "./links.js";
import { offerStrip, showStrip } from "./offer.js";
import { discardExpired } from "./overflow-store.js";
import { byId, elementOf, KINDS, type Kind, pausePlayers, restore } from "./puzzles.js";
import { discardExpiredHomework, SavedHomework } from "./saved-homework.js";
import { offerHandIn } from "./share/hand-in.js";
import { offerShare } from "./share/share.js";
import { listenToTabs, type Place, showPlace, VIEWS } from "./tabs.js";
import { resumeWords, words } from "./wording.js";

/** Buttons or, on a phone, one list. The styles choose. */
function examplesRow(kind: Kind, take: (at: number) => void): TemplateResult {
  const names = EXAMPLES[kind].map(({ name }) => name);
  const list = ({ target }: Event) => target as HTMLSelectElement;
  const choose = (event: Event) => take(list(event).selectedIndex - 1);
  // The puzzle may be edited next, and then the name would be untrue.
  const forget = (event: Event) => Object.assign(list(event), { selectedIndex: 0 });
  return html`<div class="examples" role="group" aria-label=${words.examples}>
    <span>${words.try}</span>${names.map((name, at) => button(name, () => take(at)))}
    <select aria-label=${words.tryOne} @change=${choose} @blur=${forget}>
      <option selected disabled>${words.tryOne}</option>${names.map((name) => html`<option>${name}</option>`)}
    </select>
  </div>`;
}

/** On a phone the picture, the player and the sentence fit the screen only once the header is scrolled away. */
function makeRoomToWatch(event: Event): void {
  const element = event.target as HTMLElement;
  const choseMode = event.composedPath().some((node) => node instanceof Element && node.part.contains("modes"));
  if (choseMode && Reflect.get(element, "mode") === "watch" && element.getBoundingClientRect().bottom > innerHeight) {
    // The watch mode's own height is known only after its update.
    requestAnimationFrame(() => element.scrollIntoView());
  }
}

export class Playground {
  #place: Place = { kind: claimedKind(fragment()) ?? "dominoes" };
  /** Where the user went before the wasm was ready. */
  #early: Place | undefined;
  readonly #views = { worksheet: new WorksheetView(byId("worksheet")), marking: new MarkingView(byId("marking")) };
  readonly #saved = new SavedHomework();
  #notice: Notice | undefined;
  readonly #address = new Address({
    place: () => this.#place,
    leave: () => this.#saved.close(),
    show: (place) => this.#show(place),
    tell: (notice) => {
      this.#notice = notice;
      this.#renderNotices();
    },
  });

  async start(): Promise<void> {
    this.#show(this.#place);
    listenToTabs((kind) => this.#go({ kind }));
    byId("main").addEventListener("triptych-change", ({ detail }) => {
      this.#saved.save(detail.state);
      this.#renderTools();
      this.#renderNotices();
    });
    // Another tab has saved moves.
    addEventListener("storage", () => this.#renderNotices());
    byId("main").addEventListener("click", makeRoomToWatch);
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

  #go(place: Place): void {
    if (!isReady()) this.#early = place;
    this.#address.visit(() => this.#show(place));
  }

  #show(place: Place): void {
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
    byId("tools").hidden = this.#isHomework;
    byId("share-button").textContent = this.#isHomework ? words.handIn : words.share;
    byId("shape").textContent = Reflect.get(elementOf("dominoes"), "shape") === "ring" ? "ring" : "row";
    for (const kind of KINDS) {
      const element = elementOf(kind);
      byId(`${kind}-tab`).title = element.withoutSolution ? words.homeworkTitle : "";
      const take = (at: number) =>
        this.#address.visit(() => Object.assign(element, { step: 0 }, EXAMPLES[kind][at]?.properties));
      const row = element.withoutSolution
        ? html`<div class="examples"><p><b>${words.homeworkTitle}</b> ${words.homework}</p>
            ${button(words.leave, () => this.#leaveHomework(kind))}</div>`
        : examplesRow(kind, take);
      render(row, byId(kind).querySelector(".above") as HTMLElement);
    }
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
    showStrip(byId("earlier"), offerStrip(this.#saved, this.#answerOffer));
    render(this.#noticeBar(), byId("notice"));
  }

  #noticeBar(): unknown {
    const bar = (text: string, label: string, action: () => void, className = "bar") =>
      html`<div class=${className}><p>${text}</p>${button(label, action)}</div>`;
    const share = () => this.#share();
    const dismiss = () => {
      this.#address.moveOn();
      byId(`${this.#place.kind}-tab`).focus();
    };
    const notice = this.#notice;
    if (notice?.about === "link") return bar(notice.text, words.dismiss, dismiss, "bar error");
    if (this.#isHomework && this.#saved.failed) return bar(resumeWords.notSaved, words.getOwnLink, share, "bar error");
    if (notice?.about === "size") return bar(notice.text, words.saveFile, share);
    // Homework and the views have storage of their own, and say when that fails.
    return notice && !this.#isHomework && !this.#place.view ? bar(notice.text, words.getLink, share) : nothing;
  }
}
