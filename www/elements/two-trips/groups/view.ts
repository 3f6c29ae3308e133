// "Make groups": the lists in the picture's place, and their controls in the panel.
import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { t, text } from "../../../api/messages.js";
import type { Session } from "../../../generated/glue.js";
import type { Command, GroupCommand, GroupPanel, Notice, TripList, TripPanel } from "../../../generated/types.js";
import { type Downloads, saveFile } from "../../shared/downloads.js";
import { toDelimited } from "../../shared/table.js";
import { button, folded, segmented } from "../../shared/widgets.js";
import type { TwoTripsElement } from "../../types.js";
import { bounds } from "../parts.js";
import { board, type Send } from "./board.js";
import { groupForm } from "./form.js";
import { print, ruleTable, wallList } from "./print.js";
import { toGroups, withRules } from "./tables.js";

/** The properties of an element that shows the puzzle. */
export const NO_GROUPS: Record<string, undefined> = Object.fromEntries(
  ["trips", "seats", "together", "pinned", "tripNames"].map((name) => [name, undefined]),
);

let toWorkbook: ((rows: string[][]) => Promise<Blob>) | undefined;

/** Only the playground calls it, as the writer is too large for a script in a lesson. */
export function enableWorkbooks(writer: typeof toWorkbook): void {
  toWorkbook = writer;
}

export interface GroupsHost {
  element: ReactiveElement & TwoTripsElement & { edit(properties: object): void };
  downloads: Downloads;
  command(command: Command): void;
  read<Value>(reader: (session: Session) => Value): Value | undefined;
}

export class GroupsView {
  readonly #host: GroupsHost;
  #view: "lists" | "graph" = "lists";

  constructor(host: GroupsHost) {
    this.#host = host;
  }

