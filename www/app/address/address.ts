// Keeps the address, the history and the tab's storage in step with the page.
//
// The fragment is the state, for others. The history entry adds the text as typed, for Back and Forward.
// Session storage adds the other tabs, and whatever history has not yet been told, for a reload.

import { attempt } from "../../api/attempt.js";
import { PuzzleError } from "../../api/error.js";
import { fitsLink, fragment } from "../links.js";
import { elementOf, KINDS, type Kind, restore, sameInput, type Work, workOf } from "../puzzles.js";
import { rationed, writeHistory } from "../rationed.js";
import { contentsOf } from "../states.js";
import { recall, remember } from "../storage.js";
import type { Place } from "../tabs.js";
import { words } from "../wording.js";
import { newKey, type Shelved, shelve, unshelve } from "./shelf.js";

interface Entry extends Place {
  work: Shelved;
}

interface Kept {
  place: Place;
  works: Partial<Record<Kind, Shelved>>;
  /** What the address was at the time. */
  fragment?: string;
}

export interface Notice {
  text: string;
  /** It is about a link that did not open. Otherwise it is about a puzzle that no link holds. */
  refusal: boolean;
}

export interface Page {
  place(): Place;
  /** A link or a history entry is about to replace the work in view. */
  leave(): void;
  show(place: Place): void;
  tell(notice: Notice | undefined): void;
}

const KEPT = `work ${location.pathname}`;
/** In letters. A longer state takes milliseconds to put into the history and the storage. */
const SLOW_TO_WRITE = 10_000;

export class Address {
  readonly #page: Page;
  readonly #works: Kept["works"] = {};
  /** What the present entry stands for. There is none while one is being opened. */
  #seen: (Place & { work: Work; mode: string }) | undefined;
  #key = newKey();
  /** The write that is waiting its turn. */
  #due: "pushState" | "replaceState" | undefined;
  /** A run of edits to the input shares one entry. */
  #editing = false;
  /** The address holds a link that did not open, and stays as it is until the user moves on. */
  #held = false;
  #openings = 0;
  readonly #writeSoon = rationed(() => this.#write());

  constructor(page: Page) {
    this.#page = page;
  }

  /** The wasm must be ready. `chosen` is where the user has gone while it was loading. */
  async start(chosen: Place | undefined): Promise<void> {
    const kept = recall<Kept>("sessionStorage", KEPT);
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const resumes = navigation?.type === "reload" ? kept?.fragment === fragment() : !history.state && !fragment();
    const resumed = resumes && kept?.works?.[kept.place.kind];
    const entry: Entry | null = resumed ? { ...kept.place, work: resumed } : history.state;
    for (const kind of KINDS) {
      const shelved = kept?.works?.[kind];
      const work = shelved && kind !== entry?.kind && (await unshelve(shelved));
      if (work) restore(kind, work);
      if (work) this.#works[kind] = shelved;
    }
    await this.#open(entry);
    if (chosen) this.visit(() => this.#page.show(chosen));

    for (const type of ["triptych-change", "triptych-error", "input"]) {
      for (const kind of KINDS) elementOf(kind).addEventListener(type, () => this.#observe(false));
    }
    addEventListener("popstate", () => void this.#open(history.state));
    addEventListener("pagehide", () => this.#keep());
  }

  /** Makes a change that Back undoes. */
  visit(change: () => void): void {
    this.#observe(false);
    change();
    this.#observe(true);
  }

  /** The user has read why a link did not open. */
  moveOn(): void {
    this.#record(true);
  }

  async #open(entry: Entry | null): Promise<void> {
    const opening = ++this.#openings;
    [this.#seen, this.#due, this.#editing] = [undefined, undefined, false];
    this.#page.leave();
    let place = this.#page.place();
    let refusal: string | undefined;
    if (entry?.work) {
      const work = await unshelve(entry.work);
      if (opening !== this.#openings) return;
      place = { kind: entry.kind, view: entry.view };
      if (work) restore(entry.kind, work);
      else refusal = words.lost;
    } else if (fragment()) {
      const contents = attempt(() => contentsOf(fragment()));
      place = { kind: contents instanceof PuzzleError ? place.kind : contents.kind };
      if (contents instanceof PuzzleError) refusal = words.notOpened(contents.message);
      else restore(place.kind, { state: fragment() });
    }
    this.#page.show(place);
    this.#seen = this.#look();
    this.#key = entry?.work && "key" in entry.work ? entry.work.key : newKey();
    this.#held = refusal !== undefined;
    if (refusal) this.#page.tell({ text: refusal, refusal: true });
    else this.#record(false);
  }

  #look(): Place & { work: Work; mode: string } {
    const place = this.#page.place();
    return { ...place, work: workOf(place.kind), mode: elementOf(place.kind).mode };
  }

  #observe(deliberate: boolean): void {
    const before = this.#seen;
    if (!before) return;
    const now = this.#look();
    const moved = now.kind !== before.kind || now.view !== before.view || now.mode !== before.mode;
    const edited = !sameInput(now.work, before.work);
    if (!moved && !edited && now.work.state === before.work.state) return;
    const isNew = deliberate || moved || this.#held || (edited && !this.#editing);
    // The entry that is being left gets its last word, even out of turn.
    if (isNew && this.#due === "replaceState") this.#write();
    this.#seen = now;
    this.#editing = edited && !moved && !deliberate;
    this.#record(isNew);
  }

  #record(isNew: boolean): void {
    if (!this.#seen) return;
    const { kind, work } = this.#seen;
    this.#held = false;
    if (isNew) this.#key = newKey();
    this.#page.tell(fitsLink(work.state) ? undefined : { text: words.tooLong, refusal: false });
    this.#works[kind] = shelve(work, this.#key, () => this.#warn(work));
    this.#due = isNew ? "pushState" : (this.#due ?? "replaceState");
    this.#writeSoon(work.state.length > SLOW_TO_WRITE);
  }

  #warn(work: Work): void {
    if (this.#seen?.work === work && !fitsLink(work.state)) this.#page.tell({ text: words.notKept, refusal: false });
  }

  #write(): void {
    if (!this.#due || !this.#seen) return;
    const { kind, view, work } = this.#seen;
    const written = writeHistory(
      this.#due,
      { kind, view, work: this.#works[kind] },
      fitsLink(work.state) ? work.state : "",
    );
    this.#due = undefined;
    if (!this.#keep() && !written) this.#warn(work);
  }

  #keep(): boolean {
    const kept: Kept = { place: this.#page.place(), works: this.#works, fragment: this.#held ? undefined : fragment() };
    return remember("sessionStorage", KEPT, kept);
  }
}
