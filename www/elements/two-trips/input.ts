// The roster's text, the files that it may come from, and the choice of how it is read.
import { html, nothing, type ReactiveController, type ReactiveElement } from "lit";
import { type PuzzleError, questionOf } from "../../api/error.js";
import { msg, t, text } from "../../api/messages.js";
import type { Preview, Reading, TripList, TripPanel } from "../../generated/types.js";
import { toText } from "../shared/settings.js";
import { button, textField } from "../shared/widgets.js";
import type { TwoTripsElement } from "../types.js";
import { BusySign } from "./busy.js";
import { Choices, isOption, toChosen, toReading } from "./chosen.js";
import type { Files } from "./files.js";
import type { Renames } from "./groups/renamed.js";
import { noteList, question, readingOptions, table } from "./reading.js";

export const EXAMPLE = "{(1,2),(2,3),(3,4)}";
/** A text area that holds more makes every key slow. */
const LONGEST_EDITED = 100_000;

let FileOpener: typeof Files | undefined;
let RenameTracker: typeof Renames | undefined;

/** Call it before the tag is defined. two-trips.js does not, as it has no `parseRoster` and no readers of files. */
export function enableReaders(opener: typeof Files, tracker: typeof Renames): void {
  [FileOpener, RenameTracker] = [opener, tracker];
}

type Host = ReactiveElement & TwoTripsElement & { edit(properties: object): void };

/** A text area has one kind of line end, and would be reset at every update if it were given another. */
const withLineFeeds = (value: string): string => value.replace(/\r\n?/g, "\n");

export class RosterInput implements ReactiveController {
  readonly sign: BusySign;

  readonly #host: Host;
  readonly #files: Files | undefined;
  readonly #choices = new Choices();
  readonly #renames = RenameTracker && new RenameTracker();
  /** The last preview of this text. It stays up while the roles that are being chosen do not yet fit together. */
  #preview: Preview | null = null;
  /** Whether the text has changed since it was last shown. */
  #isNewText = true;
  /** A paste or a file has come in, so what is said about it should be in view. */
  #mustReveal = false;
  /** What was selected in the text when the user began to change it. */
  #selection: [number, number] | "undo" = [0, 0];
  /** The groups that are shown. */
  #lists: TripList[] = [];
  /** Until there is a new text. What was cleared is kept in memory only. */
  #undoClear: (() => void) | undefined;

  /** `accepts` says whether the user may change the input. */
  constructor(host: Host, accepts: () => boolean, refused: (error: PuzzleError) => void) {
    this.#host = host;
    this.sign = new BusySign(host);
    const opened = (error: PuzzleError | undefined) => {
      this.#mustReveal = true;
      host.requestUpdate();
      if (error) refused(error);
    };
    const take = this.#take.bind(this);
    this.#files = FileOpener && new FileOpener({ element: host, sign: this.sign, accepts, take, opened });
    host.addController(this);
  }

