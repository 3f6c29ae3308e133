// <two-trips>
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
} from "lit";
import { attempt } from "../../api/attempt.js";
import { PuzzleError, questionOf } from "../../api/error.js";
import { t, text } from "../../api/messages.js";
import { solveTrips, type TripMethod } from "../../api/trips.js";
import type { Command, TripCommand, TripPanel, View } from "../../generated/types.js";
import { Downloads } from "../shared/downloads.js";
import { emit } from "../shared/events.js";
import { isFinished } from "../shared/game.js";
import { PuzzleFrame } from "../shared/puzzle-frame.js";
import { COLUMNS, NAMES, PAIRS, PINS, RECORD, ROLES, SEATS, setting, toText } from "../shared/settings.js";
import { type Rows, toDelimited, toHtmlTable } from "../shared/table.js";
import { button, checkbox, folded, keyHelp, select } from "../shared/widgets.js";
import type { TwoTripsElement } from "../types.js";
import { toReading } from "./chosen.js";
import { groupStyles } from "./groups/styles.js";
import { GroupsView } from "./groups/view.js";
import { EXAMPLE, RosterInput } from "./input.js";
import { comparison, finder, lists, repairs } from "./parts.js";
import { people } from "./people.js";
import { tripStyles } from "./styles.js";

type TripSolution = ReturnType<typeof solveTrips>;

/** Among fewer people a name is found by eye. */
const FEWEST_SEARCHED = 16;
/** A spreadsheet chokes on a larger paste of HTML. */
const MOST_PASTED_ROWS = 50_000;

export class TwoTrips extends PuzzleFrame<TripSolution, TripPanel> implements TwoTripsElement {
  static override properties: PropertyDeclarations = {
    pairs: setting("pairs", "text", EXAMPLE, { long: true, array: PAIRS }),
    format: setting("format", "text"),
    method: setting("method", "text", "bfs"),
    balance: setting("balance", "flag"),
    header: setting("header", "choice"),
    delimiter: setting("delimiter", "text"),
    columns: setting("columns", "text", undefined, { array: COLUMNS }),
    roles: setting("roles", "text", undefined, { array: ROLES }),
    exactNames: setting("exact-names", "flag"),
    encoding: { type: String },
    trips: setting("trips", "number"),
    seats: setting("seats", "text", undefined, { array: SEATS }),
    together: setting("together", "text", undefined, { long: true, array: PAIRS }),
    pinned: setting("pinned", "text", undefined, { long: true, array: PINS }),
    tripNames: setting("trip-names", "text", undefined, { array: NAMES }),
    positions: setting("positions", "text", undefined, { long: true, array: RECORD }),
    layout: setting("layout", "text", undefined, { internal: true }),
  };

  static override styles: CSSResultGroup = [PuzzleFrame.styles, tripStyles, groupStyles];

  declare pairs: TwoTripsElement["pairs"];
  declare format: TwoTripsElement["format"];
  declare header: TwoTripsElement["header"];
  declare delimiter: TwoTripsElement["delimiter"];
  declare columns: TwoTripsElement["columns"];
  declare roles: TwoTripsElement["roles"];
  declare exactNames: TwoTripsElement["exactNames"];
  declare encoding: TwoTripsElement["encoding"];
  declare trips: TwoTripsElement["trips"];
  declare seats: TwoTripsElement["seats"];
  declare together: TwoTripsElement["together"];
  declare pinned: TwoTripsElement["pinned"];
  declare tripNames: TwoTripsElement["tripNames"];
  declare positions: TwoTripsElement["positions"];
  declare method: TripMethod;
  declare balance: boolean;
  declare private layout: "columns" | undefined;

