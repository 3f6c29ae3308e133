// <two-trips>

import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
} from "lit";
import { type PuzzleError, questionOf } from "../../api/error.js";
import { t, text } from "../../api/messages.js";
import { solveTrips, type TripMethod } from "../../api/trips.js";
import type { Preview, Reading, TripPanel, View } from "../../generated/types.js";
import { Downloads } from "../shared/downloads.js";
import { emit } from "../shared/events.js";
import { isFinished } from "../shared/game.js";
import { PuzzleFrame } from "../shared/puzzle-frame.js";
import { COLUMNS, PAIRS, ROLES, setting, toText } from "../shared/settings.js";
import { button, checkbox, folded, select, textField } from "../shared/widgets.js";
import type { TwoTripsElement } from "../types.js";
import { BusySign } from "./busy.js";
import { asHtmlTable } from "./cells.js";
import { Choices, isOption, toChosen, toReading } from "./chosen.js";
import type { Files } from "./files.js";
import { comparison, finder, lists, repairs } from "./parts.js";
import { noteList, question, readingOptions, table } from "./reading.js";
import { tripStyles } from "./styles.js";
import { words } from "./wording.js";

type TripSolution = ReturnType<typeof solveTrips>;

/** A text area that holds more makes every key slow. */
const LONGEST_EDITED = 100_000;
/** Among fewer people a name is found by eye. */
const FEWEST_SEARCHED = 16;

let FileOpener: typeof Files | undefined;

/** Call it before the tag is defined. two-trips.js does not, as the readers of files are large. */
export function enableFiles(opener: typeof Files): void {
  FileOpener = opener;
}

export class TwoTrips extends PuzzleFrame<TripSolution, TripPanel> implements TwoTripsElement {
  static override properties: PropertyDeclarations = {
    pairs: setting("pairs", "text", words.example, { long: true, array: PAIRS }),
    format: setting("format", "text"),
    method: setting("method", "text", "bfs"),
    balance: setting("balance", "flag"),
    header: setting("header", "choice"),
    delimiter: setting("delimiter", "text"),
    columns: setting("columns", "text", undefined, { array: COLUMNS }),
    roles: setting("roles", "text", undefined, { array: ROLES }),
    exactNames: setting("exact-names", "flag"),
    encoding: { type: String },
    layout: setting("layout", "text", undefined, { internal: true }),
  };

  static override styles: CSSResultGroup = [PuzzleFrame.styles, tripStyles];

  declare pairs: TwoTripsElement["pairs"];
  declare format: TwoTripsElement["format"];
  declare header: TwoTripsElement["header"];
  declare delimiter: TwoTripsElement["delimiter"];
  declare columns: TwoTripsElement["columns"];
  declare roles: TwoTripsElement["roles"];
  declare exactNames: TwoTripsElement["exactNames"];
  declare encoding: TwoTripsElement["encoding"];
  declare method: TripMethod;
  declare balance: boolean;
  declare private layout: "columns" | undefined;