  /** A name that moves, or a button that goes, would leave the keyboard nowhere. */
  readonly #send: Send = (groups, focus) => {
    this.#host.command({ trips: { groups } });
    if (focus !== undefined) void this.#focus(focus);
  };

  async #focus(name: string): Promise<void> {
    const { element } = this.#host;
    await element.updateComplete;
    const buttons = element.renderRoot.querySelectorAll<HTMLElement>("[data-name]");
    const target = [...buttons].find(({ dataset }) => dataset.name === name);
    (target ?? element.renderRoot.querySelector<HTMLElement>(".targets"))?.focus();
  }

  /** The ways into it from the puzzle. */
  renderStart(hasSplit: boolean, disabled: boolean): unknown {
    const { element } = this.#host;
    const start = async (focus: string) => {
      element.edit({ trips: 2 });
      await element.updateComplete;
      element.renderRoot.querySelector<HTMLElement>(focus)?.focus();
    };
    const fewest = button(t("groups-fewest-clashes"), () => start(".cards"), { primary: true, disabled });
    return html`${hasSplit ? nothing : fewest} ${button(t("groups-make"), () => start(".group-form input"), { disabled })}`;
  }

  /** Over the picture: the lists unless the graph is chosen, and what can be done with the selection. */
  renderStage({ lists, drawn }: TripPanel, groups: GroupPanel, notice: Notice, isEditable: boolean): TemplateResult {
    const showsLists = lists.length > 0 && (this.#view === "lists" || !drawn);
    const views = [
      ["lists", t("groups-view-lists")],
      ["graph", t("groups-view-graph")],
    ] as const;
    const choose = (view: "lists" | "graph") => {
      this.#view = view;
      this.#host.element.requestUpdate();
    };
    const said = notice.message ? text(notice.message) : showsLists ? t("groups-how") : t("groups-how-graph");
    const actions = this.#renderActions(groups, lists);
    return html`<div class="board" ?data-lists=${showsLists}>
      <div class="bar">
        ${isEditable ? html`<p ?data-refusal=${notice.refusal}>${said}</p><div class="row">${actions}</div>` : nothing}
        ${drawn && lists.length > 0 && groups.selected.length === 0 ? segmented(t("groups-view"), views, this.#view, choose) : nothing}
      </div>
      ${showsLists ? board(lists, groups, isEditable ? this.#send : undefined) : nothing}
    </div>`;
  }

  /** The menu of `targets` serves where a group is not in view. */
  #renderActions({ selected: [first, second], pinned, hasRule }: GroupPanel, targets: TripList[]): unknown {
    if (first === undefined) return nothing;
    const action = (label: string, command: GroupCommand) => button(label, () => this.#send(command, second ?? first));
    const rules = hasRule
      ? action(t("groups-remove-rule"), "remove-rule")
      : [action(t("groups-keep-apart"), "keep-apart"), action(t("groups-keep-together"), "keep-together")];
    const unpin = pinned.includes(first) ? action(t("groups-unpin"), "unpin") : nothing;
    const moveTo = (event: Event) =>
      this.#send({ "move-to": [first, (event.target as HTMLSelectElement).selectedIndex - 1] }, first);
    const menu = html`<select aria-label=${t("groups-move")} @change=${moveTo}>
      <option selected disabled>${t("groups-move")}</option>
      ${targets.map(({ title }) => html`<option>${text(title)}</option>`)}
    </select>`;
    return html`${second === undefined ? [targets.length > 0 ? menu : nothing, unpin] : rules} ${action(t("groups-cancel"), "deselect")}`;
  }

  /** `error` is about these controls. With any error at all, the plan `isStale`. */
  renderPanel({ lists, canUndoEdit }: TripPanel, groups: GroupPanel, error: unknown, isStale: boolean): TemplateResult {
    const { element, downloads } = this.#host;
    const { count, clashCount, lowerBound, searching, unsettled, pinned, unused, noOther, required } = groups;
    const needsPlan = { disabled: isStale || lists.length === 0 };
    const search = () => this.#send(searching ? "stop" : "search");
    const [save, title] = [toWorkbook, t("groups-board")];
    const rows = () => withRules(this.#groups(), this.#host.read((session) => session.rules()) ?? [[], []], pinned);
    const saveCsv = () =>
      downloads.download("groups.csv", "text/csv;charset=utf-8", `\ufeff${toDelimited(rows(), ",")}`);
    const exports = html`<p class="quiet">${t("groups-rules-are-private")}</p>
      <div class="row">
        ${save ? button(t("groups-save-workbook"), async () => saveFile("groups.xlsx", await save(rows())), needsPlan) : nothing}
        ${button(t("trips-download-csv"), saveCsv, needsPlan)}
        ${button(t("groups-print-rules"), () => print(element.renderRoot, title, ruleTable(rows())), needsPlan)}
      </div>`;
    return html`${unsettled ? bounds({ best: clashCount, lowerBound, running: searching }, search) : nothing}
      ${groupForm(count, element, (properties) => element.edit(properties))} ${error}
      ${unused ? html`<p class="hint">${text(unused)} ${button(t("groups-remove-unused"), () => this.#send("remove-unused-rules"))}</p>` : nothing}
      <div class="row">
        ${button(t("groups-another"), () => this.#send("another-plan"), needsPlan)}
        ${button(t("elements-undo"), () => this.#host.command("undo"), { disabled: !canUndoEdit })}
        ${pinned.length > 0 ? button(t("groups-unpin-all"), () => this.#send("unpin-all")) : nothing}
      </div>
      <p class="quiet" role="status">${noOther ? text(noOther) : nothing}</p>
      <div class="row">
        ${button(t("groups-print-wall"), () => print(element.renderRoot, title, wallList(this.#groups())), needsPlan)}
        ${required ? nothing : button(t("groups-back"), () => element.edit(NO_GROUPS))}
      </div>
      ${folded(t("groups-with-rules"), exports)} ${downloads.template}`;
  }

  #groups() {
    return toGroups(this.#host.read((session) => session.lists()) ?? []);
  }
}
