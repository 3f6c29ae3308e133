// The learner's text for one puzzle in one language. Whatever replaces it, it is kept as an earlier version.
import { read, write } from "./storage.js";

const MOST_EARLIER = 10;

interface Version {
  /** There is none while the editor has the starter. */
  text?: string | undefined;
  /** The learner has worked on it. Other text can be had again from where it came. */
  own?: boolean;
}

export interface Change {
  /** With "kept", the learner's text is shown in place of the page's. */
  cause: "restart" | "page" | "restore" | "other-tab" | "conflict" | "kept";
  /** The learner's text that was replaced. */
  replaced?: string | undefined;
}

export class Draft {
  /** The latest change that the learner did not type, until it is dismissed. */
  change: Change | undefined;
  /** The browser refused the latest text. */
  isUnsaved = false;
  readonly #key: string;
  #version: Version;
  /** The text that was last read from storage or written to it. */
  #stored: string | undefined;
  #isEditedHere = false;
  /** Earlier versions that are not in storage yet, newest first. */
  #unstored: string[] = [];

  constructor(key: string) {
    this.#key = key;
    this.#version = this.#read() ?? {};
    this.#stored = this.text;
  }

  get text(): string | undefined {
    return this.#version.text;
  }

  /** Newest first. They have a key of their own, so that typing in one tab never races with keeping in another. */
  get earlier(): string[] {
    const stored = [read(`${this.#key} earlier`)].flat().filter((text) => typeof text === "string");
    return [...new Set([...this.#unstored, ...stored])].slice(0, MOST_EARLIER);
  }

  /** The learner has typed. */
  edit(text: string): void {
    // A tab that was frozen has missed the storage event.
    const theirs = this.#fromOtherTab();
    if (theirs?.own) this.change = { cause: "conflict", replaced: this.#keep(theirs) };
    [this.#version, this.#isEditedHere] = [{ text, own: true }, true];
    this.#save();
  }

  /** With no text, the editor goes back to the starter. */
  replace(text: string | undefined, cause: "restart" | "page" | "restore"): void {
    this.sync();
    if (text === this.text) return;
    const replaced = this.#keep(cause === "restart" ? { ...this.#version, own: true } : this.#version);
    if (replaced !== undefined) this.change = { cause, replaced };
    else if (this.change?.cause !== cause) this.dismiss();
    this.#version = { text, own: cause === "restore" };
    this.#isEditedHere = cause === "restore";
    this.#save();
  }

  /** The page has a starter of its own. */
  offer(starter: string): void {
    if (this.text !== undefined && this.text !== starter) this.change = { cause: "kept" };
  }

  undo(): void {
    this.replace(this.change?.replaced, "restore");
    this.dismiss();
  }

  dismiss(): void {
    this.change = undefined;
  }

  /** Takes what another tab has saved. */
  sync(): void {
    const theirs = this.#fromOtherTab();
    if (!theirs) return;
    if (this.#isEditedHere) this.change = { cause: "other-tab", replaced: this.#keep(this.#version) };
    else if (this.change?.cause !== "other-tab") this.change = { cause: "other-tab" };
    [this.#version, this.#stored, this.#isEditedHere] = [theirs, theirs.text, false];
    this.isUnsaved = !this.#saveEarlier();
  }

  #read(): Version | undefined {
    const stored = read(this.#key) as Version | undefined;
    return stored && { text: typeof stored.text === "string" ? stored.text : undefined, own: stored.own === true };
  }

  #fromOtherTab(): Version | undefined {
    const stored = this.#read();
    return stored?.text === this.#stored ? undefined : stored;
  }

  #keep({ text, own }: Version): string | undefined {
    if (!own || !text?.trim()) return undefined;
    this.#unstored.unshift(text);
    return text;
  }

  #saveEarlier(): boolean {
    if (this.#unstored.length > 0 && !write(`${this.#key} earlier`, this.earlier)) return false;
    this.#unstored = [];
    return true;
  }

  /** The stored text is overwritten only once its copy is safe. */
  #save(): void {
    this.isUnsaved = !(this.#saveEarlier() && write(this.#key, this.#version));
    this.#stored = this.isUnsaved ? this.#read()?.text : this.text;
  }
}