  readonly #downloads = new Downloads(this);
  readonly #sign = new BusySign(this);
  readonly #choices = new Choices();
  readonly #files =
    FileOpener &&
    new FileOpener({
      element: this,
      sign: this.#sign,
      accepts: () => this.looks.controls === "full" && this.view?.withoutSolution === false,
      take: (pairs, isShown) => this.#take(pairs, isShown),
      opened: (error) => {
        this.#mustReveal = true;
        this.requestUpdate();
        if (error) emit(this, "triptych-error", { error });
      },
    });
  /** The last preview of this text. It stays up while the roles that are being chosen do not yet fit together. */
  #preview: Preview | null = null;
  /** Whether the text has changed since the last update. */
  #isNewText = true;
  /** A paste or a file has come in, so what is said about it should be in view. */
  #mustReveal = false;
  /** What was selected in the text when the user began to change it. */
  #selection: [number, number] | "undo" = [0, 0];
  readonly #command = (name: string): void => {
    this.#downloads.clear();
    this.command({ trips: name });
  };

  constructor() {
    super("trips");
  }

  get #text(): string {
    return toText(this.pairs) ?? words.example;
  }

  protected override solve(): TripSolution {
    return solveTrips(this.#text, { ...toReading(this), balance: String(this.balance) === "true" });
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // The base class sets the first values before this class's own fields exist.
    if (name !== undefined && #files in this && !Object.is(old, Reflect.get(this, name))) {
      this.#downloads.clear();
      if (isOption(name) && this.changedBy === "user") this.#choices.setByUser(name, old);
      else if (isOption(name)) this.#choices.setByPage(name);
      if (name === "pairs") {
        this.#files?.forget();
        [this.#preview, this.#isNewText] = [null, true];
        // A page that gives another text cannot know what its user chose for the last one.
        if (this.changedBy === "page") Object.assign(this, this.#choices.withoutUser(toChosen(this)));
      }
    }
    super.requestUpdate(name, old, options);
  }

  protected override updated(changed: PropertyValues): void {
    const said = this.#mustReveal ? this.renderRoot.querySelectorAll(".input :is(.error, .choice, .sheets)") : [];
    for (const part of [said[said.length - 1], said[0]]) part?.scrollIntoView({ block: "nearest" });
    if (this.view) [this.#mustReveal, this.#isNewText] = [false, false];
    super.updated(changed);
  }

  #take(pairs: string, isShown: (error: PuzzleError) => boolean): PuzzleError | undefined {
    const before = { pairs: this.pairs, ...toChosen(this), step: this.step };
    this.edit({ pairs, ...toChosen({}) });
    const { error } = this;
    if (!error || isShown(error)) return undefined;
    this.edit(before);
    return error;
  }

  /** Reading a long text takes long enough to need the sign. */
  #editText(text: string, properties: object): void {
    if (text.length > LONGEST_EDITED)
      void this.#sign.during(
        undefined,
        () => properties,
        (all) => this.edit(all),
      );
    else this.edit(properties);
  }

  readonly #choose = (reading: Reading): void => this.#editText(this.#text, toChosen(reading));

  #renderText(): unknown {
    if (this.#text.length > LONGEST_EDITED) return html`<p class="quiet">${words.tooLong(this.#text.length)}</p>`;
    // A text area has one kind of line end, and would be reset at every update if it were given another.
    const text = this.#text.replace(/\r\n?/g, "\n");
    const type = (pairs: string) => {
      const before = this.#text.replace(/\r\n?/g, "\n");
      this.#mustReveal = Math.abs(pairs.length - before.length) > 1;
      this.#editText(pairs, { pairs, ...this.#choices.afterTyping(toChosen(this), before, pairs, this.#selection) });
    };
    const select = ({ target, inputType }: InputEvent) => {
      const { selectionStart, selectionEnd } = target as HTMLTextAreaElement;
      this.#selection = inputType.startsWith("history") ? "undo" : [selectionStart, selectionEnd];
    };
    const placeholder = this.#files ? words.placeholderWithFiles : words.placeholder;
    const options = { rows: 3, placeholder, invalid: this.problem?.line !== undefined };
    return html`<div @beforeinput=${select}>${textField(words.history, text, type, options)}</div>`;
  }

  protected override renderInput({ read, notes, preview, drawn, addsOnGap }: TripPanel, { mode }: View): unknown {
    const { problem } = this;
    const asked = problem && questionOf(problem);
    this.#preview = problem ? (asked?.preview ?? this.#preview) : preview;
    const chosen = toReading(this);
    const rows = this.#preview ? table(this.#preview, chosen, this.#choose) : nothing;
    const told = html`<p class="quiet read" part="reading">${read}</p>${noteList(notes, this.#choose)}`;
    const editing = html`<p class="quiet">${words.howToEdit(addsOnGap)} ${words.editKeys}</p>
      <div class="row">
        ${button(words.addPerson, () => this.#command("add-person"), { disabled: problem !== null })}
        ${button(words.tidy, () => this.#command("tidy"))}
      </div>`;
    return html`<div class="stack input">
      ${this.#renderText()} ${this.#files?.template}
      ${asked ? question(asked, this.#choose) : problem ? this.renderError() : told}
      ${readingOptions(chosen, rows, this.#isNewText ? Boolean(asked?.preview) : undefined, this.#choose)}
      <div class="row">${this.#files?.button} ${button(words.clear, () => this.edit({ pairs: "", ...toChosen({}) }))}</div>
      ${mode === "solve" && drawn ? folded(words.editing, editing) : nothing}
    </div>`;
  }

  protected override renderAnswer(panel: TripPanel, view: View): unknown {
    const { splits, search, drawn } = panel;
    const stale = { disabled: this.problem !== null };
    const choice = splits
      ? html`<p class="quiet count">${splits.count}</p>
          <div class="row splits">
            ${button(words.previous, () => this.#command("previous-split"), { icon: "back", ...stale })}
            ${button(words.next, () => this.#command("next-split"), { icon: "forward", ...stale })} ${splits.place}
            ${checkbox(words.balance, this.balance, (balance) => this.edit({ balance }))}
          </div>`
      : nothing;
    return html`${drawn ? this.#renderEditing(panel, view) : nothing} ${lists(panel.lists)} ${choice} ${repairs(panel, this.#command)}
      <div class="row">
        ${splits || search ? [button(words.download, () => this.#download(), stale), button(words.copy, () => this.#copy(), stale)] : nothing}
        ${drawn ? nothing : finder(this.#command)}
      </div>
      ${this.#downloads.template}`;
  }

  #table(): string {
    return (
      this.act((session) => session.command({ trips: "csv" }) && ((session.view() as View).panel as TripPanel).csv) ||
      ""
    );
  }

  /** Without a byte order mark, Excel garbles accents. */
  #download(): void {
    const search = (this.view?.panel as TripPanel | undefined)?.search;
    this.#downloads.download(words.fileName(search?.command), "text/csv;charset=utf-8", `\ufeff${this.#table()}`);
  }

  #copy(): void {
    const csv = this.#table();
    void this.#downloads.copy(csv, asHtmlTable(csv));
  }

  protected override renderCamera(panel: TripPanel, view: View): unknown {
    const { people, inColumns, hasSelection } = panel;

    const toggle = () => this.edit({ layout: inColumns ? undefined : "columns" });
    return html`${!hasSelection && people >= FEWEST_SEARCHED && view.mode !== "watch" ? finder(this.#command) : nothing}
      ${!hasSelection && inColumns !== null ? button(words.inColumns, toggle, { pressed: inColumns }) : nothing}
      ${this.#renderEditing(panel, view)}`;
  }

  /** It lies over the picture where there is room, and under it on a phone. */
  #renderEditing(
    { hasSelection, splits, inColumns, canUndoEdit, addsOnGap }: TripPanel,
    { mode, notice }: View,
  ): unknown {
    if (mode !== "solve" || this.looks.controls !== "full") return nothing;
    // These buttons go once they are pressed, so the keyboard is handed back to the picture.
    const action = (label: string, command: string) =>
      button(label, () => {
        this.#command(command);
        this.stage.targets.focus({ preventScroll: true });
      });
    const undo = canUndoEdit ? action(words.undo, "undo-edit") : nothing;
    const actions = [
      splits ? action(words.swap, "swap") : nothing,
      inColumns ? nothing : action(words.move, "move"),
      action(words.remove, "remove"),
    ];
    return html`<div class="said" part="editing" ?inert=${this.problem !== null}>
      <p ?data-refusal=${notice.refusal}>${text(notice.message ?? words.howToEdit(addsOnGap))}</p>
      ${hasSelection ? actions : undo}
    </div>`;
  }

  protected override renderMethod({ efforts }: TripPanel): unknown {
    const methods = efforts.map(({ method, title }) => [method, title] as const);
    return html`<div>
      ${select(words.method, methods, this.method, (method) => this.edit({ method }))} ${comparison(efforts, this.method)}
    </div>`;
  }

  protected override renderMoves({ claiming, lists: placed }: TripPanel, { game }: View): unknown {
    const isEmpty = placed.every(({ count }) => count === 0);
    return html`<p>${claiming ? words.claimTask : words.task}</p>
      <p class="quiet">${claiming ? words.howToPick : words.howToPlace}</p>
      ${lists(placed)}
      <div class="row">
        ${button(claiming ? words.withdraw : t("elements-impossible"), () => this.#command(claiming ? "withdraw" : "claim"), { disabled: !claiming && isFinished(game) })}
        ${claiming ? button(words.clearCycle, () => this.#command("clear-cycle"), { disabled: isEmpty }) : nothing}
      </div>`;
  }

  protected override renderOverlay(): unknown {
    return this.#sign.template;
  }
}