  get text(): string {
    return toText(this.#host.pairs) ?? EXAMPLE;
  }

  /** A property of the element has a new value. */
  changed(name: PropertyKey, old: unknown, by: "user" | "page"): void {
    if (isOption(name) && by === "user") this.#choices.setByUser(name, old);
    else if (isOption(name)) this.#choices.setByPage(name);
    if (name !== "pairs") return;
    this.#files?.forget();
    [this.#preview, this.#isNewText, this.#undoClear] = [null, true, undefined];
    // A page that gives another text cannot know what its user chose for the last one.
    if (by === "page") Object.assign(this.#host, this.#choices.withoutUser(toChosen(this.#host)));
  }

  hostUpdated(): void {
    if (!this.#mustReveal) return;
    this.#mustReveal = false;
    const said = this.#host.renderRoot.querySelectorAll(".input :is(.error, .choice, .sheets)");
    for (const part of [said[said.length - 1], said[0]]) part?.scrollIntoView({ block: "nearest" });
  }

  /** `error` is the template for a `problem` that no choice settles. */
  render({ read, notes, preview, groups, lists }: TripPanel, problem: PuzzleError | null, error: unknown): unknown {
    this.#lists = lists;
    const asked = problem && questionOf(problem);
    const isOpen = this.#isNewText ? Boolean(asked?.preview) : undefined;
    [this.#preview, this.#isNewText] = [problem ? (asked?.preview ?? this.#preview) : preview, false];
    const chosen = toReading(this.#host);
    const choose = (reading: Reading) => this.#edit(this.text, toChosen(reading));
    const told = html`<p class="quiet read" part="reading">${text(read)}</p>${noteList(notes, choose)}`;
    return html`${this.#renderText(problem, groups ? t("groups-roster") : t("trips-history"))} ${this.#files?.template}
      ${asked ? question(asked, choose) : problem ? error : told}
      ${readingOptions(chosen, this.#preview ? table(this.#preview, chosen, choose) : nothing, isOpen, choose)}
      <div class="row">${this.#files?.button} ${button(this.#undoClear ? t("trips-undo-clear") : t("trips-clear"), this.#undoClear ?? (() => this.#clear()))}</div>`;
  }

  /** The properties that belong to the present text. */
  get #given(): object {
    const { pairs, step, together, pinned, answer } = this.#host;
    return { pairs, ...toChosen(this.#host), step, together, pinned, answer };
  }

  #clear(): void {
    const [host, { state }, given, hasText] = [this.#host, this.#host, this.#given, this.text !== ""];
    host.edit({ pairs: "", ...toChosen({}), together: undefined, pinned: undefined, answer: undefined });
    const undo = () => {
      host.state = state;
      // Reading it opens the state, which would otherwise win over what is set next.
      void host.state;
      host.edit(given);
    };
    this.#undoClear = hasText ? undo : undefined;
  }

  #renderText(problem: PuzzleError | null, label: string): unknown {
    const count = this.text.length;
    if (count > LONGEST_EDITED) return html`<p class="quiet">${t("trips-too-long-to-edit", { count })}</p>`;
    const select = ({ target, inputType }: InputEvent) => {
      const { selectionStart, selectionEnd } = target as HTMLTextAreaElement;
      this.#selection = inputType.startsWith("history") ? "undo" : [selectionStart, selectionEnd];
    };
    const placeholder = `${t("trips-placeholder")}\n${this.#files ? t("trips-or-drop") : t("trips-or-paste")}`;
    const options = { rows: 3, placeholder, invalid: problem?.line !== undefined };
    const field = textField(label, withLineFeeds(this.text), (pairs) => this.#type(pairs), options);
    return html`<div @beforeinput=${select}>${field}</div>`;
  }

  #type(pairs: string): void {
    const before = withLineFeeds(this.text);
    this.#mustReveal = Math.abs(pairs.length - before.length) > 1;
    const chosen = this.#choices.afterTyping(toChosen(this.#host), before, pairs, this.#selection);
    this.#edit(pairs, { pairs, ...chosen, ...this.#renames?.follow(this.#host, this.#lists, pairs, chosen) });
  }

  /** Reading a long text takes long enough to need the sign. */
  #edit(pairs: string, properties: object): void {
    const edit = () => this.#host.edit(properties);
    if (pairs.length > LONGEST_EDITED) void this.sign.during(msg("trips-reading-text"), () => undefined, edit);
    else edit();
  }

  #take(pairs: string, isShown: (error: PuzzleError) => boolean): PuzzleError | undefined {
    const [host, before] = [this.#host, this.#given];
    // Rules that were made for the last roster could overrule the new file's own.
    host.edit({ pairs, ...toChosen({}), together: undefined, pinned: undefined });
    const { error } = host;
    if (!error || isShown(error)) return undefined;
    host.edit(before);
    return error;
  }
}
