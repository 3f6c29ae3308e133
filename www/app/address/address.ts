// Keeps the address, the history and the tab's storage in step with the page.
//
// The fragment is the state, for others. The history entry adds the text as typed, for Back and Forward.
// Session storage adds the other tabs, and whatever is not yet in the history, for a reload.

import { attempt } from "../../api/attempt.js";
import { messageOf, PuzzleError } from "../../api/error.js";
import { msg } from "../../api/messages.js";
import { withSession } from "../../api/session.js";
import type { Message } from "../../generated/types.js";
import { writeHistory } from "../history.js";
import { fitsLink, fragment } from "../links.js";
import { discard, isKey, keyFor, load, newKey, type Stored, store } from "../overflow-store.js";
import {
  afterInput,
  elementOf,
  isCleared,
  KINDS,
  type Kind,
  restore,
  sameInput,
  type Work,
  workOf,
} from "../puzzles.js";
import { overwrite, recall } from "../storage.js";
import type { Place } from "../tabs.js";
import { throttle } from "../throttle.js";

interface Entry extends Place {
  work: Stored<Work>;
}

interface Snapshot {
  place: Place;
  works: Partial<Record<Kind, Stored<Work>>>;
  /** The keys of all the large copies that this tab has stored. Earlier history entries refer to them. */
  copies?: Partial<Record<Kind, string[]>>;
  /** What the address was at the time. */
  fragment?: string;
}

export interface Notice {
  message: Message;
  /** A link that did not open, a puzzle that is too long for a link, or a browser that will not store the work. */
  about: "link" | "size" | "storage";
}

export interface Page {
  place(): Place;
  /** A link or a history entry is about to replace the work in view. */
  leave(): void;
  show(place: Place): void;
  notify(notice: Notice | undefined): void;
}

const STORAGE_NAME = `work ${location.pathname}`;
/** In characters. A longer state takes milliseconds to put into the history and the storage. */
const SLOW_TO_WRITE = 10_000;

export class Address {
  readonly #page: Page;
  readonly #works: Snapshot["works"] = {};
  readonly #copies: NonNullable<Snapshot["copies"]> = {};
  /** Which stores refused the latest work. */
  readonly #refused = { history: false, session: false, overflow: false };
  /** Until the user changes a puzzle there is nothing to lose. */
  #hasWork = false;
  /** What the present entry stands for. There is none while one is being opened. */
  #seen: (Place & { work: Work; mode: string }) | undefined;
  #key = newKey();
  /** The write that the throttle has delayed. */
  #pendingWrite: "pushState" | "replaceState" | undefined;
  /** A series of edits to the input shares one entry. */
  #editing = false;
  /** The address has a link that did not open, and stays as it is until the user dismisses the notice or changes something. */
  #hasBadLink = false;
  #openings = 0;
  readonly #writeSoon = throttle(() => this.#write());

  constructor(page: Page) {
    this.#page = page;
  }

