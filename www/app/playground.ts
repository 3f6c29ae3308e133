// The playground: its header, and what stands above each puzzle.
import { html, nothing, render } from "lit";
import { init } from "../api/init.js";
import { isReady, wasm } from "../api/wasm.js";
import { button } from "../elements/shared/widgets.js";
import { Address, type Notice } from "./address/address.js";
import { EXAMPLES } from "./examples/index.js";
import { MarkingView } from "./homework/marking-view.js";
import { offerNewPuzzle } from "./homework/new-puzzle.js";
import { WorksheetView } from "./homework/worksheet-view.js";
import { claimedKind, fragment } from "./links.js";
import { byId, elementOf, KINDS, type Kind, restore } from "./puzzles.js";
import { offerHandIn } from "./share/hand-in.js";
import { offerShare } from "./share/share.js";
import { listenToTabs, type Place, showPlace, VIEWS } from "./tabs.js";
import { words } from "./wording.js";

export class Playground {
  #place: Place = { kind: claimedKind(fragment()) ?? "dominoes" };
  /** Where the user went before the wasm was ready. */
  #early: Place | undefined;
  readonly #views = { worksheet: new WorksheetView(byId("worksheet")), marking: new MarkingView(byId("marking")) };
  readonly #address = new Address({
    place: () => this.#place,
    show: (place) => this.#show(place),
    tell: (notice) => this.#tell(notice),
  });

  async start(): Promise<void> {
    this.#show(this.#place);
    listenToTabs((kind) => this.#go({ kind }));
    byId("main").addEventListener("triptych-change", () => this.#renderTools());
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
  }

  #go(place: Place): void {
    if (!isReady()) this.#early = place;
    this.#address.visit(() => this.#show(place));
  }

  #show(place: Place): void {
    this.#place = place;
    showPlace(place);
    if (place.view) this.#views[place.view].show(place.kind);
    this.#renderTools();
  }

  get #isHomework(): boolean {
    return !this.#place.view && elementOf(this.#place.kind).withoutSolution;
  }

  /** Homework offers nothing that leads to the solution of the same puzzle. */
  #renderTools(): void {
    byId("tools").hidden = this.#isHomework;
    byId("share-button").textContent = this.#isHomework ? words.handIn : words.share;
    for (const kind of KINDS) {
      const element = elementOf(kind);
      const examples = EXAMPLES[kind].map(({ name, properties }) =>
        button(name, () => this.#address.visit(() => Object.assign(element, { step: 0 }, properties))),
      );
      const row = element.withoutSolution
        ? html`<div class="examples"><p><b>${words.homeworkTitle}</b> ${words.homework}</p>
            ${button(words.leave, () => this.#leaveHomework(kind))}</div>`
        : html`<div class="examples" role="group" aria-label=${words.examples}><span>${words.try}</span>${examples}</div>`;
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
    byId(`${kind}-tab`).focus();
  }

  #share(): void {
    const { kind } = this.#place;
    if (this.#place.view) this.#go({ kind });
    if (elementOf(kind).withoutSolution) offerHandIn(elementOf(kind).state);
    else offerShare(kind, elementOf(kind));
  }

  #newPuzzle(): void {
    const { kind } = this.#place;
    offerNewPuzzle(kind, (state) =>
      this.#address.visit(() => {
        restore(kind, { state });
        this.#show({ kind });
      }),
    );
  }

  #tell(notice: Notice | undefined): void {
    const dismiss = () => {
      this.#address.moveOn();
      byId(`${this.#place.kind}-tab`).focus();
    };
    const action = notice?.refusal ? button(words.dismiss, dismiss) : button(words.saveFile, () => this.#share());
    const bar = html`<div class=${notice?.refusal ? "bar error" : "bar"}><p>${notice?.text}</p>${action}</div>`;
    render(notice ? bar : nothing, byId("notice"));
  }
}
