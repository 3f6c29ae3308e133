// <two-trips>
import { type CSSResultGroup, html, nothing, type PropertyDeclaration, type PropertyDeclarations } from "lit";
import type { PuzzleError } from "../../api/error.js";
import { solveTrips, type TripMethod } from "../../api/trips.js";
import type { TripPanel, View } from "../../generated/types.js";
import { isFinished } from "../shared/game.js";
import { PuzzleFrame } from "../shared/puzzle-frame.js";
import { PAIRS, setting, toText } from "../shared/settings.js";
import { Takeaway } from "../shared/takeaway.js";
import { button, checkbox, folded, select, textField } from "../shared/widgets.js";
import { words as common } from "../shared/wording.js";
import type { TwoTripsElement } from "../types.js";
import { asHtmlTable } from "./cells.js";
import { Intake } from "./intake.js";
import { comparison, finder, lists, repairs } from "./parts.js";
import { type Chosen, readingChoices, readingNote, readingOptions, toChosen, toReading } from "./reading.js";
import { tripStyles } from "./styles.js";
import { words } from "./wording.js";

type TripSolution = ReturnType<typeof solveTrips>;

/** A text area that holds more makes every key slow. */
const LONGEST_EDITED = 100_000;
/** Among fewer people a name is found by eye. */
const FEWEST_SEARCHED = 16;

const internal = (name: string) => setting(name, "text", undefined, { internal: true });

export class TwoTrips extends PuzzleFrame<TripSolution, TripPanel> implements TwoTripsElement {
  static override properties: PropertyDeclarations = {
    pairs: setting("pairs", "text", words.example, { long: true, array: PAIRS }),
    format: setting("format", "text"),
    method: setting("method", "text", "bfs"),
    balance: setting("balance", "flag"),
    header: internal("header"),
    delimiter: internal("delimiter"),
    columns: internal("columns"),
    layout: internal("layout"),
  };

  static override styles: CSSResultGroup = [PuzzleFrame.styles, tripStyles];

  declare pairs: TwoTripsElement["pairs"];
  declare format: Chosen["format"];
  declare method: TripMethod;
  declare balance: boolean;
  declare private header: Chosen["header"];
  declare private delimiter: Chosen["delimiter"];
  declare private columns: Chosen["columns"];
  declare private layout: "columns" | undefined;

  readonly #takeaway = new Takeaway(this);
  readonly #intake = new Intake(
    this,
    () => this.looks.controls === "full" && this.view?.withoutSolution === false,
    (pairs) => this.edit({ pairs, ...toChosen({}) }),
  );
  readonly #command = (name: string): void => {
    this.#takeaway.clear();
    this.command(name);
  };

  constructor() {
    super("trips");
  }

  get #text(): string {
    return toText(this.pairs) ?? words.example;
  }

  get #chosen(): Chosen {
    return { format: this.format, header: this.header, delimiter: this.delimiter, columns: this.columns };
  }

  protected override solve(): TripSolution {
    return solveTrips(this.#text, { ...toReading(this.#chosen), balance: String(this.balance) === "true" });
  }

  protected override get problem(): PuzzleError | null {
    return this.#intake.error ?? super.problem;
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // The base class sets the first values before this class's own fields exist.
    if (name !== undefined && #intake in this && !Object.is(old, Reflect.get(this, name))) {
      this.#intake.error = null;
      this.#takeaway.clear();
      // A page that gives another text cannot know what its user chose for the last one. Typing chooses it again.
      if (name === "pairs") Object.assign(this, { header: undefined, delimiter: undefined, columns: undefined });
    }
    super.requestUpdate(name, old, options);
  }

  #type(pairs: string): void {
    const edit = () => this.edit({ pairs, ...this.#chosen });
    if (pairs.length > LONGEST_EDITED) void this.#intake.whileBusy(undefined, edit);
    else edit();
  }

  readonly #choose = (chosen: Partial<Chosen>): void => {
    if (this.#text.length > LONGEST_EDITED) void this.#intake.whileBusy(undefined, () => this.edit(chosen));
    else this.edit(chosen);
  };

  protected override renderInput({ read, notes, drawn, addsOnGap }: TripPanel, { mode }: View): unknown {
    const { problem } = this;
    const text = this.#text;
    const options = { rows: 3, placeholder: words.placeholder, invalid: problem?.line !== undefined };
    const field =
      text.length > LONGEST_EDITED
        ? html`<p class="quiet">${words.tooLong(text.length)}</p>`
        : // A text area has one kind of line end, and would be reset at every update if it were given another.
          textField(words.history, text.replace(/\r\n?/g, "\n"), (pairs) => this.#type(pairs), options);
    const told = html`<p class="quiet read" part="reading">${read}</p>
      ${notes.length > 0 ? html`<ul class="notes hint" part="notes">${notes.map((note) => readingNote(note, this.#choose))}</ul>` : nothing}`;
    const editing = html`<p class="quiet">${words.howToEdit(addsOnGap)} ${words.editKeys}</p>
      <div class="row">
        ${button(words.addPerson, () => this.#command("add-person"), { disabled: problem !== null })}
        ${button(words.tidy, () => this.#command("tidy"))}
      </div>`;
    return html`<div class="stack input">
      ${field} ${problem?.readings ? readingChoices(problem, this.#choose) : problem ? this.renderError() : told}
      <div class="row">${this.#intake.button} ${button(words.clear, () => this.edit({ pairs: "", ...toChosen({}) }))}</div>
      <div>
        ${readingOptions(this.#chosen, this.#choose)} ${mode === "solve" && drawn ? folded(words.editing, editing) : nothing}
      </div>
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
      ${this.#takeaway.template}`;
  }

  #table(): string {
    return this.act((session) => session.command("csv") && ((session.view() as View).panel as TripPanel).csv) || "";
  }

  /** Without a byte order mark, Excel garbles accents. */
  #download(): void {
    const search = (this.view?.panel as TripPanel | undefined)?.search;
    this.#takeaway.download(words.fileName(search?.command), "text/csv;charset=utf-8", `\ufeff${this.#table()}`);
  }

  #copy(): void {
    const csv = this.#table();
    void this.#takeaway.copy(csv, asHtmlTable(csv));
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
      <p ?data-refusal=${notice.refusal}>${notice.text || words.howToEdit(addsOnGap)}</p>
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
        ${button(claiming ? words.withdraw : common.impossible, () => this.#command(claiming ? "withdraw" : "claim"), { disabled: !claiming && isFinished(game) })}
        ${claiming ? button(words.clearCycle, () => this.#command("clear-cycle"), { disabled: isEmpty }) : nothing}
      </div>`;
  }

  protected override renderOverlay(): unknown {
    return this.#intake.sign;
  }
}