  /** The wasm must be ready. `chosen` is where the user has gone while it was loading. */
  async start(chosen: Place | undefined): Promise<void> {
    const kept = recall<Snapshot>("sessionStorage", STORAGE_NAME);
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const resumes = navigation?.type === "reload" ? kept?.fragment === fragment() : !history.state && !fragment();
    const resumed = resumes && kept?.works?.[kept.place.kind];
    const entry: Entry | null = resumed ? { ...kept.place, work: resumed } : history.state;
    Object.assign(this.#copies, kept?.copies);
    for (const kind of KINDS) {
      const stored = kept?.works?.[kind];
      const work = stored && kind !== entry?.kind && (await load(stored));
      if (work) restore(kind, work);
      if (work) this.#store(kind, work, keyFor(stored));
    }
    await this.#open(entry);
    if (chosen) this.visit(() => this.#page.show(chosen));

    for (const kind of KINDS) {
      elementOf(kind).addEventListener("triptych-change", () => this.#observe(false));
      // Typing, a file or a choice of reading may change the input and leave the state as it was.
      afterInput(kind, () => this.#observe(false));
    }
    addEventListener("popstate", () => void this.#open(history.state));
    addEventListener("pagehide", () => this.#saveSnapshot());
  }

  /** Makes a change that Back undoes. */
  visit(change: () => void): void {
    this.#observe(false);
    change();
    this.#observe(true);
  }

  /** The user has read why a link did not open. */
  dismissBadLink(): void {
    this.#record(true);
  }

  async #open(entry: Entry | null): Promise<void> {
    const opening = ++this.#openings;
    [this.#seen, this.#pendingWrite, this.#editing] = [undefined, undefined, false];
    this.#page.leave();
    let place = this.#page.place();
    let refusal: Message | undefined;
    const work = entry?.work && (await load(entry.work));
    if (opening !== this.#openings) return;
    if (entry?.work) place = { kind: entry.kind, view: entry.view };
    if (work) {
      restore(place.kind, work);
    } else if (fragment()) {
      const kind = attempt(() => withSession(fragment(), (session) => session.kind() as Kind));
      if (!entry?.work) place = { kind: kind instanceof PuzzleError ? place.kind : kind };
      if (kind instanceof PuzzleError) refusal = msg("app-link-not-opened", { reason: messageOf(kind) });
      else restore(kind, { state: fragment() });
    } else if (entry?.work) {
      refusal = msg("app-puzzle-lost");
    }
    this.#page.show(place);
    this.#seen = this.#current();
    this.#key = keyFor(entry?.work);
    this.#hasBadLink = refusal !== undefined;
    if (refusal) this.#page.notify({ message: refusal, about: "link" });
    else this.#record(false);
  }

  #current(): Place & { work: Work; mode: string } {
    const place = this.#page.place();
    return { ...place, work: workOf(place.kind), mode: elementOf(place.kind).mode };
  }

  #observe(deliberate: boolean): void {
    const before = this.#seen;
    if (!before) return;
    const now = this.#current();
    const moved = now.kind !== before.kind || now.view !== before.view || now.mode !== before.mode;
    const edited = !sameInput(now.work, before.work);
    if (!moved && !edited && now.work.state === before.work.state) return;
    const isNew = deliberate || moved || this.#hasBadLink || (edited && !this.#editing);
    // Save the current history entry before leaving it, without waiting for the throttle.
    if (isNew && this.#pendingWrite === "replaceState") this.#write();
    this.#seen = now;
    this.#editing = edited && !moved && !deliberate;
    this.#hasWork ||= !moved;
    this.#record(isNew);
    if (edited && !moved && isCleared(now.work)) this.#discardCopies(now.kind);
  }

  #record(isNew: boolean): void {
    if (!this.#seen) return;
    const { kind, work } = this.#seen;
    this.#hasBadLink = false;
    if (isNew) this.#key = newKey();
    this.#refused.overflow = false;
    this.#store(kind, work, this.#key);
    this.#report();
    this.#pendingWrite = isNew ? "pushState" : (this.#pendingWrite ?? "replaceState");
    this.#writeSoon(work.state.length > SLOW_TO_WRITE);
  }

  #store(kind: Kind, work: Work, key: string): void {
    const stored = store(work, key, () => {
      this.#refused.overflow = true;
      this.#report();
    });
    this.#works[kind] = stored;
    if (isKey(stored)) this.#copies[kind] = [...new Set(this.#copies[kind]).add(key)];
  }

  #discardCopies(kind: Kind): void {
    for (const key of this.#copies[kind]?.splice(0) ?? []) void discard(key);
  }

  #report(): void {
    if (!this.#seen || this.#hasBadLink) return;
    const { history, session, overflow } = this.#refused;
    if (!fitsLink(this.#seen.work.state)) {
      this.#page.notify({
        message: overflow || (history && session) ? msg("app-too-long-to-store") : msg("app-too-long-for-address"),
        about: "size",
      });
    } else {
      this.#page.notify(
        this.#hasWork && (session || overflow) ? { message: msg("app-not-stored"), about: "storage" } : undefined,
      );
    }
  }

  #write(): void {
    if (!this.#pendingWrite || !this.#seen) return;
    const { kind, view, work } = this.#seen;
    this.#refused.history = !writeHistory(
      this.#pendingWrite,
      { kind, view, work: this.#works[kind] },
      fitsLink(work.state) ? work.state : "",
    );
    this.#pendingWrite = undefined;
    this.#saveSnapshot();
    this.#report();
  }

  #saveSnapshot(): void {
    const [works, copies] = [this.#works, this.#copies];
    const kept: Snapshot = {
      place: this.#page.place(),
      works,
      copies,
      fragment: this.#hasBadLink ? undefined : fragment(),
    };
    this.#refused.session = !overwrite("sessionStorage", STORAGE_NAME, kept);
  }
}