  #currentRow: Element | null = null;
  readonly #downloads = new Downloads(this);
  readonly #input: RosterInput = new RosterInput(
    this,
    () => this.looks.controls === "full" && this.view?.withoutSolution === false,
    (error) => emit(this, "triptych-error", { error }),
  );
  readonly #groups: GroupsView = new GroupsView({
    element: this,
    downloads: this.#downloads,
    command: (command) => {
      this.#downloads.clear();
      this.command(command);
    },
    read: (reader) => this.act(reader),
  });
  readonly #send = (trips: TripCommand): void => {
    this.#downloads.clear();
    this.command({ trips });
  };

  constructor() {
    super("trips");
  }

  /** The puzzle has no answer for a roster that keeps people together. */
  protected override solve(): TripSolution | null {
    const options = { ...toReading(this), balance: toText(this.balance) === "true" };
    const result = attempt(() => solveTrips(this.#input.text, options));
    return result instanceof PuzzleError || /[^[\]\s]/.test(toText(this.together) ?? "") ? null : result;
  }

  /** Whether the error is about the groups' own settings, and so belongs beside them. */
  get #isGroupError(): boolean {
    const problem = this.inputProblem;
    return (
      problem?.code === "invalid" && !questionOf(problem) && (this.view?.panel as TripPanel | undefined)?.groups != null
    );
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    // The base class sets the first values before this class's own fields exist.
    if (name !== undefined && #input in this && !Object.is(old, Reflect.get(this, name))) {
      this.#downloads.clear();
      this.#input.changed(name, old, this.changedBy);
    }
    super.requestUpdate(name, old, options);
  }

  protected override renderInput(panel: TripPanel, { mode }: View): unknown {
    const problem = this.inputProblem;
    const editing = html`<p class="quiet">${t("trips-how-to-edit", { adds: String(panel.addsOnGap) })} ${t("trips-how-to-drag")} ${keyHelp(t("trips-edit-keys"))}</p>
      <div class="row">
        ${button(t("trips-add-person"), () => this.#send("add-person"), { disabled: problem !== null })}
        ${button(t("trips-tidy"), () => this.#send("tidy"))}
      </div>`;
    return html`<div class="stack input">
      ${this.#input.render(panel, problem, this.#isGroupError && mode === "solve" ? nothing : this.renderError())}
      ${mode === "solve" && panel.drawn && !panel.groups ? folded(t("trips-editing"), editing) : nothing}
    </div>`;
  }

  protected override exampleAnswer({ groups }: TripPanel): string | undefined {
    return groups ? undefined : "1 3\n2 4";
  }

  protected override renderAnswer(panel: TripPanel, view: View): unknown {
    const { splits, search, searchable, groups, drawn } = panel;
    const stale = { disabled: this.problem !== null };
    const isEditable = this.looks.controls === "full";
    if (view.review) return html`${drawn ? this.#renderEditing(panel, view) : nothing} ${lists(panel.lists)}`;
    if (groups && !isEditable) return nothing;
    if (groups)
      return this.#groups.renderPanel(panel, groups, this.#isGroupError ? this.renderError() : nothing, stale.disabled);
    const start = searchable && isEditable ? this.#groups.renderStart(splits !== null, stale.disabled) : nothing;
    const choice = splits
      ? html`<p class="quiet count">${text(splits.count)}</p>
          <div class="row splits">
            ${button(t("trips-previous-split"), () => this.#send("previous-split"), { icon: "back", ...stale })}
            ${button(t("trips-next-split"), () => this.#send("next-split"), { icon: "forward", ...stale })} ${text(splits.number)}
            ${checkbox(t("trips-balance"), this.balance, (balance) => this.edit({ balance }))}
          </div>`
      : nothing;
    const exports = [
      button(t("trips-download-csv"), () => this.#download(search?.goal ?? "trips"), stale),
      button(t("trips-copy-csv"), () => this.#copy(), stale),
    ];
    return html`${drawn ? this.#renderEditing(panel, view) : nothing} ${lists(panel.lists)} ${choice} ${searchable && !splits ? repairs(panel, start, this.#send) : nothing}
      <div class="row">${splits ? start : nothing} ${splits || search ? exports : nothing} ${drawn ? nothing : finder(this.#send)}</div>
      ${this.#downloads.template}`;
  }

  /** A row for each person, trip by trip. */
  #rows(): Rows {
    const rows = (this.act((session) => session.lists()) ?? []).flatMap(([title, names]) => {
      const trip = text(title);
      return names.map((name) => [name, trip]);
    });
    return [[t("trips-csv-name"), t("trips-csv-trip")], ...rows];
  }

  /** Without a byte order mark, Excel garbles accents. */
  #download(name: string): void {
    this.#downloads.download(`${name}.csv`, "text/csv;charset=utf-8", `\ufeff${toDelimited(this.#rows(), ",")}`);
  }

  #copy(): void {
    const rows = this.#rows();
    void this.#downloads.copy(toDelimited(rows, ","), rows.length > MOST_PASTED_ROWS ? undefined : toHtmlTable(rows));
  }

  protected override renderOverPicture(panel: TripPanel, { notice, singledOut, quiz }: View): unknown {
    const { controls } = this.looks;
    const press = (person: number) => this.problem || this.act((session) => session.pressSpot(0, person, 0));
    if (panel.rows?.[0])
      return people(panel.rows, singledOut ?? panel.current, quiz?.pointing ? quiz.picked : undefined, press);
    return panel.groups && controls !== "none"
      ? this.#groups.renderStage(panel, panel.groups, notice, controls === "full")
      : nothing;
  }

  /** The list turns to whoever is newly singled out. `scrollIntoView` would move the page too. */
  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const row = this.renderRoot.querySelector<HTMLElement>('.people [aria-current="true"]');
    if (row && row !== this.#currentRow && !row.matches(":focus")) row.closest("ul")?.scrollTo(0, row.offsetTop - 6);
    this.#currentRow = row;
  }

  protected override renderCamera(panel: TripPanel, view: View): unknown {
    const { people, inColumns, hasSelection, rows } = panel;
    const isListed = !!rows?.[0];
    const toggle = () => this.edit({ layout: inColumns ? undefined : "columns" });
    return html`${!hasSelection && people >= FEWEST_SEARCHED && view.mode !== "watch" ? finder(this.#send) : nothing}
      ${!hasSelection && !isListed && inColumns !== null ? button(t("trips-columns"), toggle, { pressed: inColumns }) : nothing}
      ${rows ? button(t("trips-list"), () => this.#send("list"), { pressed: isListed }) : nothing}
      ${this.#renderEditing(panel, view)}`;
  }

  /** It lies over the picture where there is room, and under it on a phone. */
  #renderEditing(
    { hasSelection, groups, splits, inColumns, canUndoEdit, addsOnGap, rows }: TripPanel,
    { mode, notice }: View,
  ): unknown {
    if (mode !== "solve" || groups || this.looks.controls !== "full") return nothing;
    // These buttons go once they are pressed, so the keyboard is handed back to the picture.
    const action = (label: string, command: Command) =>
      button(label, () => {
        this.command(command);
        this.focusPicture();
      });
    const undo = canUndoEdit ? action(t("trips-undo-edit"), "undo") : nothing;
    const actions = [
      splits ? action(t("trips-swap"), { trips: "swap" }) : nothing,
      inColumns || rows?.[0] ? nothing : action(t("trips-move"), { trips: "move" }),
      action(t("trips-remove"), { trips: "remove" }),
    ];
    const said = notice.message
      ? text(notice.message)
      : t("trips-how-to-edit", { adds: String(addsOnGap && !rows?.[0]) });
    return html`<div class="said" part="editing" ?inert=${this.problem !== null}>
      <p ?data-refusal=${notice.refusal}>${said}</p>
      ${hasSelection ? actions : undo}
    </div>`;
  }

  protected override renderMethod({ efforts }: TripPanel): unknown {
    const methods = efforts.map(({ method, title }) => [method, text(title)] as const);
    return html`<div>
      ${select(t("trips-method"), methods, this.method, (method) => this.edit({ method }))} ${comparison(efforts, this.method)}
    </div>`;
  }

  protected override renderMoves(
    { claiming, lists: placed, tripNames: [trip, away] }: TripPanel,
    { game }: View,
  ): [unknown, unknown, unknown] {
    const isEmpty = placed.every(({ count }) => count === 0);
    const claim = claiming
      ? button(t("trips-withdraw"), () => this.#send("withdraw"))
      : button(t("elements-impossible"), () => this.#send("claim-impossible"), { disabled: isFinished(game) });
    return [
      html`${claiming ? html`<p>${t("trips-claim-task")}</p>` : this.renderGoal(t("trips-task"))}
        <p class="quiet">${claiming ? t("trips-how-to-pick") : html`${t("trips-how-to-place", { trip, away })} ${keyHelp(t("trips-place-keys"))}`}</p>`,
      [
        claim,
        claiming ? button(t("trips-clear-cycle"), () => this.#send("clear-cycle"), { disabled: isEmpty }) : nothing,
      ],
      lists(placed),
    ];
  }

  protected override renderOverlay(): unknown {
    return this.#input.sign.template;
  }
}
